"""The plug-in for rules from data: words, a picture of the table and figures, with no code from the designer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

from generator.declared.anchors import Anchors
from generator.declared.asking import ask
from generator.declared.event_words import tell
from generator.declared.figures import figure
from generator.declared.setting_out import set_out
from generator.declared.summary import RulesSummary
from generator.declared.summary.phrasebook import Phrasebook
from generator.declared.table import table, watch
from generator.declared.telling import game_at, line_of, seat_name
from generator.plugin import Plugin, Stage
from generator.set_out import SetOut
from generator.source.diagnostics import Failed, error, located, quoted
from generator.system.cache import remembered
from rules_engine.declared.game import BrokenRule, DeclaredGame
from rules_engine.declared.trial import game_of, with_transcript
from rules_engine.language.game_file import Content


@dataclass(frozen=True, kw_only=True)
class _PluginThatSetsOut(Plugin):
    set_out: Callable[[Stage, int, int], SetOut]
    check: Callable[[Stage], None]


def _game(content: Content) -> DeclaredGame:
    def failure(broken: BrokenRule) -> Exception:
        finding = with_transcript(broken)
        return error(line_of(content, finding.path), finding.message, finding.hint)

    return game_of(content, failure, remembered)


def _check(stage: Stage) -> None:
    """Raises Failed for an event that has no words, a look that does not exist, or a zone that has no place."""
    game = game_at(stage)
    for step in game.rules.script.every_step:
        event = step.given.get("#event") or step.given.get("event")
        if step.verb == "tell" and not _has_words(stage, f"events.{event}"):
            hint = f'add "events: {{{event}: its sentence}}" to {stage.say("play.steps.file")}'
            raise error(line_of(game.content, step.path), f"there are no words for the event {quoted(event)}", hint)
    file = game.rules.file
    for key in file.picture.model_fields_set & {"colours", "font"}:
        looks = [{"font": file.picture.font}] if key == "font" else [{"colour": one} for one in file.picture.colours]
        try:
            stage.measure([{"text": {"value": "1", **look}} for look in looks], (10, 10))
        except Failed as failure:
            raise located(failure, line_of(game.content, ("game", "picture", key))) from None
    counters = (given.on or given.marker for given in file.counters.values())
    if file.picture.mat or any(given.on for given in file.zones.values()) or any(counters):
        for players in game.players:
            Anchors(stage, players)


def _has_words(stage: Stage, key: str) -> bool:
    try:
        return stage.say(key, otherwise=key) != key
    except Failed:
        return True  # The phrase asks for its values.


def _names(stage: Stage) -> Mapping[str, object]:
    @cache
    def book(icons: bool) -> Phrasebook:
        return Phrasebook(stage, icons=icons)

    def in_words(effect: object, icons: bool = False, otherwise: object = "") -> str:
        return RulesSummary(book(bool(icons)), otherwise=str(otherwise)).effect(effect)

    def summary(part: object = "turn", icons: bool = False, brief: bool = False, otherwise: object = "") -> list[str]:
        return RulesSummary(book(bool(icons)), is_brief=bool(brief), otherwise=str(otherwise)).part(str(part))

    return {"in_words": in_words, "summary": summary}


plugin = _PluginThatSetsOut(
    content=Content,
    game=_game,
    table=table,
    figure=figure,
    tell=tell,
    ask=ask,
    seat=seat_name,
    watch=watch,
    names=_names,
    set_out=set_out,
    check=_check,
)
