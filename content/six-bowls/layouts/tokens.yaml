pieces:
  stones:
    title: {en: stones, nl: stenen}
    virtual: {name: "{{ say('stones.' ~ id) }}"}
    data: pieces/stones.yaml
    assert:
      that:
        The stones fill the bowls evenly: total == 4 * 6 * rules.stones_per_bowl
    count: each * 4
    print: preset != 'cubes'
    shape: circle
    size: 11
    stock: sticker paper
    front:
      - background: "#33241c"
      - image: {icon: "stone-{{ id }}", size: 11, low_ink: keep}

  followers:
    title: {en: followers, nl: volgelingen}
    virtual: {name: "{{ say('seats.' ~ (number - 1)) }}"}
    data: [{id: follower-a, player: 1}, {id: follower-b, player: 2}, {id: follower-c, player: 3}, {id: follower-d, player: 4}]
    count: rules.start.followers
    print: preset != 'cubes'
    size: 11
    stock: sticker paper
    corner_radius: 1.5
    safe: 0.3
    front:
      - background: {fill: "{{ tables.seats[number - 1].paint }}", low_ink: keep}
      - image: {icon: follower, at: [2.2, 1.6], size: 8.4}
      - text: {value: "{{ tables.seats[number - 1].id | upper }}", style: numeral, at: [2.3, 2.5], size: 3.8, font_size: 8, colour: white}

  generals:
    title: {en: generals, nl: veldheren}
    virtual: {name: "{{ say('seats.' ~ (number - 1)) }}"}
    data: [{id: general-a, player: 1}, {id: general-b, player: 2}, {id: general-c, player: 3}, {id: general-d, player: 4}]
    shape: standee
    size: [14, 22]
    stock: thin card
    corner_radius: 1.5
    safe: 1
    front:
      - background: {fill: "{{ tables.seats[number - 1].paint }}", low_ink: keep}
      - image: {icon: general, at: [-2.5, 1.5], size: 19}
      - text: {value: "{{ tables.seats[number - 1].id | upper }}", style: numeral, at: [7, 10.2], size: 8, font_size: 16, colour: "{{ tables.seats[number - 1].paint }}"}

  arch-markers:
    title: {en: arch markers, nl: boogmarkers}
    virtual: {name: "{{ say('seats.' ~ (number - 1)) }}"}
    data: [{id: arch-marker-a, player: 1}, {id: arch-marker-b, player: 2}, {id: arch-marker-c, player: 3}, {id: arch-marker-d, player: 4}]
    size: 14
    stock: sticker paper
    corner_radius: 2
    front:
      - background: {fill: "{{ tables.seats[number - 1].paint }}", low_ink: keep}
      - image: {icon: arch, at: [1.5, 1.5], size: 11}

  discs:
    title: {en: discs, nl: schijven}
    virtual: {name: "{{ say('seats.' ~ (number - 1)) }}"}
    data: [{id: disc-a, player: 1}, {id: disc-b, player: 2}, {id: disc-c, player: 3}, {id: disc-d, player: 4}]
    count: 2
    print: preset != 'cubes'
    shape: circle
    size: 13
    stock: sticker paper
    safe: 1
    front:
      - background: {fill: "{{ tables.seats[number - 1].paint }}", low_ink: keep}
      - ellipse: {at: [1.2, 1.2], size: 10.6, stroke: "#fbf3df", stroke_width: 0.5}
      - text: {value: "{{ tables.seats[number - 1].id | upper }}", style: numeral, at: [6.5, 6.5], size: 8, font_size: 16, colour: white}

  markers:
    title: {en: "+{{ rules.marker_repeats }} markers", nl: "+{{ rules.marker_repeats }}-fiches"}
    count: 9   # One for each Favour tile.
    # Square and pale, so that nobody takes it for a player's disc.
    size: 13
    stock: sticker paper
    corner_radius: 1
    safe: 1
    front:
      - background: "#fbf3df"
      - group: marker

  time-marker:
    title: {en: time marker, nl: tijdmarker}
    print: preset != 'cubes'
    shape: circle
    size: 11
    stock: sticker paper
    front:
      - background: "#2c3e5c"
      - image: {icon: sun, at: [0.7, 0.7], size: 9.6}

  quarters:
    title: {en: quarter markers, nl: kwartaalfiches}
    virtual: {name: "{{ numeral }}"}
    data: [{numeral: I}, {numeral: II}, {numeral: III}, {numeral: IV}, {numeral: V}, {numeral: VI}]
    where: number <= rules.quarters
    size: 22
    stock: sticker paper
    corner_radius: 1.5
    front:
      - background: "#2c3e5c"
      - image: {file: art/wreath.svg, at: [1, 1], size: 20}
      - text: {value: "{{ numeral }}", style: capitals, at: [11, 11.3], size: [12, 10], font_size: 19, letter_spacing: 0, colour: "#fbf3df"}

  laps:
    title: {en: tiles for 100 and 200 points, nl: tegels voor 100 en 200 punten}
    count: 4
    size: 22
    stock: thick card
    corner_radius: 1.5
    front:
      - group: {elements: lap, with: {points: 100}}
    back:
      - group: {elements: lap, with: {points: 200}}

layouts:
  marker:
    - rect: {size: 13, radius: 1, fill: "#fbf3df"}
    - polygon: {at: [0.5, 0.5], size: 12, sides: 8, star: 0.8, fill: "#f6d887", stroke: "#33241c", stroke_width: 0.35}
    - text: {value: "+{{ rules.marker_repeats }}", style: numeral, at: [6.4, 6.5], size: [9, 8], font_size: 15}
  lap:
    - background: "#9e2b25"
    - image: {file: art/wreath.svg, at: [1, 1], size: 20}
    - text: {value: "{{ points }}", style: numeral, at: [11, 11], size: [12, 8], font_size: 16, colour: "#fbf3df"}
