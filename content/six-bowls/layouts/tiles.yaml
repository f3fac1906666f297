pieces:
  arches:
    title: {en: arch tiles, nl: boogtegels}
    virtual: {name: "{{ say('kinds.' ~ kind) }}", bag: "{{ say('kinds.' ~ kind) }}"}
    data: pieces/arches.yaml
    assert:
      each:
        The kind of an arch tile has a reward in rules.yaml: kind in rules.rewards
        A player has the stones that an arch tile asks for: >-
          colours | select('==', colours[0]) | list | length <= lookup('stones', colours[0]).each | int
          and colours | select('==', colours[-1]) | list | length <= lookup('stones', colours[-1]).each | int
      that:
        The first arch tiles lie on different slots, from 1 to 6: >-
          rules.start.slots | unique | select('in', range(1, 7)) | list | length == rules.start.slots | length
    size: 22
    stock: sticker paper
    corner_radius: 1.5
    safe: 1
    front:
      - background: "#4c7534"
      - path: {d: "M1.2 20.8V7Q1.2 1.2 8 1.2H14Q20.8 1.2 20.8 7V20.8Z", fill: "#f1f2d8"}
      - row:
          at: [1, 2.6]
          size: [20, 7.4]
          justify: center
          gap: 0.5
          elements:
            - image: {repeat: colours, icon: "stone-{{ item }}", size: "{{ 7.4 if colours | length < 3 else 6 }}"}
      - group: {elements: reward, at: [1.2, 10.4], size: [19.6, 10], with: {reward: "{{ rules.rewards[kind] }}"}}

  forum:
    title: {en: forum tiles, nl: forumtegels}
    virtual:
      name: >-
        {{ say('tiles.meets', need=say('needs.' ~ meets)) if meets else
        say('tiles.votes', votes=votes) if votes else say('tiles.joker.' ~ joker) }}
    data: pieces/forum.yaml
    assert:
      that:
        There are tiles for the forum and the provinces in every quarter: >-
          total >= rules.quarters * (rules.forum_tiles['4'] + rules.provinces | length)
      each:
        A forum tile has one of meets, votes and joker: "[meets, votes, joker] | select | list | length == 1"
    size: 22
    stock: thick card
    corner_radius: 1.5
    safe: 1
    front:
      - group: {elements: tile, with: {strong: "#c98f2a", tint: "{{ '#e4d7ea' if votes else '#3b3440' if joker else '#fbf0cf' }}"}}
      - image: {if: meets, icon: "{{ meets }}", at: [3, 3], size: 16}
      - image: {if: votes, icon: vote, at: [1.6, 4.5], size: 13}
      - text: {if: votes, value: "{{ votes }}", style: numeral, at: [16.6, 11], size: [7, 12], font_size: 24, shrink_to: 10, colour: "#6b3f85"}
      - group:
          if: joker
          elements:
            - ellipse: {at: [4.5, 4.5], size: 15.4, fill: "#fbf3df"}
            - image:
                icon: "{{ {'goods': 'card', 'demand': 'gift', 'building': 'any-building', 'action': 'again'}[joker] }}"
                at: [6.7, 6.7]
                size: 11
            - image: {icon: joker, at: [1.4, 1.4], size: 8.4}
    back:
      - group: {elements: tile-back, with: {strong: "#c98f2a", symbol: forum}}

  extras:
    title: {en: extra-action tiles, nl: extra-actietegels}
    virtual: {name: "{{ say('names.' ~ action) }}"}
    data: pieces/extras.yaml
    assert:
      that:
        There are extra-action tiles for every quarter: total >= rules.quarters * rules.forum_extras
    size: 22
    stock: thick card
    corner_radius: 1.5
    front:
      - group: {elements: tile, with: {strong: "#1f7a80", tint: "#bfe0de"}}
      - image: {icon: again, at: [1.5, 1.5], size: 19}
      - image: {icon: "{{ action }}", at: [6.3, 6.4], size: 9.4}
    back:
      - group: {elements: tile-back, with: {strong: "#1f7a80", symbol: again}}

  demands:
    title: {en: demand tiles, nl: eistegels}
    virtual: {name: "{{ say('needs.' ~ need) }}"}
    data: pieces/demands.yaml
    assert:
      that:
        There are demands for every quarter, and those that stay unseen: total >= rules.quarters * (rules.rounds - 1) + rules.unseen_demands
        Each number of unmet demands has its penalty: rules.unmet | length == rules.rounds - 1
    size: 22
    stock: thick card
    corner_radius: 1.5
    front:
      - background: "#2c3e5c"
      - polygon: {at: [1, 1], size: 20, sides: 14, star: 0.84, fill: "#fbf3df"}
      - image: {icon: "{{ need }}", at: [4.8, 4.8], size: 12.4}
    back:
      - group: {elements: tile-back, with: {strong: "#2c3e5c", symbol: follower}}

  buildings:
    title: {en: building tiles, nl: gebouwtegels}
    virtual: {name: "{{ say('buildings.' ~ kind) }}", bag: "{{ say('buildings.' ~ kind) }}"}
    data: pieces/buildings.yaml
    assert:
      that:
        There are buildings to fill the site: total >= rules.site_columns * rules.site_rows
      each:
        Buildings of one kind give the same action: action == lookup('buildings', kind ~ '-2', otherwise=id).action
    size: 22
    stock: sticker paper
    corner_radius: 1.5
    safe: 1
    front:
      - group: {elements: tile, with: {strong: "#7a5236", tint: "#dfeaea"}}
      - rect: {at: [1.2, 13.6], size: [19.6, 7.2], radius: 2.2, fill: "#e8d3b8"}
      - image: {icon: "{{ kind }}", at: [4.5, 1.7], size: 13}
      - ellipse: {at: [1.3, 13.3], size: 7.4, fill: "#fbf3df", stroke: "#7a5236", stroke_width: 0.25}
      - image: {icon: "{{ action }}", at: [2.3, 14.3], size: 5.4}
      - group: {elements: wreath, at: [12.4, 12.4], size: 8.6, scale: 0.86, with: {points: "{{ points }}"}}

  bonuses:
    title: {en: bonus tiles, nl: bonustegels}
    virtual: {name: "{{ say('bonus.' ~ counts ~ '.name', of=of) }}"}
    data: pieces/bonuses.yaml
    assert:
      that:
        There are bonus tiles for 4 players and every vote: total >= 4 + 2 * rules.quarters
    size: 30
    stock: thick card
    corner_radius: 2
    safe: 1.5
    front:
      - group: {elements: bonus, with: {points: "{{ gold }}", light: "#f8dd84", dark: "#c9961f"}}
      # The coins tell this side from the silver one without colour.
      - image: {repeat: 2, icon: gold, at: [0.9, 0.9], size: 4, step: [24.2, 0]}
    back:
      - group: {elements: bonus, with: {points: "{{ silver }}", light: "#e8ebee", dark: "#8f989f"}}

layouts:
  reward:
    - row:
        justify: center
        align: center
        elements:
          - group: {elements: wreath, size: 9.6, scale: 0.96, with: {points: "{{ reward.points }}"}}
          - group:
              if: reward.legionaries or reward.workers or reward.cards or reward.marker or meets
              size: 9.6
              elements:
                - image: {if: meets, icon: "{{ meets }}", at: [0.3, 0.3], size: 9}
                - group: {if: reward.marker, elements: marker, at: [0.7, 0.7], size: 8.2, scale: 0.63}
                - group:
                    repeat: "[['legionary', reward.legionaries], ['worker', reward.workers], ['card', reward.cards]]"
                    if: item[1]
                    elements:
                      - image: {icon: "{{ item[0] }}", at: [0.3, 0.4], size: 8.4}
                      - text: {if: "item[1] > 1", value: "{{ item[1] }}", style: numeral, at: [7.6, 7], size: [3.6, 5], font_size: 11, outline: white, outline_width: 0.4}
  bonus:
    - background: "{{ dark }}"
    - rect: {at: [1.4, 1.4], size: 27.2, radius: 2.5, fill: {linear: ["{{ light }}", white, "{{ light }}"], angle: 45}}
    - row:
        at: [2, 3]
        size: [26, 13]
        justify: center
        align: center
        elements:
          - image: {repeat: "of or []", icon: "{{ item }}", size: "{{ [8 if of | length > 1 else 12, 16 / (of | length)] | min }}"}
          - image:
              if: not of
              icon: "{{ {'gold': 'gold', 'legionaries': 'legionary', 'workers': 'worker', 'buildings': 'any-building', 'kept': 'arch'}[counts] }}"
              size: 12
          - group: {elements: wreath, size: 10, with: {points: "{{ points }}"}}
    - text: {value: "{{ say('bonus.' ~ counts ~ '.text', of=of) }}", style: centred, at: [15, 22], size: [25.5, 11], font_size: 8.5, shrink_to: 6.5}
