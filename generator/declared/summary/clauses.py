"""Joins what a player does into sentences, with each verb in the form that its place asks for.

A deed is typed as an order. In "leg een kaart|af|tail", the bars part a Dutch particle, which moves with the verb.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.declared.summary.phrasebook import Phrasebook, sentence


@dataclass(frozen=True)
class Deed:
    """One verb with what it does. Deeds of one `kind` can share their verb. `then` is whether order matters."""

    words: str
    kind: str = ""
    is_open: bool = False
    """It ends in "for each …" or the like, which a reader could take to hold for what stands before it."""
    then: bool = False
    is_a_draw: bool = False


@dataclass(frozen=True)
class Fixed:
    """Words whose verb is left alone: the designer's own, or a statement."""

    words: str
    is_an_order: bool = False


@dataclass(frozen=True)
class Series:
    parts: "tuple[Clause, ...]"


@dataclass(frozen=True)
class Choice:
    parts: "tuple[Clause, ...]"


@dataclass(frozen=True)
class Purchase:
    price: "Clause"
    goods: "Clause"


@dataclass(frozen=True)
class May:
    body: "Clause"


@dataclass(frozen=True)
class By:
    """What another player does. With no `who`, it is the reader again."""

    who: str
    body: "Clause"


@dataclass(frozen=True)
class Led:
    """What follows an opening such as "if …". A `heading` is one after which a sentence starts afresh."""

    lead: str
    body: "Clause"
    otherwise: "Clause | None" = None
    is_heading: bool = False
    may_trail: bool = False


@dataclass(frozen=True)
class Noted:
    """A clause with the condition on it, and with sentences that say more."""

    body: "Clause"
    only_if: str = ""
    notes: tuple[str, ...] = ()


Clause = Deed | Fixed | Series | Choice | Purchase | May | By | Led | Noted
NOTHING = Series(())


class Voice(NamedTuple):
    """`mood` is order, you, they (a pronoun), third, bare (after "may") or to. `who` is a subject yet to be said."""

    mood: str = "order"
    who: str = ""
    is_led: bool = False
    then: bool = False
    is_last: bool = True
    is_a_price: bool = False


def series(parts: list[Clause]) -> Clause:
    flat = [inner for part in parts for inner in (part.parts if isinstance(part, Series) else [part])]
    return flat[0] if len(flat) == 1 else Series(tuple(flat))


def sentences(book: Phrasebook, clause: Clause, *, runs_on: bool = False) -> str:
    """Starts a new sentence wherever a reader could otherwise not tell how far a condition or a price reaches.

    With `runs_on`, the first has no capital.
    """
    if isinstance(clause, Noted) and not _bends(clause.body):
        limit = [book.say("accepts", what=clause.only_if)] if clause.only_if else []
        return " ".join([sentences(book, clause.body, runs_on=runs_on), *map(sentence, [*limit, *clause.notes])])
    runs: list[list[Clause]] = [[]]
    for part in clause.parts if isinstance(clause, Series) else [clause]:
        if runs[-1] and (not _bends(part) or _reaches_on(runs[-1][-1]) or not _bends(runs[-1][-1])):
            runs.append([])
        runs[-1].append(part)
    said = [spoken(book, series(run), Voice()) for run in runs if run]
    text = " ".join(map(sentence, said))
    return said[0][:1] + text[1:] if runs_on and said else text


def _bends(clause: Clause) -> bool:
    """Says whether all of its verbs can take another subject, or follow "may"."""
    match clause:
        case Series(parts) | Choice(parts):
            return all(map(_bends, parts))
        case Purchase(price, goods):
            return _bends(price) and _bends(goods)
        case May(body) | Noted(body):
            return _bends(body)
    return isinstance(clause, Deed)


def _is_plain(clause: Clause) -> bool:
    """Says whether it can follow "may" or "to"."""
    match clause:
        case Series(parts) | Choice(parts):
            return all(map(_is_plain, parts))
        case Noted(body):
            return _is_plain(body)
    return _bends(clause) and not isinstance(clause, May)


def _opens_with_a_verb(clause: Clause) -> bool:
    match clause:
        case Series(parts) | Choice(parts):
            return all(map(_opens_with_a_verb, parts))
        case By(_, body):
            return _bends(body)
        case Purchase(body, _) | Noted(body):
            return _opens_with_a_verb(body)
    return _bends(clause) and (not isinstance(clause, May) or _is_plain(clause.body))


def _reaches_on(clause: Clause) -> bool:
    return isinstance(clause, Purchase | May | By | Led | Noted)


def spoken(book: Phrasebook, clause: Clause, voice: Voice) -> str:
    match clause:
        case Deed():
            return _deed(book, clause.words, voice)
        case Fixed(words):
            return words
        case Series(parts):
            return _series(book, parts, voice)
        case Choice(parts):
            return _choice(book, parts, voice)
        case Purchase(price, goods):
            paid = spoken(book, price, voice._replace(is_last=False, is_a_price=True))
            if _is_plain(goods) and _bends(price):
                is_either = isinstance(goods, Choice) and len(_merged(book, goods.parts, "or")) > 1
                bought = spoken(book, goods, Voice("to", is_last=voice.is_last))
                return book.say("exchange", price=paid, steps=bought, is_either=is_either)
            lead = book.say("if_you_do", is_you=voice.mood in ("order", "you", "bare"))
            return f"{paid}. {sentence(spoken(book, Led(lead, goods), Voice())).rstrip('.')}"
        case May(body):
            return _may(book, body, voice)
        case By(who, body):
            return _by(book, who, body, voice)
        case Led():
            return _led(book, clause, voice)
        case Noted(body, only_if, notes):
            words = spoken(book, body, voice._replace(is_last=voice.is_last and not only_if))
            words = book.say("only_if", steps=words, what=only_if) if only_if else words
            more = " ".join(map(sentence, notes)).rstrip(".")
            if not more:
                return words
            return f"{words}. {more}" if voice.is_last else f"{words} ({more})"


def _deed(book: Phrasebook, words: str, voice: Voice) -> str:
    main, particle, tail = [*words.split("|", 2), "", ""][:3]
    verb, _, rest = main.partition(" ")
    forms = book.stage.say(f"play.steps.verbs.{verb}", otherwise=book.say("verb_forms", verb=verb))
    third, infinitive = forms.split()
    parts = {"verb": verb, "third": third, "infinitive": infinitive, "rest": rest, "particle": particle, "tail": tail}
    return book.say(f"moods.{voice.mood}", **parts, who=voice.who, is_led=voice.is_led, then=voice.then)


def _merged(book: Phrasebook, parts: tuple[Clause, ...], joint: str) -> list[Clause]:
    """Joins deeds that have the same verb, as in "gain 1 wood and 2 stone"."""
    runs: list[list[Clause]] = []
    for part in parts:
        last = runs[-1][-1] if runs else None
        if isinstance(part, Deed) and isinstance(last, Deed) and _share_a_verb(last, part):
            runs[-1].append(part)
        else:
            runs.append([part])
    merged: list[Clause] = []
    for first, *more in runs:
        if isinstance(first, Deed) and more:
            objects = [deed.words.partition(" ")[2] for deed in (first, *more) if isinstance(deed, Deed)]
            first = replace(first, words=f"{first.words.partition(' ')[0]} {book.listed(objects, joint)}", kind="list")
        merged.append(first)
    return merged


def _share_a_verb(one: Deed, other: Deed) -> bool:
    is_clear = not (one.is_open or other.is_open)
    return bool(one.kind) and one.kind == other.kind and is_clear and "|" not in one.words


def _following(voice: Voice) -> Voice:
    """Gives the voice of a later verb, whose subject has been said."""
    return voice._replace(who=voice.who if voice.mood in ("you", "they") else "", then=False)


def _series(book: Phrasebook, parts: tuple[Clause, ...], voice: Voice) -> str:
    merged = _merged(book, parts, "and")
    runs: list[list[str]] = [[]]
    for index, part in enumerate(merged):
        before = merged[index - 1] if index else None
        then = before is not None and not voice.is_a_price and _waits_for(part, before)
        own = _following(voice)._replace(then=then) if index else voice
        if isinstance(before, By) and voice.mood == "order":
            voice = own = own._replace(mood="you", who=book.say("players.subject", person="you"))
        is_last = index == len(merged) - 1
        words = spoken(book, part, own._replace(is_last=voice.is_last and is_last))
        if then:
            runs.append([])
        needs_an_end = _reaches_on(part) and not isinstance(part, By) and not is_last
        runs[-1].append(f"({words})" if needs_an_end else words)
    words, *later = map(book.listed, runs)
    for run in later:
        words = book.stage.say("play.then", one=words, other=run)
    return words


def _waits_for(clause: Clause, before: Clause) -> bool:
    if isinstance(clause, Deed) and isinstance(before, Deed):
        follows_a_list = before.kind == "list"
        is_mixed = bool(clause.kind) and clause.kind == before.kind
        return clause.then or follows_a_list or is_mixed or (before.then and clause.is_a_draw)
    return not isinstance(clause, By) and not isinstance(before, By)


def _choice(book: Phrasebook, parts: tuple[Clause, ...], voice: Voice) -> str:
    merged = _merged(book, parts, "or")
    is_simple = all(isinstance(part, Deed) for part in merged) and len(merged) in (1, len(parts))
    options = []
    for index, part in enumerate(merged if is_simple else parts):
        own = _following(voice) if index else voice
        options.append(spoken(book, part, own._replace(is_last=False)))
    if is_simple:
        return book.listed(options, "or")
    words, *others = options
    for other in others:
        words = book.say("or_else", one=words, other=other)
    return words


def _may(book: Phrasebook, body: Clause, voice: Voice) -> str:
    if isinstance(body, Purchase) and _is_plain(body.price) and not _is_plain(body.goods):
        return spoken(book, Purchase(May(body.price), body.goods), voice)
    who = book.say("players.subject", person="you") if voice.mood == "order" else voice.who
    if _is_plain(body):
        steps = spoken(book, body, Voice("bare", is_last=voice.is_last, is_a_price=voice.is_a_price))
        return book.say("may", who=who, steps=steps, is_led=voice.is_led, then=voice.then)
    first = body.body if isinstance(body, Noted) else body
    steps = spoken(book, body, Voice(is_last=voice.is_last))
    return book.say("may_do", who=who, steps=steps, is_an_order=isinstance(first, Fixed) and first.is_an_order)


def _by(book: Phrasebook, who: str, body: Clause, voice: Voice) -> str:
    if not who:
        return spoken(book, body, voice._replace(mood="you", who=book.say("players.subject", person="you")))
    if _bends(body):
        return spoken(book, body, voice._replace(mood="third", who=who))
    if isinstance(body, Led) and body.may_trail and isinstance(body.body, Deed) and not body.otherwise:
        return f"{_by(book, who, body.body, voice)} {body.lead}"
    they = Voice("they", book.say("players.subject", person="they"), is_last=voice.is_last)
    return f"{who}: {spoken(book, body, they)}"


def _led(book: Phrasebook, clause: Led, voice: Voice) -> str:
    def after(lead: str, body: Clause, *, is_last: bool) -> str:
        is_loose = clause.is_heading or not _opens_with_a_verb(body)
        steps = spoken(book, body, voice._replace(is_led=not is_loose, then=False, is_last=is_last))
        return book.say("led", lead=lead, steps=steps, is_loose=is_loose)

    if clause.otherwise is None:
        return after(clause.lead, clause.body, is_last=voice.is_last)
    first = after(clause.lead, clause.body, is_last=False)
    if isinstance(clause.body, Led):
        first = book.say("led", lead=clause.lead, steps=f"({spoken(book, clause.body, voice)})", is_loose=True)
    is_loose = not _opens_with_a_verb(clause.otherwise)
    steps = spoken(book, clause.otherwise, voice._replace(is_led=not is_loose, then=False))
    other = book.say("otherwise", steps=steps, is_loose=is_loose)
    return f"{first}. {sentence(other).rstrip('.')}" if voice.is_last else f"{first}; {other}"
