# A tag is a bare word on a card's label, and a kind of card in a sentence.
names:
  farm: "{{ 'farm' if n is none else 'farm card' if n == 1 else 'farm cards' }}"
  craft: "{{ 'craft' if n is none else 'craft card' if n == 1 else 'craft cards' }}"
  ship: "{{ 'ship' if n is none else 'ship card' if n == 1 else 'ship cards' }}"
  lore: "{{ 'lore' if n is none else 'lore card' if n == 1 else 'lore cards' }}"
  trade: "{{ 'trade' if n is none else 'trade card' if n == 1 else 'trade cards' }}"
  civic: "{{ 'civic' if n is none else 'civic card' if n == 1 else 'civic cards' }}"
  mill: "{{ 'mill' if n is none else 'mill card' if n == 1 else 'mill cards' }}"
effects:
  free_polder: Lay a polder from the offer on any empty space, for free. Take its bonus, but score no points for laying it.
  copy_works: Choose an event in the discard pile, other than the Copyist, and do what it says.
