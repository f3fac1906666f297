format: 2
title: Polderland
game: game.yaml
icons: icons
styles:
  name: {font: Lato, font_size: 14, shrink_to: 8, colour: white, align: center, valign: middle}
  rule: {font: Lato, font_size: 12, shrink_to: 8, markup: true, align: center, valign: middle}
pieces:
  cards:
    data: cards.csv
    size: poker
    front:
      - background: "#fbf7ec"
      - rect:
          size: [100%, 15]
          fill: "{{ {'works': '#4d7a35', 'person': '#35618f', 'event': '#a3402d', 'monument': '#5b4a7a'}[type] }}"
      - &name {text: {style: name, value: "{{ name }}", at: [4, 4], size: [55.5, 10]}}
      - text:
          style: rule
          value: >-
            {{ say('names.' ~ type, otherwise=type) | capitalize }} ·
            {% for tag in tags.split(', ') %}{{ say('names.' ~ tag, n=none) }}{{ ', ' if not loop.last }}{% endfor %}
          at: [4, 17]
          size: [55.5, 7]
          font_size: 10
          colour: "#55524a"
      # No card has a text of its own: each prints what the rules do.
      - &rule
        text:
          style: rule
          value: "{{ in_words(effect, icons=true) | replace(' point', '\u00a0point') | replace(' punt', '\u00a0punt') | replace('. ', '.\\n') }}"
          at: [5, 27]
          size: [53.5, 42]
      - rect: {at: [0, 72], size: [100%, 16.9], fill: "#e9e1cb"}
      - text:
          style: rule
          value: >-
            {% for good in ['coins', 'wood', 'stone'] if row[good] | int %}{{ row[good] }} :{{ good }}: {% else %}0 :coins:{% endfor %}
          at: [5, 74]
          size: [39, 10]
          font_size: 14
          align: left
      - polygon: {if: vp | int, at: [47, 73], size: 12, sides: 8, star: 0.78, fill: "#f7c325", stroke: "#a8700c"}
      - text: {if: vp | int, style: rule, value: "{{ vp }}", at: [48, 75], size: [10, 8]}
    back: [background: steelblue]
  leaders:
    data: leaders.csv
    size: poker
    front:
      - background: "#fbf7ec"
      - rect: {size: [100%, 15], fill: "{{ colour }}"}
      - *name
      - *rule
    back: [background: "#3b3a36"]
  polders:
    data: polders.csv
    shape: hex
    size: 40
    front:
      - background: "{{ colour }}"
      - text: {style: rule, value: "{{ in_words(effect, icons=true) }}", at: [15%, 30%], size: [70%, 40%], font_size: 11}
