score: "Player {{ seat + 1 }}: {{ points }}"
events:
  found: You find a {{ piece }}.
  dropped: A second {{ piece }}! Everything falls from the beak.
  flew: Player {{ seat + 1 }} flies home with {{ points }} points.
