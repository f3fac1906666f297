import pytest
from preview.harness import deck_in
from simulation.conftest import climb, guess, toy_games

__all__ = ["climb", "guess", "toy_games"]


@pytest.fixture
def deck(tmp_path):
    return deck_in(tmp_path / "deck")
