# yaml-language-server: $schema=project.schema.json
format: 2
title: High Wires
game: game.yaml
icons: icons
# The board is drawn from the files that the rules play on, so one edit changes both. x and y are millimetres.
tables:
  spots: stations.csv
  links: ropeways.csv
styles:
  name: {font: Kavoon, font_size: 13, shrink_to: 7, colour: white, align: center, valign: middle}
  small: {font: Lato, font_size: 9.5, shrink_to: 7, colour: "#33261c", align: center, valign: middle}
  # Each terrain has its own dashes, for those who cannot tell the colours apart.
  forest: {stroke: "#2f7040", stroke_width: 2}
  rock: {stroke: "#9a4f2a", stroke_width: 2, dash: [4, 1.5]}
  ice: {stroke: "#2a6fb0", stroke_width: 2.4, dash: [0.01, 3.2], cap: round}
layouts:
  ropeway:
    - line: {points: &ends [["{{ a.x }}", "{{ a.y }}"], ["{{ b.x }}", "{{ b.y }}"]], stroke: white, stroke_width: 4}
    - line: {points: *ends, style: "{{ way.terrain }}"}
    - group:
        at: ["{{ (a.x | float + b.x | float) / 2 }}", "{{ (a.y | float + b.y | float) / 2 }}"]
        anchor: center
        size: 10
        elements:
          - ellipse: {fill: "#f7cf55", stroke: "#33261c", stroke_width: 0.5}
          - text: {style: name, value: "{{ way.length }}", colour: "#33261c", font_size: 15}
  station:
    - rect: {radius: 3, fill: "#fffaf0", stroke: "#33261c", stroke_width: 0.5}
    - image: {file: "art/{{ station | lower }}.svg", at: [4, 1.2], size: 16}
    - text: {style: name, value: "{{ station }}", at: [1, 17.2], size: [22, 6], font_size: 10.5, colour: "#33261c"}
  terrain:
    - line: {points: [[2, 2.5], [15, 2.5]], style: "{{ item }}"}
    - text: {style: small, value: "{{ item | capitalize }}", at: [18, 0], size: [14, 5], align: left}
pieces:
  board:
    data: [name: Valley]
    shape: board
    size: [270, 190]
    front:
      - image: {file: art/valley.svg, fit: cover}
      - group:
          repeat: tables.links
          as: way
          with: {a: "{{ lookup('spots', way['from']) }}", b: "{{ lookup('spots', way.to) }}"}
          elements: ropeway
      - group: {repeat: tables.spots, with: {station: "{{ item.name }}"}, at: ["{{ item.x }}", "{{ item.y }}"], anchor: center, size: 24, elements: station}
      - rect: {at: [70, 175], size: [108, 9], radius: 4.5, fill: "#fffaf0"}
      - group: {repeat: [forest, rock, ice], at: [74, 177], size: [32, 5], step: [35, 0], elements: terrain}
  stations:
    data: stations.csv
    count_column: none
    shape: standee
    size: 26
    front:
      - background: "#cfe6f3"
      - group: {with: {station: "{{ name }}"}, at: [1, 1], size: 24, elements: station}
  ropeways:
    title: ropeway tokens
    data: ropeways.csv
    size: 14
    front:
      - background: "#f7cf55"
      - text: {style: name, value: "{{ length }}", at: [1, 1], size: 12, colour: "#33261c", font_size: 18}
  crews:
    data: crews.csv
    size: mini-european
    corner_radius: 3
    front:
      - background: "#fffaf0"
      - rect: {at: [0, 11], size: [100%, 34], fill: {linear: ["#cfe6f3", "#f4f8e4"]}}
      - rect: {size: [100%, 12], fill: "{{ colour }}"}
      - text: {style: name, value: "{{ name }}", at: [3, 3], size: [38, 8]}
      - image: {file: "art/{{ art }}.svg", at: [6, 13], size: [32, 31]}
      - column:
          at: [3, 45.5]
          size: [38, 19.5]
          justify: center
          align: center
          elements:
            - text: {style: name, value: "+{{ rope }} :rope:", markup: true, colour: "#33261c", font_size: 15}
            - group: {if: "terrain and ',' not in terrain", with: {item: "{{ terrain }}"}, size: [30, 6], elements: terrain}
            - text: {if: "',' in terrain", style: small, value: Any terrain}
            - text: {if: not terrain, style: small, value: Does not build}
    back:
      - background: "#2f5d50"
      - ellipse: {at: [7, 18.5], size: 30, fill: "#fffaf0"}
      - image: {icon: rope, at: [12, 23.5], size: 20}
  tickets:
    data: tickets.csv
    size: [67, 44]
    corner_radius: 3
    front:
      - background: "#f6dfa4"
      - group: {id: start, with: {station: "{{ start }}"}, at: [4, 4], size: 24, elements: station}
      - group: {id: goal, with: {station: "{{ goal }}"}, at: [39, 4], size: 24, elements: station}
      - line: {points: [[28, 16], [39, 16]], stroke: "#33261c", stroke_width: 0.8}
      - rect: {at: [0, 31], size: [100%, 13], fill: "#a8382f"}
      - text: {id: points, style: name, value: "{{ points }} points", at: [4, 32.5], size: [30, 8], align: left}
      - text: {style: small, value: "or lose {{ rules.penalty }}", at: [36, 32.5], size: [27, 8], colour: white, align: right}
    back:
      - background: "#a8382f"
      - rect: {at: [3.5, 3.5], size: [60, 37], radius: 2, stroke: "#f6dfa4", stroke_width: 0.6}
      - image: {file: art/cabin.svg, at: [8, 11], size: 21, colour: "#f6dfa4"}
      - text: {style: name, value: Ticket, at: [31, 15], size: [29, 14], font_size: 20}
  cabins:
    data:
      - {name: Blue cabin, player: 1, colour: "#1f6fb2"}
      - {name: Orange cabin, player: 2, colour: "#d9731a"}
      - {name: Green cabin, player: 3, colour: "#2f8f5b"}
      - {name: Purple cabin, player: 4, colour: "#9b4f96"}
    count: rules.cabins
    size: [15, 14]
    corner_radius: 2
    front:
      - background: "{{ colour }}"
      - image: {file: art/cabin.svg, at: [2, 1.5], size: 11, colour: white}
rulebook:
  theme: storybook
  size: a5
  subtitle: String cable cars from the lake to the peaks
  colour: "#2f5d50"
