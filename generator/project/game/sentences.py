"""Fills in the templates among the sentences of game.yaml, before the rules or anyone else quotes them."""

from collections.abc import Mapping

from generator.project.words import Words
from generator.source.diagnostics import Report
from generator.source.templates.template import is_template
from generator.source.values import Fields, Items, Value, place_of, text_at

_SENTENCES = ("says", "say", "because")


def with_sentences_filled(typed: Value, words: Words, report: Report) -> Value:
    """Fills in the rules' sentences. One that is a template is translated under `texts` with its braces."""

    def filled(value: Value, *, is_a_sentence: bool, has_values: bool) -> Value:
        copy: Fields | Items
        if isinstance(value, Mapping):
            copy = Fields()
            for key, inner in value.items():
                is_one = key in _SENTENCES or (is_a_sentence and key == "text")
                # The "says" in a step such as steal(n) sees n, so it is filled in wherever that step is used.
                waits = has_values and key == "says"
                copy[key] = inner if waits else filled(inner, is_a_sentence=is_one, has_values=has_values or "(" in key)
        elif isinstance(value, list):
            copy = Items(filled(item, is_a_sentence=is_a_sentence, has_values=has_values) for item in value)
        else:
            if is_a_sentence and isinstance(value, str) and is_template(value):
                with report.gather(place_of(value)):
                    return text_at(words.wording(words.own.get(f"texts.{value}", value)), place_of(value))
            return value
        copy.place = place_of(value)
        return copy

    return filled(typed, is_a_sentence=False, has_values=False)
