# The headings and notes of the first draft of a rulebook.
advice: >-
  Een eerste versie. Herschrijf wat je wilt: wat tussen dubbele accolades staat volgt het spel, en de rest is van jou.
  Wil je zelf kiezen wat een afbeelding toont, zet dan een voorbeeld met die naam in examples.yaml.
game: Het spel
aim: Vertel hier wie de spelers zijn, en wat ze willen bereiken.
components: Onderdelen
setup: Voorbereiding
round: Een ronde
turn: Je beurt
actions: De acties
scoring: Puntentelling
end: Het einde
unwritten: "**Nog te schrijven.**"
name: Naam
copies: Aantal
does: Effect
