"""docs/last-fairy-tale.md names what the engine accepts."""

from itertools import chain

import pytest
import yaml
from forest.helpers import PROJECT, forest
from support import ROOT

from rules_engine.games.forest import MODULES, Tile
from rules_engine.games.forest.content.library import BUILT_IN
from rules_engine.games.forest.content.models import Rules
from rules_engine.games.forest.positions import Placed, Position, Seated

MANUAL = (ROOT / "docs" / "last-fairy-tale.md").read_text("utf-8")


def test_every_accepted_name_is_documented():
    fields = [name for model in (Tile, Position, Placed, Seated) for name in model.model_fields]
    names = (
        *chain(*map(BUILT_IN.named, ("symbol", "special", "power"))),
        *MODULES,
        *fields,
        *forest().summary(forest().start(1)),
    )
    assert [name for name in names if f"`{name}`" not in MANUAL] == []


def test_rules_yaml_states_every_number():
    assert yaml.safe_load((PROJECT / "rules.yaml").read_text()).keys() == Rules.model_fields.keys()


def test_a_number_that_is_left_out_is_the_bundled_one():
    assert Rules(**yaml.safe_load((PROJECT / "rules.yaml").read_text())) == Rules()


@pytest.mark.parametrize("name", forest().bots())
def test_each_bot_is_in_the_page_on_balance(name):
    assert f"`{name}`" in (ROOT / "docs" / "balance.md").read_text("utf-8")
