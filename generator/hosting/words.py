"""What a seat and a free table say, in the project's language."""

import re

from generator.play.hints import phrases
from generator.project import Project
from generator.source.diagnostics import Report


class SeatWords:
    """Fills in a phrase when it is called. Raises Failed if the project's own words have an error."""

    def __init__(self, project: Project) -> None:
        report = Report()
        self.phrases = phrases(project, "seat", report)
        report.stop_if_failed()

    def __call__(self, key: str, **blanks: object) -> str:
        return re.sub(r"\{(\w+)\}", lambda blank: str(blanks.get(blank[1], blank[0])), self.phrases[key])
