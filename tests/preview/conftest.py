import pytest
from preview.harness import deck_in
from simulation import toys


@pytest.fixture(scope="module", autouse=True)
def toy_games(tmp_path_factory):
    with toys.installed(tmp_path_factory.mktemp("toys")):
        yield


@pytest.fixture
def deck(tmp_path):
    return deck_in(tmp_path / "deck")


@pytest.fixture
def climb(tmp_path):
    return toys.project(tmp_path / "climb", "climb")


@pytest.fixture
def guess(tmp_path):
    return toys.project(tmp_path / "guess", "guess")
