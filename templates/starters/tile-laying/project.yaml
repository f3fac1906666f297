# yaml-language-server: $schema=project.schema.json
format: 2
title: Heath and Holt
game: game.yaml
pieces:
  tiles:
    data: tiles.csv
    size: 45
    edges: edges
    front:
      - background: "#d6cf8b"
      - edges: {kind: wood, fill: "#2f6b3c", stroke: "#24532f", stroke_width: 0.6}
      - edges: {kind: lake, fill: "#5aa7cc", stroke: "#f1e6b8", stroke_width: 1}
      - image: {repeat: edges.split(), file: "art/{{ item.split('.')[0] }}.svg", rotate: "{{ 90 * index }}"}
      - group:
          if: animal
          at: [50%, 50%]
          anchor: center
          size: 13
          elements:
            - ellipse: {fill: "#fffaf0", stroke: "{{ '#24532f' if home == 'wood' else '#27607f' }}", stroke_width: 0.8}
            - image: {file: "art/{{ animal }}.svg", at: [2, 2], size: 9}
    back:
      - background: "#24532f"
      - image: {file: art/fox.svg, at: [12.5, 12.5], size: 20}
  wardens:
    data:
      - {name: Blue warden, player: 1, colour: "#1f6fb2"}
      - {name: Orange warden, player: 2, colour: "#d9731a"}
      - {name: Black warden, player: 3, colour: "#333333"}
      - {name: Purple warden, player: 4, colour: "#9b4f96"}
    count: rules.wardens
    shape: circle
    size: 16
    front:
      - background: "{{ colour }}"
      - ellipse: {at: [0.8, 0.8], size: 14.4, stroke: white, stroke_width: 0.5}
      - image: {file: art/warden.svg, at: [3, 2.6], size: 10, colour: white}
  aids:
    title: player aid
    size: poker
    corner_radius: 3
    front:
      - background: "#fffaf0"
      - rect: {size: [100%, 15], fill: "#24532f"}
      - text: {value: Your turn, at: [5, 4], size: [53, 9], font: Kavoon, font_size: 15, colour: white}
      - column:
          at: [5, 19]
          size: [53.5, 66]
          gap: 2.5
          elements: [text: {repeat: summary(), value: "**{{ index + 1 }}.** {{ item }}", markup: true, font_size: 12}]
rulebook:
  theme: classic
  size: a5
  subtitle: Lay out a country of woods and lakes, and post your wardens in it
  colour: "#5b3a5e"
