# Each player's stones. Two each of six colours is known; the colours are invented. Their art is art/icons/stone-<id>.svg.
- {id: red, each: 2}
- {id: yellow, each: 2}
- {id: green, each: 2}
- {id: blue, each: 2}
- {id: purple, each: 2}
- {id: white, each: 2}
