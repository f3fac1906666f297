"""Words a list of steps, with its choices, conditions, loops and the designer's own steps."""

import re
from collections.abc import Sequence

from jinja2 import nodes
from jinja2.nodes import Const, Expr

from generator.declared import telling
from generator.declared.summary.amounts import amount
from generator.declared.summary.clauses import (
    NOTHING,
    Choice,
    Clause,
    Deed,
    Fixed,
    Led,
    May,
    Noted,
    Purchase,
    series,
)
from generator.declared.summary.conditions import condition
from generator.declared.summary.deeds import MOVES, Options, by, deed, taking
from generator.declared.summary.endings import reason_will_do, result
from generator.declared.summary.limits import accepted_by_zones, limit
from generator.declared.summary.phrasebook import MANY, NoWords, Phrasebook, standing_at
from generator.declared.summary.picks import a_pick, learn_picks, mention_of, pick_several
from generator.declared.summary.things import at, group, is_player, negated, person, thing, zone_name
from generator.declared.summary.trees import THEY, Mention, Scope, number
from generator.declared.summary.values import value
from generator.source.templates.template import is_template, template
from rules_engine.language.formulas import names_in
from rules_engine.language.game_file import Ending
from rules_engine.language.steps import Action, Step, Steps, declinable, every_step

LOOPS = ("repeat", "while", "until")
_MOVE_NOTHING = ("gain", "lose", "pay", "score", "set", "let", "say", "tell", "if", "do", "as", "for", "roll")
_MOST_STEPS = 2000


class StepWords:
    def __init__(self, book: Phrasebook) -> None:
        self.book = book
        self._calls: list[str] = []
        self._room = _MOST_STEPS

    def steps(self, steps: Sequence[Step], scope: Scope) -> Clause:
        clauses: list[Clause] = []
        left = list(steps)
        while left:
            step = left.pop(0)
            with standing_at(step.path):
                taken = taking(step, left[0], scope) if left else None
                clauses.append(taken or self._step(step, scope))
            self._outdate([step, left.pop(0)] if taken else [step], scope)
        return series(clauses)

    def skip(self, steps: Sequence[Step], scope: Scope) -> None:
        """Learns the names that steps give, without wording them."""
        for step in steps:
            if step.verb == "let":
                self._let(step, scope)
            learn_picks((step,), scope)
            self._outdate([step], scope)

    def _outdate(self, done: list[Step], scope: Scope) -> None:
        """Forgets how named values were worked out, if these steps may have changed what went into them."""
        rules = self.book.rules
        changed: set[str] = set()
        for step in every_step(tuple(done)):
            changed.update(key.rpartition(".")[2] for key in step.given if step.verb != "let")
            changed.update({"score": ["score"], "roll": list(rules.dice)}.get(step.verb, []))
            if step.verb not in _MOVE_NOTHING:
                changed.update(rules.zones)
            if step.verb in ("call", "resolve") or "#price" in step.given:
                changed.update(rules.counters)
            if step.verb == "let" and step not in done and not any(one.verb == "pick" for one in done):
                for name in step.given:
                    scope.names.pop(name, None)
        scope.forget(changed & {*rules.zones, *rules.counters, "owner"})

    def _step(self, step: Step, scope: Scope) -> Clause:
        book = self.book
        self._room -= 1
        if self._room < 0:
            raise NoWords
        if step.says:
            learn_picks(step.body, scope)
            return self.typed(step.says, scope)
        if step.path[:2] == ("game", "characters"):
            return self._characters(scope)
        match step.verb:
            case "tell":
                return NOTHING
            case "say":
                return NOTHING
            case "let":
                return self._let(step, scope)
            case "do":
                return self._purchase(step.body, scope) if "#priced" in step.given else self.steps(step.body, scope)
            case "choose" | "may" | "together":
                return self._choice(step, scope)
            case "if":
                return self._if(step, scope)
            case "as" | "each_player":
                player = scope.tree(step.given.get("value", "players"))
                if player == scope.me:
                    return self.steps(step.body, scope)
                body = self.steps(step.body, scope.acting(THEY))
                return NOTHING if body == NOTHING else by(player, body, scope)
            case "for":
                return self._for(step, scope)
            case "once":
                return _led(book.say(f"once.{step.given['value']}"), self.steps(step.body, scope), is_heading=True)
            case "pick":
                return self._pick(step, scope)
            case "later":
                lead = book.say("later", person=person(scope.me))
                return _led(lead, self.steps(step.body, scope), is_heading=True)
            case "repeat" | "while" | "until":
                return self._loop(step, scope)
            case "turns":
                return self._turns(step, scope)
            case "call":
                return self._call(step, scope)
            case "end_game":
                given = Ending.model_validate(step.given)
                return Fixed(f"{book.say('ends.now')}. {result(scope, given).rstrip('.')}")
        return deed(step, scope)

    def typed(self, says: str, scope: Scope) -> Clause:
        """Gives the designer's own words, which see the values of the step that they stand in."""
        if says == "nothing":
            return NOTHING
        book = self.book
        values = self._values(scope, [name for name in scope.names if re.search(rf"\{{[^}}]*\b{name}\b", says)])
        words = book.stage.say(f"texts.{says}", **{**values, "otherwise": says})
        if is_template(words):
            words = str(template(words, None)({**values, "rules": book.rules.constant.rules}))
        words = re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), words)
        return self._fixed(words)

    def _fixed(self, words: str) -> Clause:
        words = words.strip().rstrip(".")
        is_a_name = any(words.startswith(f"{sort.row.title} ") for sort in self.book.rules.box.sorts.values())
        if words[1:2].islower() and not is_a_name:
            words = words[0].lower() + words[1:]
        return Fixed(words, is_an_order=True)

    def _values(self, scope: Scope, names: Sequence[str]) -> dict[str, object]:
        trees = {name: scope.names[name] for name in names if name in scope.names}
        return {name: value(self.book, tree) if number(tree) is None else number(tree) for name, tree in trees.items()}

    def _characters(self, scope: Scope) -> Clause:
        book, given = self.book, self.book.rules.file.characters
        assert given is not None
        count = given.choose_from or ""
        count = count if count in ("", "all") else value(book, scope.tree(count))
        names = {"one": book.say("a", name=book.name(given.set, 1)), "many": book.name(given.set, MANY)}
        return Fixed(book.say("characters", n=count, **names))

    def _let(self, step: Step, scope: Scope) -> Clause:
        for name, typed in step.given.items():
            try:
                scope.names[name] = scope.tree(typed)
            except NoWords:
                scope.names.pop(name, None)  # Only a step that uses it needs words for it.
        return NOTHING

    def _pick(self, step: Step, scope: Scope) -> Clause:
        if "_rival" in step.given:
            # A cell's "an opponent of your choice" is named in the step that follows.
            names = self.book.say("players.that"), self.book.say("players.chosen")
            scope.names["_rival"] = Const(Mention(*names, scope.tree(step.given["_rival"])))
            return NOTHING
        if step.given.get("up_to") or step.given.get("exactly"):
            return pick_several(step, scope)
        return self.steps(step.body, scope)

    def _purchase(self, steps: Steps, scope: Scope) -> Clause:
        cut = next((n for n, step in enumerate(steps) if n and step.verb != "pay" and "#cost" not in step.given), 0)
        if not cut:
            return self.steps(steps, scope)
        price, goods = self.steps(steps[:cut], scope), self.steps(steps[cut:], scope)
        return series([price, goods]) if NOTHING in (price, goods) else Purchase(price, goods)

    def _if(self, step: Step, scope: Scope) -> Clause:
        test = scope.tree(step.given["value"])
        if isinstance(test, Const) and isinstance(test.value, int | str):
            return self.steps(step.body if test.value else step.otherwise, scope)
        body, otherwise = (self.steps(steps, scope.acting(scope.me)) for steps in (step.body, step.otherwise))
        learn_picks((*step.body, *step.otherwise), scope)
        if body == NOTHING:
            test, body, otherwise = negated(test), otherwise, NOTHING
        if body == NOTHING:
            return NOTHING
        lead = self.book.say("if", what=self._test(test, step))
        return Led(lead, body, None if otherwise == NOTHING else otherwise, may_trail=True)

    def _test(self, test: Expr, step: Step) -> str:
        """Words a step's condition. If the step ends the game, the reason for that can stand for it."""
        match step.body:
            case (Step(verb="end_game", given={"because": str() as because}),):
                reason = telling.text(self.book.stage, because).rstrip(".")
                if reason_will_do(self.book, reason, lambda: condition(self.book, test)):
                    return reason
        return condition(self.book, test)

    def _for(self, step: Step, scope: Scope) -> Clause:
        loop = step.given["value"]
        if not isinstance(loop, dict):
            raise NoWords
        (item, typed), *more = loop.items()
        among = scope.tree(typed)
        found = group(self.book, among)
        inner = self._in_a_loop(step, scope)
        inner.names[item] = Const(mention_of(self.book, item, among))
        body = self.steps([step._replace(given={"value": dict(more)})] if more else step.body, inner)
        that = self.book.say("players.that")
        if is_player(among) and isinstance(body, Deed) and body.words.count(that) == 1:
            return Deed(body.words.replace(that, thing(self.book, among)))
        return _led(self.book.say("for", what=found.words(1)), body)

    def _in_a_loop(self, step: Step, scope: Scope) -> Scope:
        inner = scope.acting(scope.me)
        self._outdate([step], inner)
        return inner

    def _loop(self, step: Step, scope: Scope) -> Clause:
        inner = self._in_a_loop(step, scope)
        if step.verb == "repeat" and step.given["value"] == "any":
            return _led(self.loop_lead(step, scope), self.steps(declinable(step.body), inner))
        match step.body:
            case (Step(verb="may", actions=(Action(picks={"_chosen": zone}, steps=(Step(verb=verb),)),)),):
                source = scope.tree(zone)
                name = zone_name(self.book, source)
                what = amount(self.book, scope.tree(step.given["value"]), lambda n: self.book.pieces(name, n))
                origin = "" if (verb, name) == ("discard", "hand") else at(self.book, "from", source)
                what = self.book.say("up_to", what=what)
                return Deed(self.book.say(verb, what=what, source=origin, goal="", manner=""), then=True)
        return _led(self.loop_lead(step, scope), self.steps(step.body, inner), is_heading=step.verb != "while")

    def loop_lead(self, step: Step, scope: Scope) -> str:
        book, typed = self.book, step.given["value"]
        if step.verb != "repeat":
            return book.say(step.verb, what=condition(book, scope.tree(typed)))
        if typed == "any":
            is_free = any(inner.verb == "may" for inner in declinable(step.body))
            return book.say("repeat_any" if is_free else "repeat_on", person=person(scope.me))
        times = scope.tree(typed)
        return book.say("repeat", n=value(book, times), is_known=number(times) is not None)

    def _turns(self, step: Step, scope: Scope) -> Clause:
        book, options = self.book, Options(step, scope)
        until = options.tree("until")
        words = book.say(
            "turns",
            each=options.value("each"),
            until=condition(book, until) if until else "",
            who=options.thing("from"),
        )
        options.typed("do")
        options.close()
        body = self.steps(step.body, Scope(book))
        return series([Fixed(words), _led(book.say("on_your_turn"), body, is_heading=True)])

    def _call(self, step: Step, scope: Scope) -> Clause:
        name, given = str(step.given["name"]), step.given["with"]
        routine = self.book.rules.script.routines[name]
        trees = map(scope.tree, given if isinstance(given, list) else [])
        inner = Scope(self.book, scope.me, dict(zip(routine.parameters, trees, strict=False)))
        inner.names = {**{key: tree for key, tree in scope.names.items() if key == "piece"}, **inner.names}
        try:
            if self.book.own_words(name, **dict.fromkeys(routine.parameters, 1)):
                return self._fixed(self.book.own_words(name, **self._values(inner, routine.parameters)))
            if name in self._calls:
                raise NoWords
            self._calls.append(name)
            clause = self.steps(routine.steps, inner)
            self._calls.pop()
        except NoWords as fault:
            fault.defined = name
            raise
        return clause

    def _choice(self, step: Step, scope: Scope) -> Clause:
        options = [self.action(action, scope, is_named=len(step.actions) > 1) for action in step.actions]
        if step.verb == "may" and len(options) == 1 and options[0] == NOTHING:
            return NOTHING
        choice = options[0] if len(options) == 1 else Choice(tuple(options))
        if "#named" in step.given:
            choice = Led(self.on_offer(step, scope), choice, is_heading=True)
        if step.verb == "together":
            return _led(self.book.say("together"), choice, is_heading=True)
        return May(choice) if step.verb == "may" else choice

    def on_offer(self, step: Step, scope: Scope) -> str:
        """Words which of the game's actions a choice offers, where a formula names them."""
        named = scope.tree(step.given["#named"])
        if not isinstance(named, nodes.Getattr):
            raise NoWords
        return self.book.say("menus.named", what=thing(self.book, named.node))

    def action(self, action: Action, scope: Scope, *, is_named: bool = False) -> Clause:
        """Words an action. With `is_named`, one that does nothing is called by its name, as it is still an option."""
        with standing_at(action.path):
            learn_picks((Step("choose", {}, (), actions=(action._replace(steps=()),)),), scope)
            inner = scope.acting(scope.me)
            body = self.typed(action.says, inner) if action.says else self._picks_and_steps(action, inner)
            if action.says == "nothing" and not is_named:
                return NOTHING
            if body == NOTHING and (is_named or action.only_if):
                body = Fixed(self.book.name(action.name), is_an_order=True)
            clauses, notes = [], []
            for index, typed in enumerate(action.only_if):
                with standing_at((*action.path, "only_if", index), "because"):
                    clause, note = limit(typed, "".join(action.because[index : index + 1]), scope)
                    needs_an_end = clause and len(action.only_if) > 1 and isinstance(scope.tree(typed), nodes.Or)
                clauses.append(f"({clause})" if needs_an_end else clause)
                notes.append(note)
            notes += [] if action.says else accepted_by_zones(action, scope)
        only_if = self.book.listed(filter(None, clauses))
        return Noted(body, only_if, tuple(dict.fromkeys(filter(None, notes)))) if only_if or any(notes) else body

    def _picks_and_steps(self, action: Action, scope: Scope) -> Clause:
        """Words picks and steps together where the first step moves the pick: "discard a card from your hand"."""
        first = action.steps[0] if action.steps else None
        direct = [str(typed) for typed in first.given.values()] if first and first.verb in MOVES else []
        is_free = all(names_in(among).isdisjoint(action.picks) for among in action.picks.values())
        picked = []
        for name, among in action.picks.items():
            with standing_at((*action.path, "pick", name)):
                words = a_pick(self.book, scope.tree(among))
            mention = scope.names[name]
            if is_free and not action.is_secret and name in direct and isinstance(mention, Const):
                mention.value.first = words
            else:
                picked.append(words)
        picked = [self.book.say("picks.times", what=words, n=picked.count(words)) for words in dict.fromkeys(picked)]
        picking: list[Clause] = (
            [Deed(self.book.say("pick", what=self.book.listed(picked), is_secret=action.is_secret))] if picked else []
        )
        is_bought = first is not None and first.verb == "pay" and not action.picks and not action.is_worded
        return series([*picking, self._purchase(action.steps, scope) if is_bought else self.steps(action.steps, scope)])


def _led(lead: str, body: Clause, *, is_heading: bool = False) -> Clause:
    return NOTHING if body == NOTHING else Led(lead, body, is_heading=is_heading)
