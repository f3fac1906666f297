"""punchboard play"""

import random
from argparse import ArgumentParser, Namespace
from pathlib import Path

from generator.commands import common
from generator.play.match import HUMAN, Match
from generator.play.seats import check_bot, check_players
from generator.play.terminal import Terminal
from generator.project import load
from generator.project.replays import transcripts
from generator.source.diagnostics import UsageError, error, printable, quoted
from generator.source.faults import as_problems
from rules_engine import IllegalMove


def arguments(parser: ArgumentParser) -> None:
    common.project_arguments(parser)
    add = parser.add_argument
    add("--players", type=common.whole(1, 99), metavar="N", help="how many (default: the fewest)")
    add("--seats", metavar="WHO,WHO", help='"human" or a bot for each seat (default: you, then heuristic bots)')
    add("--seed", type=common.SEED, metavar="N", help="the same seed and moves give the same game (default: any)")
    add("--pick-luck", action="store_true", help="choose the dice and the draws yourself")
    add("--transcript", type=Path, metavar="FILE", help="step through this game, or go on from any point of it")


def run(given: Namespace) -> int:
    moves, players, choices = transcripts.Transcript([], None, common.choices(given))
    if given.transcript:
        moves, players, choices = transcripts.read_for(given.project, given.transcript, choices)
    project = load(given.project, choices)
    seats = [name.strip() for name in given.seats.split(",")] if given.seats else []
    players = players or given.players or max(len(seats), project.game.players[0])
    if len(seats) > players or given.players not in (None, players):
        raise UsageError(f"--seats, --players and --transcript disagree; there are {players} players")
    check_players(project.game, players)
    for name in set(seats) - {HUMAN}:
        check_bot(project.game, name)
    if not seats and not moves:
        seats = [HUMAN]
    seats += ["heuristic"] * (players - len(seats))
    seed = random.randrange(1_000_000) if given.seed is None else given.seed
    match = Match(project, seats, seed)
    try:
        match.follow(moves)
    except IllegalMove as refusal:
        move = moves[len(match.entries)]
        hint = "play it in the version of the game that it was made with"
        raise error(move.place, f"{quoted(move)} is not allowed: {refusal}", hint) from None
    match.follow([])
    print(printable(f"{project.title}, seed {seed}. Type :help for help."))
    with as_problems():
        Terminal(match, moves, picks_luck=given.pick_luck).run()
    return 0
