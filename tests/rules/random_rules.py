"""Seeded rule files that use every kind of formula and step. Most of them load, and some break a rule in play."""

import json
from random import Random

from rules.small_games import PROJECT
from support import write

CARDS = """name,count,suit,rank,tags,faces,cost,effect
Axe,3,red,1,"tool, iron",2,1 coin,gain 1 coin or draw 1
Bow,3,red,2,tool,3,,pay 1 coin to score 2; each turn: gain 1 wood
Cap,2,blue,3,cloth,1 1 5,2 wood,always: +1 reach
Dart,3,blue,5,iron,4,"1 coin, 1 wood",next turn: score 1; others lose 1 coin
Elm,2,green,0,,2,,after act0: gain 2 coins; at game end: score 1 for each coin
"""
ZONES = {
    "deck": {"holds": "cards", "face": "down", "reshuffle": "discard"},
    "hand": {"each": "player", "seen_by": "owner"},
    "town": {"each": "player", "active": "effect"},
    "supply": {"each": "player", "holds": "pawns"},
    "discard": {},
    "row": {},
    "board": {"grid": "square", "size": 3, "limit": "none"},
    "land": {"grid": "hex"},
    "road": {"ring": 5},
}
COUNTERS = {
    "coins": {"each": "player", "start": 2},
    "wood": {"each": "player", "most": 9},
    "reach": {"each": "player"},
    "pot": {"least": -50, "most": 50},
    "memo": {"each": "player", "show": "no", "least": -50, "most": 50},
    "wear": {"each": "piece", "most": 5},
    "toll": {"each": "road", "start": "it.number", "most": 20},
}
# Each kind of formula, with the kinds of its parts in braces. The first two have none.
FORMULAS = {
    "number": """2 | coins | 0 | 1 | 3 | pot | reach | memo | turn | die | me.left.wood | {pile}.count |
        count({pieces}) | ({number} + {number}) | ({number} - {number}) | ({number} * {number}) |
        ({number} // 2) | ({number} % 3) | int({number} / 3) | abs({number}) | max({number}, {number}) |
        min({numbers}) | sum({numbers}) | twice({number}) | ({number} if {test} else {number}) |
        ({piece}.rank or 0) | alike({pieces}, it.suit) | run({pieces}, it.rank) | sum({pieces}, it.wear) |
        unique({pieces}, it.suit).count | count({pieces}, it.rank > {number}) | (2 ** (turn % 3)) |
        line(board, it.is_empty) | groups(board, not it.is_empty).count | distance({spot}, board['b2']) |
        {spot}.neighbours.count | rays({spot}).count | between({spot}, board['c3']).count | sum(road.toll) |
        sets({pieces}, it.suit).count | ({player}.number or 0) | (7 // (1 + abs({number}))) | (-{number})""",
    "test": """true | hand | {number} < {number} | {number} <= {number} | {number} == {number} |
        {number} != {number} | {number} >= {number} / 2 | ({test} and {test}) | ({test} or {test}) |
        (not {test}) | {pile}.is_empty | ({number}) is even | any({pieces}, 'iron' in it.tags) |
        all({pieces}, it.suit == 'red') | {piece} in {pile} | {number} in {numbers} | {player} == me |
        {spot}.is_empty | {piece}.suit == 'blue' | {piece}.owner == me""",
    "numbers": "[1, 2] | range(3) | each({pieces}, it.rank) | players.coins | sort({numbers}) | [{number}, {number}]",
    "pile": "hand | discard | row | town | me.left.hand | me.right.town",
    "pieces": """row.pieces | hand.pieces | {pile}.pieces | those({pieces}, it.rank < {number}) |
        ({pile} + {pile}) | most({pieces}, it.rank) | least({pieces}, it.rank) | sort({pieces}, -it.rank) |
        stretch({pieces}, it.rank > 0)""",
    "piece": "discard.top | hand.first | {pieces}.first | {pieces}.last | {pile}[{number} % 2]",
    "spot": "board['a1'] | board[2, 3] | {spot}.neighbours.first | board[1 + {number} % 9] | {spot}.surrounding.last",
    "player": "me | me.left | {player}.right | most(players, it.coins).first | first_player | me.next",
}


class Writer:
    def __init__(self, seed):
        self.rng, self.actions, self.names = Random(seed), 0, 0

    def formula(self, kind, depth=2):
        options = [" ".join(option.split()) for option in FORMULAS[kind].split("|")]
        first, *parts = self.rng.choice(options if depth else options[:2]).split("{")
        return first + "".join(self.formula(part.split("}")[0], depth - 1) + part.split("}")[1] for part in parts)

    def steps(self, depth, most=3):
        return [self.step(depth) for _ in range(self.rng.randint(1, most))]

    def step(self, depth):
        f, rng = self.formula, self.rng
        plain = [
            lambda: {"gain": {rng.choice(["coins", "pot", "me.left.wood", "memo"]): f"{f('number')} % 7"}},
            lambda: {"lose": {"coins": 1, "wood": f"abs({f('number')}) % 3"}},
            lambda: {"set": {rng.choice(["pot", "memo", "wood"]): f("number")}},
            lambda: {"score": {rng.choice("xyz"): f"{f('number')} % 10"}},
            lambda: {"gain": {f"{f('piece')}.wear": 1, "road[turn].toll": 1}},
            lambda: {"draw": rng.randint(1, 2)},
            lambda: {"draw": {"to": "row", "face": rng.choice(["up", "down"])}},
            lambda: {"deal": 1},
            lambda: {"discard": 1},
            lambda: {"refill": {"zone": "row", "to": 2}},
            lambda: {"move": {"piece": f("piece"), "to": f("pile")}},
            lambda: {"move": {"piece": f("piece"), "to": "deck", "at": rng.choice(["top", "bottom"])}},
            lambda: {"move": {"from": "me.left.hand", "to": "hand"}},
            lambda: {"discard": {"piece": f("pieces")}},
            lambda: {"move": {"from": "supply", "to": rng.choice([f("spot"), "land", "road[2]"])}},
            lambda: {"advance": {"piece": "road.pieces", "by": f("number")}},
            lambda: {"return": rng.choice(["board.pieces", "land.pieces.last", "town"])},
            lambda: {"swap": {"piece": "row.first", "with": "discard.top"}},
            lambda: {"shuffle": {"from": rng.choice(["discard", "row"])}},
            lambda: {"flip": "row.last"},
            lambda: {"rotate": "town"},
            lambda: {"reveal": {"piece": "hand.first", "to": f("player")}},
            lambda: {"roll": rng.choice(["die", "hand.first", "town"])},
            lambda: {"resolve": f"{f('piece')}.effect"},
            lambda: {"tip": f("number")},
            lambda: {
                "if": f"turn % 5 == 4 and {f('test', 1)}",
                "do": rng.choice(["extra turn", "reverse order", "end turn"]),
            },
            lambda: {"if": "turn == 3", "skip_turn": f("player")},
        ]
        if depth <= 0 or rng.random() < 0.55:
            return rng.choice(plain)()
        self.names += 1
        name, inner = f"n{self.names}", lambda: self.steps(depth - 1, 2)
        nested = [
            lambda: {"if": f("test"), "do": inner(), "else": inner()},
            lambda: {"for": {name: f("numbers", 1)}, "if": f"{name} > 1", "do": inner()},
            lambda: {"as": rng.choice(["others", f("player")]), "do": inner()},
            lambda: {"repeat": f"{f('number')} % 3", "do": inner()},
            lambda: {"do": [{"let": {name: f("number")}}, *inner(), {"gain": {"pot": f"{name} % 5"}}]},
            lambda: {"do": [{"let": {name: f("pieces")}}, *inner(), {"score": f"sum({name}, it.rank)"}]},
            lambda: {"while": "coins > 4", "do": [{"lose": {"coins": 3}}, {"if": f("test"), "do": "stop"}]},
            lambda: {"until": "wood < 3", "lose": {"wood": 2}},
            lambda: {"each_player": inner()},
            lambda: {"later": inner()},
            lambda: self.choice(depth, rng.choice(["choose", "may", "together"])),
        ]
        return rng.choice(nested)()

    def choice(self, depth, verb):
        rng, actions = self.rng, {}
        for _ in range(rng.randint(1, 3)):
            name = f"p{self.actions}"
            among, first = rng.choice(
                [
                    ("hand", {"move": {"piece": name, "to": rng.choice(["town", "discard", "me.left.hand"])}}),
                    ("hand", {"do": [{"pay": f"{name}.cost"}, {"discard": name}, {"resolve": f"{name}.effect"}]}),
                    ("some(hand, 1, 2)", {"discard": name}),
                    (rng.choice(["board", "land"]), {"lay": {"from": "supply", "on": name}}),
                    ("others", {"lose": {f"{name}.coins": 1}}),
                    ("1..3", {"pay": {"coins": name}}),
                    (["coins", "wood"], {"gain": {name: 1}}),
                ]
            )
            only_if = [self.formula("test", 1)] * (rng.random() < 0.3)
            self.actions += 1
            actions[f"act{self.actions - 1}"] = {"pick": {name: among}, "only_if": only_if, "do": [first]}
            actions[next(reversed(actions))]["do"] += self.steps(depth - 1, 1)
        return {verb: actions}

    def game(self):
        return {
            "players": "2..3",
            "zones": ZONES,
            "counters": COUNTERS,
            "dice": {"die": 4},
            "define": {"twice(n)": "2 * n", "tip(n)": [{"gain": {"coins": "n % 2"}}]},
            "setup": [{"deal": 2}],
            "turn": [self.choice(2, "may"), *self.steps(2, 6), {"may": {"rest": [{"draw": 1}]}}],
            "scoring": [{"score": self.formula("number")}],
            "end": {"when": "turn >= 10", self.rng.choice(["most", "least"]): ["score", "coins"]},
        }


def random_project(folder, seed):
    rules = json.dumps(Writer(seed).game(), indent=1).encode()
    return write(folder, {"project.yaml": PROJECT, "cards.csv": CARDS, "game.yaml": rules})
