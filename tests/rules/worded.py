"""A game in which all of effects.txt can be put into words, in English and in Dutch."""

from pathlib import Path

from rules.readings import READER
from rules.small_games import project

from generator.project.choices import Choices
from generator.project.loading import load

LINES = (Path(__file__).parent / "effects.txt").read_text("utf-8").splitlines()
MEANINGS = dict(line.split(" ⇒ ") for line in LINES if " ⇒ " in line)
READ = [text for text, meaning in MEANINGS.items() if meaning not in "?!"]
ACTIONS = "{build: {pick: {card: hand}, only_if: {touching: coins > 0}, do: []}, rest: [], gather: []}"
DUTCH = """
names:
  coins: "{{ 'munt' if n == 1 else 'munten' }}"
  actions: "{{ 'actie' if n == 1 else 'acties' }}"
  buys: "{{ 'aankoop' if n == 1 else 'aankopen' }}"
  farm: "{{ 'boerderij' if n == 1 else 'boerderijen' }}"
  ship: "{{ 'schip' if n == 1 else 'schepen' }}"
  wood: hout
  stone: steen
  food: voedsel
  energy: energie
  health: gezondheid
  star_dust: sterrenstof
  town: stad
  market: markt
  red: rode
  level: niveau
  cost: prijs
  build: bouwen
  rest: rusten
  gather: verzamelen
  colour: kleur
  touching: aangrenzend
does: {build: bouwt, rest: rust}
"""


def names(folder, language="en", words="", **parts):
    """Gives `in_words` and `summary` of a small game."""
    counters = ", ".join(f"{name}: {{each: player}}" for name in READER.vocabulary.counters)
    usual = {
        "cards": 'name,count,tags,colour,level,cost,effect\nAxe,8,"farm, ship",red,1,2,\nSawmill,1,,,1,1,\n',
        "zones": "town: {each: player, active: effect}, market: {}",
        "counters": f"{{{counters}, discount: {{each: player, show: no}}}}",
        "dice": "{die: 6}",
        "define": '{power: town.count, "steal(n)": [lose: {me.left.coins: n}, gain: {coins: n}], build: [score: 1]}',
        "turn": f"[draw: 1, may: {ACTIONS}]",
        "files": {f"words/{language}.yaml": DUTCH if language == "nl" else words or "{}", "rules.yaml": "fee: 3"},
    }
    return load(project(folder, **{**usual, **parts}), Choices(language=language)).scope
