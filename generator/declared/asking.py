"""Words what a state asks of the player who is to move."""

from generator.declared.event_words import verdict
from generator.declared.telling import action_name, game_at, listed, name, seat_name, text
from generator.plugin import Stage
from rules_engine import Chance, Finished
from rules_engine.compiled.steps.game import DECLINE
from rules_engine.declared.state import State
from rules_engine.language.steps import Action


def _asked(stage: Stage, action: Action) -> str:
    if action.says:
        words = text(stage, action.says).partition(". ")[0].rstrip(".")
        return words[:1].lower() + words[1:]
    if action.is_a_pick:
        return stage.say("play.asks.only_a_pick", name=name(stage, action.name))
    typed = {pick: source for pick, source in action.picks.items() if not pick.startswith("_")}
    picks = [stage.say("play.asks.pick", name=name(stage, pick)) for pick in typed]
    verb = action_name(stage, action.name)
    # A lone pick of pieces reads as the verb's object: "play a card", but not "attack a rival and a card".
    zones = game_at(stage).rules.zones
    is_object = len(typed) == 1 and all(str(one) in zones and not zones[str(one)].is_board for one in typed.values())
    return stage.say("play.asks.action", action=verb, what=listed(stage, picks), is_object=is_object)


def ask(stage: Stage, state: State) -> str:
    game = game_at(stage)
    pending = game.pending(state)
    if isinstance(pending, Finished):
        return verdict(stage, pending)
    if isinstance(pending, Chance):
        return stage.say("play.asks.luck")
    options = game.options(state)
    if not options:
        return stage.say("play.asks.free")
    words = []
    for option in options:
        if option.action and any(f"{move} ".startswith(f"{option.word} ") for move in pending.moves):
            words.append(stage.say(f"asks.{option.action.name}", otherwise=_asked(stage, option.action)))
    if DECLINE in pending.moves and not any(option.word == DECLINE for option in options):
        words.append(stage.say("play.asks.decline"))
    joints = [",", *(listed(stage, ["|", "|"], word).strip("|") for word in ("and", "or"))]
    if any(joint in one for one in words for joint in joints):
        # Commas and an "or" alone would not show where one choice ends.
        words = ["; ".join(words[:-1]) + ";", words[-1]] if words[1:] else words
    return stage.say("play.asks.choice", who=seat_name(stage, pending.seat), what=listed(stage, words, "or"))
