"""Words the steps that have no steps inside them: gaining, drawing, moving and the like."""

from collections.abc import Mapping
from functools import partial

from jinja2 import nodes
from jinja2.nodes import Call, Const, Expr, Getattr, Name

from generator.declared.summary.amounts import amount
from generator.declared.summary.clauses import NOTHING, By, Clause, Deed, Fixed, Noted, series
from generator.declared.summary.conditions import condition
from generator.declared.summary.phrasebook import MANY, NoWords, Phrasebook
from generator.declared.summary.things import at, is_number, is_player, owned, person, thing, zone_name
from generator.declared.summary.trees import THEY, Scope, call, number, word
from generator.declared.summary.values import value
from rules_engine.language.steps import Step, destination

MOVES = ("move", "lay", "draw", "deal", "discard", "trash")
_WITH_NO_OPTIONS = ("extra_turn", "reverse_order", "pass", "stop", "end_turn", "end_phase")
_ON_PIECES = ("return", "flip", "swap", "advance", "rotate", "reveal")


class Options:
    """A step's options. Each must be taken, so that one that has no words is never left out."""

    def __init__(self, step: Step, scope: Scope) -> None:
        self.scope = scope
        self.left = {key: typed for key, typed in step.given.items() if key != "#cost" and typed not in ("", None)}

    def typed(self, key: str) -> str:
        return str(self.left.pop(key, ""))

    def tree(self, key: str, usual: str = "") -> Expr | None:
        typed = self.left.pop(key, usual)
        return self.scope.tree(typed) if typed else None

    def needed(self, key: str, usual: str = "") -> Expr:
        tree = self.tree(key, usual)
        if tree is None:
            raise NoWords
        return tree

    def thing(self, key: str) -> str:
        tree = self.tree(key)
        return thing(self.scope.book, tree) if tree else ""

    def value(self, key: str) -> str:
        tree = self.tree(key)
        return value(self.scope.book, tree) if tree else ""

    def close(self) -> None:
        if self.left:
            raise NoWords


def deed(step: Step, scope: Scope) -> Clause:
    if step.verb in ("gain", "lose", "pay", "score"):
        return series([_change(step.verb, key, scope.tree(typed), scope) for key, typed in changes(step)])
    if step.verb == "set":
        return series([_set(scope.tree(key), scope.tree(typed), scope) for key, typed in changes(step)])
    if step.verb == "take":
        return _take(step, scope)
    options = Options(step, scope)
    clause = _move(step, options, scope) if step.verb in MOVES else _other(step.verb, options, scope)
    options.close()
    return clause


def changes(step: Step) -> list[tuple[str, object]]:
    return [(key, typed) for key, typed in step.given.items() if key != "#cost"]


def _change(verb: str, key: str, how_many: Expr, scope: Scope) -> Clause:
    book = scope.book
    if key == "#price":
        return Deed(book.say(verb, what=_price(how_many, scope)), verb)
    target = scope.tree("score" if verb == "score" else key)
    if not isinstance(target, Name | Getattr):
        raise NoWords
    name, owner = (target.name, None) if isinstance(target, Name) else (target.attr, target.node)
    known = number(how_many)
    if known == 0:
        return NOTHING
    if verb == "score" and known is not None and known < 0:
        return _change("lose", "score", Const(-known), scope)
    is_all = verb in ("lose", "pay") and how_many in (target, call("max", target, Const(0)))
    if is_all and owner:
        what = book.say("all_of", what=owned(book, owner if owner == scope.me else THEY, book.counter(name, MANY)))
    else:
        what = amount(book, how_many, lambda n: book.counter(name, n))
    if owner is None:
        return Deed(book.say(f"shared.{verb}", what=what, name=value(book, target), n=value(book, how_many)))
    if book.rules.counters[name].each != "player":
        return Deed(book.say(f"on_piece.{verb}", what=what, where=thing(book, owner)))
    clause = Deed(book.say(verb, what=what), verb, is_open=known is None, then=_is_rolled(how_many, scope))
    return clause if owner == scope.me else by(owner, clause, scope)


def by(player: Expr, clause: Clause, scope: Scope) -> Clause:
    if person(player) == "you":
        return By("", clause)
    return By(scope.book.say("players.that") if person(player) else thing(scope.book, player), clause)


def _is_rolled(tree: Expr, scope: Scope) -> bool:
    return any(node.name in scope.book.rules.dice for node in nodes.List([tree]).find_all(Name))


def _price(tree: Expr, scope: Scope) -> str:
    book = scope.book
    if not word(tree):
        return value(book, tree)
    amounts = book.rules.effects.amounts(word(tree))
    return book.listed(book.so_many(count, book.counter(name, count)) for name, count in amounts.items())


def taking(loss: Step, gain: Step, scope: Scope) -> Clause | None:
    """Reads one player's loss, and the same gain for the one who acts, as taking it from them."""
    if (loss.verb, gain.verb) != ("lose", "gain") or len(loss.given) != 1 or len(gain.given) != 1:
        return None
    if "#price" in loss.given or "#price" in gain.given:
        return None
    (source, lost), (goal, gained) = ([scope.tree(part) for part in changes(step)[0]] for step in (loss, gain))
    if not isinstance(source, Getattr) or source.node == scope.me or not is_player(source.node):
        return None
    if goal != Getattr(scope.me, source.attr, "load") or gained not in (lost, call("min", lost, source)):
        return None
    if source.node in (Name("others", "load"), Name("players", "load")):
        return None  # They each lose it, but it is gained once.
    match lost:
        case Call(node=Name(name="min"), args=[one, other]) if source in (one, other):
            lost = other if one == source else one
    book, name = scope.book, source.attr
    what = amount(book, lost, lambda n: book.counter(name, n))
    return Deed(book.say("take", what=what, who=thing(book, source.node)))


def _goods(typed: Mapping[str, object], scope: Scope) -> str:
    book = scope.book
    return book.listed(amount(book, scope.tree(n), partial(book.counter, name)) for name, n in typed.items())


def _take(step: Step, scope: Scope) -> Clause:
    goods = dict(changes(step))
    victim = scope.tree(goods.pop("from", "others"))
    return Deed(scope.book.say("take", what=_goods(goods, scope), who=thing(scope.book, victim)))


def _offer(options: Options, scope: Scope) -> Clause:
    sides = {}
    for key in ("give", "get"):
        typed = options.left.get(key)
        if isinstance(typed, Mapping):
            sides[key] = _goods(typed, scope)
            options.typed(key)
        else:
            sides[key] = options.thing(key)
    who = options.thing("to")
    return Noted(Deed(scope.book.say("offer", who=who, **sides), then=True), notes=(scope.book.say("may_refuse"),))


def _pass_on(options: Options, scope: Scope) -> Clause:
    book, theirs = scope.book, scope.acting(THEY)
    zone, goal = options.typed("zone") or "hand", options.typed("to") or "left"
    neighbour = theirs.tree(f"me.{goal}" if goal in ("left", "right") else goal)
    words = book.say("pass_on", what=thing(book, theirs.tree(zone)), who=thing(book, neighbour))
    return By(book.say("players.players"), Deed(words))


def _set(target: Expr, new: Expr, scope: Scope) -> Clause:
    book = scope.book
    match target:
        case Name(name="first_player"):
            if new == Getattr(target, "left", "load"):
                return Fixed(book.say("first_player_left"))
            return by(new, Deed(book.say("first_player")), scope) if new != scope.me else Deed(book.say("first_player"))
        case Getattr(node=piece, attr="owner"):
            clause = Deed(book.say("take_over", what=thing(book, piece)))
            return clause if new == scope.me else by(new, clause, scope)
    if not is_number(book, new) and not word(new):
        raise NoWords
    return Deed(book.say("set", name=value(book, target), what=value(book, new)))


def _move(step: Step, options: Options, scope: Scope) -> Clause:
    book, verb = scope.book, step.verb
    piece, count = options.tree("piece"), options.typed("count") or "1"
    if piece is not None and verb in ("discard", "trash") and is_number(book, piece):
        piece, count = None, str(step.given["piece"])
    usual_source = scope.tree("deck" if verb in ("draw", "deal") else "hand")
    source = options.tree("from") or usual_source
    zone = zone_name(book, source)
    origin = ""
    if piece is not None:
        what = _whole(book, piece)
        origin = at(book, "from", source) if "from" in step.given else ""
    elif count == "all":
        what = thing(book, source if zone == "hand" else Getattr(source, "pieces", "load"))
    else:
        how_many = scope.tree(count)
        is_down = isinstance(how_many, nodes.Sub) and how_many.left == Getattr(usual_source, "count", "load")
        if isinstance(how_many, nodes.Sub) and is_down and verb in ("discard", "trash") and len(changes(step)) == 1:
            return _down_to(book, verb, how_many.right)
        # The source stays with the noun: "a card from the market for each farm".
        is_said = source != usual_source or verb in ("move", "lay", "trash")
        where = at(book, "from", source) if is_said else ""
        what = amount(book, how_many, lambda n: f"{_pieces(book, zone, n)} {where}".strip(), are_pieces=True)
    manner = book.say("manner", face=options.typed("face"), turn=options.value("turn"))
    words = book.say(verb, what=what, source=origin, goal=_goal(step, options, scope), manner=manner)
    return Deed(words, then=verb != "draw" and piece is None, is_a_draw=verb == "draw")


def _pieces(book: Phrasebook, zone: str, count: int) -> str:
    return book.pieces(zone, count) if zone else book.name("pieces", count)


def _whole(book: Phrasebook, pieces: Expr) -> str:
    """Words all the pieces of a zone: one discards "your hand", but "all cards in the market"."""
    is_a_pile = zone_name(book, pieces) not in ("", "hand")
    return thing(book, Getattr(pieces, "pieces", "load") if is_a_pile else pieces)


def _down_to(book: Phrasebook, verb: str, kept: Expr) -> Clause:
    is_known = number(kept) is not None
    what = amount(book, kept, partial(book.pieces, "hand")) if is_known else value(book, kept)
    values = {"what": what, "n": value(book, kept), "is_known": is_known, "name": book.pieces("hand", MANY)}
    return Deed(book.say(f"{verb}_down", **values), then=True)


def _goal(step: Step, options: Options, scope: Scope) -> str:
    """Words where pieces go, unless the verb says that by itself."""
    book, (key, usual) = scope.book, destination(step)
    goal, to = options.tree(key), "to_bottom" if options.typed("at") == "bottom" else "to"
    if goal is None or (usual and goal == scope.tree(usual)):
        return ""
    if step.verb == "deal":
        return at(book, to, Getattr(Name("players", "load"), zone_name(book, goal), "load"), step.verb)
    if isinstance(goal, nodes.CondExpr) and goal.expr2 is not None:
        other = book.say("or_if", other=at(book, to, goal.expr1, step.verb), what=condition(book, goal.test))
        return f"{at(book, to, goal.expr2, step.verb)} {other}"
    return at(book, to, goal, step.verb)


def _other(verb: str, options: Options, scope: Scope) -> Clause:
    book = scope.book
    me = person(scope.me)
    if verb in _WITH_NO_OPTIONS:
        return Deed(book.say(verb, person=me))
    if verb in _ON_PIECES:
        what = thing(book, options.needed("piece"))
        others = {"other": options.thing("with"), "who": options.thing("to"), "by": options.value("by")}
        return Deed(book.say(verb, what=what, **others))
    match verb:
        case "skip_turn" | "eliminate" | "next_player":
            player = options.needed("player", "me")
            if verb == "eliminate" and person(player) == "you":
                return Fixed(book.say("you_are_out"))
            clause = Deed(book.say(verb, person=me if player == scope.me else "they"))
            return clause if player == scope.me else by(player, clause, scope)
        case "offer":
            return _offer(options, scope)
        case "pass_on":
            return _pass_on(options, scope)
        case "roll":
            dice = options.tree("dice", next(iter(book.rules.dice), ""))
            count = book.rules.dice[dice.name][1] if isinstance(dice, Name) and dice.name in book.rules.dice else 1
            what, is_the_only = thing(book, dice) if dice else book.the("die"), len(book.rules.dice) == 1
            return Deed(book.say("roll_several" if count > 1 else "roll", what=what, n=count, is_the_only=is_the_only))
        case "refill":
            zone, source, size = options.needed("zone"), options.tree("from"), options.tree("to")
            name = zone_name(book, zone)
            full = amount(book, size, lambda n: book.pieces(name, n)) if size else ""
            origin = at(book, "from", source) if source and source != scope.tree("deck") else ""
            return Deed(book.say("refill", what=thing(book, zone), size=full, source=origin), then=True)
        case "shuffle":
            return Deed(
                book.say("shuffle", what=thing(book, options.needed("into", "deck")), other=options.thing("from"))
            )
        case "resolve":
            cell = options.needed("effect")
            if isinstance(cell, Getattr):
                column = book.name(cell.attr) if len(book.rules.effect_columns) > 1 else ""
                return Deed(book.say("resolve", what=thing(book, cell.node), column=column), then=True)
    raise NoWords
