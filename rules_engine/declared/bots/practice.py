"""A bot learns a game by playing against itself, and then finds out how much thought the game repays.

All budgets are in work, of which a core does about 300 million a second, so every machine learns the same lesson.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

import numpy as np

from rules_engine.compiled.runtime import memory, noting, valuing
from rules_engine.compiled.runtime.search import UNIT
from rules_engine.compiled.runtime.thinking import BY_FORESIGHT, BY_LOOKS, BY_PLAY_OUTS, THROUGH_LOSSES, WITH_CARE
from rules_engine.declared.bots.arena import Numbers
from rules_engine.declared.bots.lessons import Lesson, Mind, first_lesson
from rules_engine.declared.bots.series import Rows, Series, Table

_WORK, _FEWEST_GAMES, _MOST_GAMES = 1_500_000_000, 500, 8_000
STRONG_THOUGHT = 30_000_000
_SEED = 20_240_229
_LONGEST = 3_000
_FIRST_GAMES, _FIRST_WORK = 200, 30_000_000
_FEWEST_ROUNDS = 4
# Each has its share of the practice, the random moves in 1,024, and the rate of learning in 65,536ths.
_STAGES = [(0.1, 1024, 4000), (0.15, 200, 6000), (0.2, 80, 4000), (0.2, 40, 2500), (0.2, 30, 1200), (0.15, 20, 400)]
_REFRESHER, _REFRESHER_SHARE = _STAGES[-3:], 0.2
_A_MATCH, _MOST_OF_A_MATCH = 200_000_000, 1_200
_GLANCES = 5
_WAVERING, _WAVERING_IN_POINTS = UNIT // 6, UNIT // 12
_LONG_TURNS, _VERY_LONG_TURNS = 1.2, 2.5
_DEAREST_GAME = 6_000_000
_MOST_PLAY_OUTS, _WITHOUT_PIECES = 60, 5


def practised(series: Series) -> Lesson:
    """The machine should be compiled: this takes a hundred times as long as Python."""
    lesson = _at_the_start(series)
    if not any(_ever_ends(series, lesson, mind) for mind in (Mind(), Mind(BY_LOOKS))):
        return first_lesson(series.arena.host)
    if series.game.rules.program.standing and _cost(series, lesson, Mind(BY_LOOKS)).work > _WORK // _FEWEST_GAMES:
        # So few games would teach mostly their luck, and spoil what the designer knows.
        return _with_minds(series, lesson.trusting())
    for stage, (share, whim, rate) in enumerate(_STAGES):
        lesson = _after_a_stage(series, lesson, Mind(BY_LOOKS, whim=whim), rate, share, stage)
    return _with_minds(series, lesson)


def refreshed(series: Series, lesson: Lesson) -> Lesson:
    """The lesson for a version of a game that differs only in its numbers. It keeps its minds."""
    for stage, (share, whim, rate) in enumerate(_REFRESHER, len(_STAGES)):
        lesson = _after_a_stage(series, lesson, Mind(BY_LOOKS, whim=whim), rate, share * _REFRESHER_SHARE, stage)
    return lesson


def for_long_turns(series: Series, lesson: Lesson) -> Lesson:
    """The first move of a long turn shows nothing of its worth, so the bot must play the turn through."""
    if series.choices_a_turn() <= _VERY_LONG_TURNS:
        return lesson
    thorough = lesson._replace(usual=lesson.usual._replace(finishes=THROUGH_LOSSES, glances=0))
    return thorough.trusting() if series.game.rules.program.standing else thorough


def _within(
    series: Series, tables: Sequence[Table], seed: int, work: float, most: float
) -> Iterator[tuple[Table, Rows]]:
    """Plays at each table in turn, until the work or the games are used up. The own seat goes round."""
    games, spent, size = 0, 0, 1
    for turn, table in enumerate(cycle(tables), 1):
        numbers = np.arange(games, games + size)
        rows = series.play(table, _SEED + seed, numbers, numbers % table.players)
        yield table, rows
        games, spent = games + size, spent + rows.work
        if (spent >= work or games >= most) and turn >= len(tables):
            return
        size = max(min(int(work * games / spent), int(most)) // (8 * len(tables)), 1)


def _at_the_start(series: Series) -> Lesson:
    """Random games show how long the game is, and how far apart its points lie."""
    tables = [Table(players, longest=_LONGEST) for players in series.game.players]
    played = list(_within(series, tables, -1, _FIRST_WORK, _FIRST_GAMES))
    squares = [lead * lead for _, rows in played for lead in _leads(series, rows)]
    spread = max(math.isqrt(sum(squares) // len(squares)), 1)
    lesson = first_lesson(series.arena.host, spread)
    settings = list(lesson.settings)
    settings[valuing.GOES_BY_ROUNDS] = int(np.concatenate([rows.rounds for _, rows in played]).mean() >= _FEWEST_ROUNDS)
    return _with_lengths(lesson._replace(settings=tuple(settings), keenness=(0,) * len(lesson.keenness)), played)


def _ever_ends(series: Series, lesson: Lesson, mind: Mind) -> bool:
    table = Table(series.game.players[-1], mind, mind, lesson, longest=_LONGEST)
    return any(rows.outcome.any() for _, rows in _within(series, [table], -1, _FIRST_WORK, _FIRST_GAMES))


def _leads(series: Series, rows: Rows) -> list[int]:
    """Of the first seat, over the mean of the others. With no rivals it is that over the mean game."""
    scores = rows.scores
    if scores.shape[1] == 1 or series.m.IS_COOPERATIVE:
        return [score - int(scores.sum()) // scores.size for score in scores[:, 0].tolist()]
    return [row[0] - sum(row[1:]) // len(row[1:]) for row in scores.tolist()]


def _with_lengths(lesson: Lesson, played: Sequence[tuple[Table, Rows]]) -> Lesson:
    settings = list(lesson.settings)
    for players in {table.players for table, _ in played}:
        own = [rows for table, rows in played if table.players == players]
        clocks = np.concatenate([rows.rounds if settings[valuing.GOES_BY_ROUNDS] else rows.turns for rows in own])
        settings[valuing.LENGTHS + players] = max(int(np.sort(clocks)[3 * len(clocks) // 4]) - 1, 1)
    return lesson._replace(settings=tuple(settings))


def _after_a_stage(series: Series, lesson: Lesson, mind: Mind, rate: int, share: float, stage: int) -> Lesson:
    tables = [Table(players, mind, mind, lesson, rate=rate, longest=_LONGEST) for players in series.game.players]
    played = list(_within(series, tables, stage, _WORK * share, _MOST_GAMES * share))
    games = lesson.games + sum(len(rows.turns) for _, rows in played)
    return _with_lengths(lesson._replace(weights=tuple(series.arena.get("weights").tolist()), games=games), played)


def _with_minds(series: Series, lesson: Lesson) -> Lesson:
    """The usual mind takes on each dearer habit that wins it more games."""
    usual = Mind(BY_LOOKS)
    cost = _cost(series, lesson, usual)
    if cost.moves == cost.decisions:
        # With no luck, bots that never waver would play one game over and over, and its winner would seem sure.
        usual = usual._replace(wavers=_WAVERING_IN_POINTS if any(series.m.ending_signs) else _WAVERING)
    habits = [Mind(glances=_GLANCES * cost.work // cost.decisions)]
    if cost.decisions > cost.turns * _LONG_TURNS:
        habits.insert(0, Mind(finishes=WITH_CARE))
    for habit in habits:
        dearer = usual._replace(glances=habit.glances, finishes=habit.finishes or usual.finishes)
        if _cost(series, lesson, dearer).work < _DEAREST_GAME:
            usual = dearer if _edge(series, lesson, dearer, usual) > 0 else usual
        elif habit.finishes:
            usual = for_long_turns(series, lesson._replace(usual=usual)).usual  # No match can be afforded.
    strong = usual._replace(style=BY_FORESIGHT, glances=habits[-1].glances)
    thought = min(_DEAREST_GAME // cost.decisions, _MOST_PLAY_OUTS * _cost(series, lesson, Mind()).work)
    playing_out = Mind(BY_PLAY_OUTS, thought=thought)
    if _cost(series, lesson, playing_out).work > 2 * _DEAREST_GAME:
        strong = strong if any(series.m.ending_signs) else playing_out
    else:
        edge = _edge(series, lesson, playing_out, usual)
        strong = strong if edge < 0 else playing_out
        if edge > 0:
            # Where no piece is picked, a report plays few extra games, so each may take longer.
            usual = playing_out if series.m.USED_SORTS else playing_out._replace(thought=thought * _WITHOUT_PIECES)
    work = _cost(series, lesson, usual).work
    return lesson._replace(usual=usual, strong=strong._replace(thought=STRONG_THOUGHT), work=work)


class _Cost(NamedTuple):
    """Of a mean game."""

    work: int
    decisions: int
    turns: int
    moves: int


def _cost(series: Series, lesson: Lesson, mind: Mind) -> _Cost:
    table = Table(series.game.players[-1], mind, mind, lesson, longest=_LONGEST)
    played = [rows for _, rows in _within(series, [table], -2, _FIRST_WORK, _FIRST_GAMES)]
    sums = [(rows.work, rows.totals[:, 0, noting.TIMES].sum(), rows.turns.sum(), rows.moves.sum()) for rows in played]
    games = sum(len(rows.turns) for rows in played)
    return _Cost._make(max(int(sum(column)) // games, 1) for column in zip(*sums, strict=True))


def _edge(series: Series, lesson: Lesson, mind: Mind, usual: Mind) -> int:
    """Is 1 if the mind clearly beats the usual one, -1 if it clearly loses, and else 0."""
    players = min(max(series.game.players[0], 2), series.game.players[-1])
    has_rivals = players > 1 and not series.m.IS_COOPERATIVE
    table = Table(players, mind, usual if has_rivals else mind, lesson, longest=_LONGEST)
    ahead = behind = games = 0
    for _, rows in _within(series, [table], -3, _A_MATCH, _MOST_OF_A_MATCH):
        numbers = np.arange(games, games + len(rows.turns))
        twins = series.play(table._replace(own=usual, others=usual), _SEED - 3, numbers, numbers % players)
        own, other = (_results(series, one, numbers % players, has_rivals=has_rivals) for one in (rows, twins))
        ahead, behind, games = ahead + int((own > other).sum()), behind + int((own < other).sum()), games + len(own)
    is_clear = (ahead - behind) ** 2 > 4 * (ahead + behind) and abs(ahead - behind) * 30 > games
    return (1 if ahead > behind else -1) if is_clear else 0


def _results(series: Series, rows: Rows, seats: Numbers, *, has_rivals: bool) -> Numbers:
    """By game, a number that is higher for a better result of the seat."""
    has_won = rows.winners >> seats + 1 & 1
    if has_rivals:
        is_shared = (rows.outcome == memory.TIED) | (rows.winners == 0)
        return np.where(is_shared, has_won | (rows.winners == 0), 2 * has_won)
    points: Numbers = np.array(series.m.ending_signs)[rows.ending] * rows.scores[:, 0]
    return np.where(has_won, 2 * memory.LARGEST + points, points)
