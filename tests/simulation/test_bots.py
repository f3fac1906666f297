from collections import Counter
from random import Random

from simulation import toys
from support import run

from generator.project import load
from rules_engine import Chance, Game
from rules_engine.bots import Search, bots_of
from rules_engine.play import Dice, play


def rate(project, *words):
    return run("simulate", project, "--json", "--jobs", 1, *words).json


def test_no_bot_sees_a_hidden_card(guess):
    # A guess is right one time in four, so a coin is worth more. A bot that peeked would always guess.
    game = load(guess).game
    for name, bot in bots_of(game).items():
        events = [e for seed in range(40) for step in play(game, game.start(2), [bot] * 2, seed) for e in step.events]
        assert Counter(event.data["source"] for event in events)["guesses"] < 32, name


def test_a_bots_move_does_not_depend_on_what_it_cannot_see(guess):
    game = load(guess).game
    for bot in bots_of(game).values():
        states = [toys.Hands((0, 0), ("moss", hidden)) for hidden in game.cards]
        assert len({next(play(game, state, [bot] * 2, 5)).move for state in states}) == 1


def test_what_a_bot_draws_from_its_generator_does_not_move_the_dice(climb):
    def fidget(state, decision, rng):
        rng.getrandbits(999)
        return "leap"

    game = load(climb).game
    calm, fidgety = (list(play(game, game.start(1), [bot], 3)) for bot in (game.bots()["heuristic"], fidget))
    assert calm == fidgety


def test_rolls_do_not_depend_on_how_much_was_drawn():
    roll, draw = Chance([f"roll {n}" for n in range(1, 7)]), Chance(["draw a", "draw b"])
    plain, mixed = Dice(1), Dice(1)
    assert [plain(roll) for _ in range(20)] == [(mixed(draw), mixed(roll))[1] for _ in range(20)]


def test_search_takes_the_sure_win_and_gambles_when_it_must(climb):
    game = load(climb).game
    for height, best in ((4, "walk"), (2, "leap")):
        state = toys.Slope(1, ("hen",), height, day=4)
        assert {Search(game, 300)(state, game.pending(state), Random(seed)) for seed in range(5)} == {best}


def test_search_beats_random_with_only_the_three_methods(climb):
    game = load(climb).game

    class Bare(Game):
        start, pending, apply = game.start, game.pending, game.apply

    bare = Bare()
    wins = {
        name: sum(list(play(bare, bare.start(1), [bot], seed))[-1].state.height >= 5 for seed in range(100))
        for name, bot in bots_of(bare).items()
    }
    assert wins["search"] > 1.5 * wins["random"]


def test_a_game_with_no_heuristic_gets_one_that_takes_points(guess):
    found = rate(guess, "--games", 400, "--players", 2, "--bot", "heuristic", "--against", "random")
    assert found["win_rate_interval"][0] > 0.5


def test_the_games_own_bots_go_by_name(climb):
    assert rate(climb, "--games", 20, "--bot", "walker", "--set", "goal=4")["win_rate"] == 1
    assert rate(climb, "--games", 20, "--bot", "walker", "--set", "goal=5")["win_rate"] == 0
