"""What a machine that has stopped asks of the players or of luck, or how its game has ended."""

from collections import Counter
from collections.abc import Callable, Iterable

from rules_engine.compiled.runtime import memory, pieces
from rules_engine.declared.host import Host
from rules_engine.declared.host.reader import Reader
from rules_engine.declared.rules import Rules
from rules_engine.declared.state import Answer, Question
from rules_engine.protocol import Chance, Decision, Finished

OUTCOMES = ("unfinished", "decided", "tied", "draw", "won", "lost", "stalled")
"""By their numbers in a machine."""


def _take_a_way(host: Host, index: int) -> None:
    host.m.choose(index)


def _bring(host: Host, value: int) -> None:
    m = host.m
    m.work[memory.ANSWER], m.work[memory.IS_ANSWERED] = value, 1
    m.run(m.game[memory.RESUME])


def lots(verb: str, items: Iterable[int], name: Callable[[int], object], answer: Callable[[int], Answer]) -> Question:
    """Items of one name are alike, and the first stands for them."""
    counts, answers = Counter[str](), dict[str, Answer]()
    for item in items:
        move = f"{verb} {name(item)}"
        counts[move] += 1
        if move not in answers:
            answers[move] = answer(item)
    return Question(Chance(tuple(counts), tuple(counts.values())), answers)


def drawing(host: Reader, verb: str, place: int, answer: Callable[[int], Answer]) -> Question:
    mixed = [piece for piece in host.pile(place) if not host.m.pinned[piece]]
    return lots(verb, sorted(mixed, key=host.names.__getitem__), host.names.__getitem__, answer)


def question_in(host: Host) -> Question:
    game = host.m.game
    if game[memory.STATUS] == memory.ASKS:
        answers = {text: Answer(_take_a_way, (index,)) for index, text in enumerate(host.ways)}
        return Question(Decision(game[memory.CHOOSER] - 1, tuple(answers)), answers)
    if game[memory.STATUS] == memory.OVER:
        scores = host.m.final[1 : 1 + game[memory.PLAYERS]]
        return Question(
            finished(host.rules, game[memory.ENDING], game[memory.OUTCOME], game[memory.WINNERS], scores), {}
        )
    if not game[memory.DRAWS_FROM]:
        return lots("roll", host.items(game[memory.ROLLS]), host.face, lambda face: Answer(_bring, (face,)))
    verb = "deal" if game[memory.MANNER] & pieces.VERB_BITS == pieces.DEAL else "draw"
    return drawing(host, verb, game[memory.DRAWS_FROM], lambda piece: Answer(_bring, (piece,)))


def finished(rules: Rules, number: int, outcome: int, winners: int, scores: Iterable[int]) -> Finished:
    ending = rules.program.writer.verdicts[number].ending
    reason = (ending.because or ending.when or "the rules end it").rstrip(".")
    seats = tuple(seat for seat in range(winners.bit_length()) if winners >> seat + 1 & 1)
    is_a_teams = outcome == memory.DECIDED and len(seats) > 1
    return Finished(OUTCOMES[outcome], reason, seats, tuple(scores) if has_scores(rules, number) else (), is_a_teams)


def has_scores(rules: Rules, number: int) -> bool:
    """The ending 0 is that of a game which stalls."""
    ending = rules.program.writer.verdicts[number].ending
    return number > 0 and bool(ending.most or ending.least or "score" in rules.used)
