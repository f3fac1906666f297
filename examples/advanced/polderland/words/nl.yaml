names:
  farm: "{{ 'hoeve' if n is none else 'hoevekaart' if n == 1 else 'hoevekaarten' }}"
  craft: "{{ 'ambacht' if n is none else 'ambachtskaart' if n == 1 else 'ambachtskaarten' }}"
  ship: "{{ 'schip' if n is none else 'scheepskaart' if n == 1 else 'scheepskaarten' }}"
  lore: "{{ 'kennis' if n is none else 'kenniskaart' if n == 1 else 'kenniskaarten' }}"
  trade: "{{ 'handel' if n is none else 'handelskaart' if n == 1 else 'handelskaarten' }}"
  civic: "{{ 'bestuur' if n is none else 'bestuurskaart' if n == 1 else 'bestuurskaarten' }}"
  mill: "{{ 'molen' if n is none else 'molenkaart' if n == 1 else 'molenkaarten' }}"
  coins: "{{ 'munt' if n == 1 else 'munten' }}"
  polders: "{{ 'polder' if n == 1 else 'polders' }}"
  leaders: "{{ 'leider' if n == 1 else 'leiders' }}"
  wood: hout
  stone: steen
  town: stad
  market: markt
  offer: aanbod
  bag: zak
  hand_limit: handlimiet
  works: bedrijf
  person: persoon
  event: gebeurtenis
  build: bouwen
  reclaim: inpolderen
  study: studeren
  sell: verkopen
  gather: verzamelen
does: {build: bouwt, reclaim: inpoldert, study: studeert, sell: verkoopt, gather: verzamelt}
effects:
  free_polder: Leg gratis een polder uit het aanbod op een leeg veld naar keuze. Neem de bonus, maar scoor geen punten voor het leggen.
  copy_works: Kies een gebeurtenis uit de aflegstapel, behalve de Kopiist, en voer die uit.
texts:
  A polder must touch one of your own.: Een polder moet aan een van je eigen polders grenzen.
