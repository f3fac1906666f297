"""Words a summary of playtests: its findings, the text for a terminal, and the page."""

import json
from collections.abc import Iterator
from textwrap import shorten

from generator import html_reports
from generator.playtests.summary import Rating, Remark, Results, Spread, Summary, VersionRow, WinRow
from generator.source.diagnostics import counted, first_few, printable

_ENOUGH = 30
"""With fewer games, a win rate is not even known to within about 18 points either way."""
_MOST_CARDS, _MOST_LINES = 5, 12


def label(version: VersionRow) -> str:
    return f"{version['name']} {version['version']}".strip()


def findings(found: Summary) -> list[str]:
    """Says how little is known first. A difference is named only if so few games can show it."""
    versions = found["versions"]
    if not versions:
        return ["No playtest by people has been recorded yet.", *_left_out(found)]
    lines = [f"People have played {counted(found['playtests'], 'game')}, in {counted(len(versions), 'version')}."]
    most = max((results["games"] for version in versions for results in version["results"]), default=0)
    if most < _ENOUGH:
        lines.append("That is too few to judge balance by. Read the notes, and take the figures as anecdotes.")
    if not any(version["is_current"] for version in versions):
        lines.append(f"Nobody has played the project as it is now, version {found['version']}.")
    with_bots = sum(version["with_bots"] for version in versions)
    if with_bots:
        lines.append(f"Bots sat in at {counted(with_bots, 'game')}: the notes count, and the results do not.")
    lines += _left_out(found)
    for kind in ("unclear", "unfun"):
        marks = {card["card"]: sum(note["kind"] == kind for note in card["notes"]) for card in found["cards"]}
        worst = sorted(filter(marks.get, marks), key=lambda card: -marks[card])[:_MOST_CARDS]
        if worst:
            lines.append(f"Marked {kind}: {', '.join(f'{card} ({marks[card]}×)' for card in worst)}.")
    for version in versions:
        for results in version["results"]:
            where = f"In version {label(version)}, with {counted(results['players'], 'player')}"
            lines += [f"{where}, {line}" for line in _differences(results)]
    return lines


def _left_out(found: Summary) -> Iterator[str]:
    if found["trials"]:
        yield f"Left out: {counted(found['trials'], 'trial')} of your own."
    if found["bot_games"]:
        yield f"Left out: {counted(found['bot_games'], 'game')} among bots alone."


def _differences(results: Results) -> Iterator[str]:
    for row in results["wins"]:
        low, _ = row["interval"]
        if row["seat"] and low > 1 / results["players"]:
            yield f"{wins(row)}: more than a fair share, even for so few games."
    turns, bots = results["turns"], results["bots"]
    # One game in ten lies beyond a tenth by chance, and three of three do so once in a thousand.
    if turns and bots and bots["turns"] and turns["count"] >= 3:
        short, _, long = bots["turns"]
        if turns["least"] > long or turns["most"] < short:
            way = "longer" if turns["least"] > long else "shorter"
            yield f"all {turns['count']} games were {way} than nine in ten of the bots’ games."


def wins(row: WinRow) -> str:
    who = f"seat {row['seat']}" if row["seat"] else "the players"
    return f"{who} won {row['wins']:g} of {row['games']}"


def spread(values: Spread | None) -> str:
    if not values:
        return "–"
    if values["least"] == values["most"]:
        return f"{values['median']:g}"
    return f"{values['median']:g} ({values['least']:g} to {values['most']:g})"


def predicted(figures: tuple[float, float, float] | None) -> str:
    if not figures:
        return "–"
    low, middle, high = figures
    return spread({"count": 0, "least": low, "median": middle, "most": high})


def rating(marks: Rating | None) -> str:
    return f"{marks['mean']:.1f} of 5 ({counted(marks['count'], 'answer')})" if marks else "–"


def tally(counts: dict[str, int]) -> str:
    return ", ".join(f"{word} {count}" for word, count in counts.items()) or "–"


def interval(row: WinRow) -> str:
    return "{:.0%} to {:.0%}".format(*row["interval"])


def _results_lines(results: Results) -> Iterator[str]:
    bots = results["bots"]
    beside = f", beside {bots['games']} by the {bots['bot']} bot" if bots else ""
    yield f"{counted(results['players'], 'player')}: {counted(results['games'], 'finished game')}{beside}"
    for row in results["wins"]:
        by_bots = "" if row["bots"] is None else f"; bots {row['bots']:.0%}"
        yield f"  {wins(row)}, so anything from {interval(row)}{by_bots}"
    if results["minutes"]:
        yield f"  minutes: {spread(results['minutes'])}"
    for key in ("turns", "scores"):
        if results[key]:
            by_bots = f"; bots {predicted(bots[key])}" if bots and bots[key] else ""
            yield f"  {key}: {spread(results[key])}{by_bots}"


def _remark_line(remark: Remark) -> str:
    turn = f"turn {remark['turn']}" if remark["turn"] else ""
    about = remark["card"] or ", ".join(filter(None, [turn, shorten(remark["moment"], 60, placeholder=" …")]))
    who = f" ({remark['who']})" if remark["who"] else ""
    return ": ".join(filter(None, [remark["kind"], about, remark["text"]])) + who


def as_text(found: Summary) -> str:
    lines = list(found["findings"])
    for version in found["versions"]:
        now = ", as the project is now" if version["is_current"] else ""
        own = first_few([f"changed: {change}" for change in version["changes"] or ()], _MOST_LINES)
        own += [line for results in version["results"] for line in _results_lines(results)]
        answers = {"fun": rating(version["fun"]), "clear rules": rating(version["clarity"])}
        answers |= {"length": tally(version["length"]), "again": tally(version["again"])}
        own += [f"{question}: {answer}" for question, answer in answers.items() if answer != "–"]
        own += first_few([_remark_line(remark) for remark in version["remarks"]], _MOST_LINES)
        lines += ["", f"Version {label(version)}{now}: {counted(len(version['games']), 'game')}"]
        lines += [f"  {line}" for line in own]
    return "\n".join(map(printable, lines))


def report_files(found: Summary) -> dict[str, bytes]:
    filters = {one.__name__: one for one in (label, spread, predicted, rating, tally, interval)}
    page = html_reports.page("playtests.html", filters, title=found["title"], found=found)
    return {"report.html": page.encode(), "summary.json": json.dumps(found, indent=1).encode()}
