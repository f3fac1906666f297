# A token shows the icon of its kind. Monsters have a red rim; what a player holds, a blue one.
layouts:
  token:
    - group:
        with: {kind: "{{ (content.tokens | selectattr('id', 'eq', id) | first).kind }}"}
        elements:
          - background: >-
              {{ '#b3261e' if kind in ('monster', 'witch', 'giant')
                 else '#4a90c8' if kind in ('wish', 'water', 'basket', 'message', 'spell', 'curse') else '#d9a865' }}
          - ellipse: {at: [8, 8], size: 13.6, style: centred, fill: "{{ '#f6c9a0' if kind in ('monster', 'witch', 'giant') else '#fff6dc' }}"}
          - image: {icon: "{{ kind }}", at: [8, 8], size: "{{ 13.4 if kind in ('monster', 'witch', 'giant', 'soldier') else 11 }}", style: centred, low_ink: keep}
