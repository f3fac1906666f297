"""Makes the rulebook's pictures: examples that the engine plays, and the designer's own diagrams."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, cast

from pydantic import ValidationError

from generator.faces.drawing import Form
from generator.plugin import Element, PageRoom, Scene
from generator.project import Project
from generator.project.drawing.measuring import measured
from generator.project.drawing.renderer import FaceRenderer
from generator.project.drawing.tile_maps import deck_named, sample_map
from generator.project.options.manifest import Diagram, is_declared
from generator.project.replays.examples import Examples, by_name, mismatches
from generator.project.words import Wording
from generator.render.svg import svg_of
from generator.rulebook.figures import diagrams
from generator.rulebook.figures.callouts import crossed_out
from generator.rulebook.figures.labels import with_labels_placed
from generator.source.diagnostics import Failed, Place, Report, error, located, quoted, suggest
from generator.source.models import explain
from generator.source.values import Fields, follow, place_of
from generator.source.yaml.reading import read_yaml
from generator.system.file_names import FileNames
from rules_engine import Example, Played

_PNG_DPI = 150
_PNG_SIDE = 1100

if TYPE_CHECKING:
    from rules_engine.declared.game import DeclaredGame


class Figure(NamedTuple):
    form: Form
    caption: Sequence[tuple[int | None, str]]
    caption_at: str | None = None
    refusal: str = ""
    width: float | None = None


def _crossed_out(scene: Scene, move: str) -> Scene:
    x, y, width, height = scene.spots.get(move) or (0, 0, *scene.size)
    weight = max(min(width, height) / (10 if move in scene.spots else 22), max(scene.size) / 130)
    cross = cast("list[Element]", crossed_out((x, y, x + width, y + height), weight))
    return replace(scene, elements=[*scene.elements, *cross])


class Figures:
    def __init__(self, renderer: FaceRenderer, report: Report) -> None:
        self.renderer, self.report = renderer, report
        self.project = project = renderer.project
        self.book, self._is_declared = project.book, is_declared(project.manifest.game)
        self._played: dict[str, Figure] = {}
        self._drawn: dict[str, Figure] = {}
        self.typed: Mapping[str, Fields] = {}
        if project.engine and (self.book.states("examples") or project.folder.has(self.book.examples)):
            self.typed = by_name(read_yaml(project.folder, self.book.examples, report), report)
        elif self.book.states("examples"):
            report.warn(self.book.place_of("examples"), '"examples" changes nothing without "game"', "remove it")
        self.examples = Examples(project)
        self._renderers = {project: renderer}

    @property
    def shown(self) -> dict[str, Figure]:
        """Gives the figures by the names of their files. A diagram gives way to an example that has its name."""
        drawn = {f"{name} diagram" if name in self._played else name: own for name, own in self._drawn.items()}
        return drawn | self._played

    def played(self, name: str, room: PageRoom) -> Figure:
        actions = cast("DeclaredGame", self.project.game).named_actions if self._is_declared else {}
        if name not in self.typed and name not in actions:
            known = [*self.typed, *actions]
            hint = suggest(name, known) if known else "a figure needs a game and examples.yaml; try diagram()"
            raise error(None, f"there is no example {quoted(name)}", hint)
        if name not in self._played:
            project, played = self._play(name)
            plugin, stage, _ = project.required_engine
            if project not in self._renderers:
                self._renderers[project] = FaceRenderer(project)
            # What is measured is drawn by the book's own renderer, which then has those faces already.
            stage = replace(stage, room=room, measure=partial(measured, self._renderers[project]))
            if plugin.figure:
                try:
                    scene = plugin.figure(stage, played)
                except ValidationError as failure:
                    raise explain(failure, self._example(name).get("figure"), self._example(name).place) from None
                except Failed as failure:
                    raise located(failure, follow(self._example(name), ("figure",))) from None
                caption = scene.caption
            elif plugin.table:
                scene = plugin.table(stage, played.end, None)
                caption = list(enumerate(project.required_engine.told(played.events), 1))
            else:
                raise error(None, "the game draws no figures", 'give its Plugin a "table" or a "figure"')
            if played.refusal:
                scene = _crossed_out(scene, str(played.example.refused))
            form = with_labels_placed(self._renderers[project].scene(scene))
            self._played[name] = Figure(form, caption, scene.caption_at, self._reason(played), scene.print_width)
        return self._played[name]

    def _reason(self, played: Played) -> str:
        """Words why a move is refused. Engines refuse in English, so a project may have its own words."""
        key, words = f"refusals.{played.example.name}", self.project.words
        if played.refusal and key not in words.own and not words.language.lower().startswith("en"):
            message = f"the reason why {quoted(played.example.refused)} is refused prints in English"
            self.report.warn(Place(words.file), message, f"translate {quoted(played.refusal, 200)} under the key {key}")
        return played.refusal and words.say(key, otherwise=played.refusal)

    def set_up(self, players: int | None, room: PageRoom) -> Figure:
        if not self._is_declared:
            raise error(None, "only a game from game.yaml draws its own set-up", "use figure() or diagram()")
        plugin, stage, _ = self.project.required_engine
        count = players or stage.game.players[0]
        if count not in stage.game.players:
            raise error(None, f"the game is not for {count} players", 'see "players" in its rules')
        assert plugin.figure
        example = Example(name=f"set-up for {count}", players=count, figure={"show": "set-up"})
        stage = replace(stage, room=room, measure=partial(measured, self.renderer))
        scene = plugin.figure(stage, Played(example, stage.game.start(count), ()))
        form = with_labels_placed(self.renderer.scene(scene))
        self._drawn[example.name] = Figure(form, scene.caption, scene.caption_at, width=scene.print_width)
        return self._drawn[example.name]

    def _example(self, name: str) -> Fields:
        """Gives an action that has no example of its name one from seeded play, once the table has filled a little."""
        found = Fields(name=name, find={"action": name, "from_turn": "3"})
        found.place = place_of(name)
        return self.typed.get(name, found)

    def _play(self, name: str) -> tuple[Project, Played]:
        try:
            project, played = self.examples.play(self._example(name))
        except Failed as failure:
            raise located(failure, place_of(name)) from None
        self.report.add(mismatches(project, played, self._example(name)))
        return project, played

    def check_the_rest(self) -> None:
        """Plays the examples that no figure shows, as they still test the rules. One that needs modules has to wait."""
        for name, typed in self.typed.items():
            if name not in self._played and "modules" not in typed:
                with self.report.gather(place_of(name)):
                    self._play(name)

    def diagram(self, name: str) -> Figure:
        diagram = self.book.diagrams.get(name)
        if diagram is None:
            hint = suggest(name, self.book.diagrams) if self.book.diagrams else "define it under rulebook.diagrams"
            raise error(None, f"there is no diagram {quoted(name)}", hint)
        return self.drawn(name, diagram, self.project.words.wording)

    def drawn(self, name: str, diagram: Diagram, words: Callable[[Wording], str]) -> Figure:
        form, caption = diagrams.drawn(self.renderer, name, diagram, words, self.report)
        is_upright = bool(diagram.callouts) and form.size[0] < 1.3 * form.size[1]
        self._drawn[name] = Figure(with_labels_placed(form), caption, "beside" if is_upright else "below")
        return self._drawn[name]

    def sample_map(self, name: str, count: int, seed: int) -> Figure:
        laid = sample_map(deck_named(self.project, name), count, seed)
        if len(laid.tiles) < count:
            raise error(None, f"only {len(laid.tiles)} of {count} tiles could be laid", "ask for fewer")
        key = f"map {name} {count} {seed}"
        self._drawn[key] = Figure(self.renderer.drawing(*laid.drawn()), [])
        return self._drawn[key]

    def files(self) -> dict[str, bytes]:
        from generator.render.pixels import pixels, png  # It loads PDFium.

        names = FileNames()
        files: dict[str, bytes] = {}
        forms = [figure.form for figure in self.shown.values()]
        dpis = [min(_PNG_DPI, _PNG_SIDE * 25.4 / max(form.box)) for form in forms]
        for name, form, dpi, image in zip(self.shown, forms, dpis, pixels(forms, dpis), strict=True):
            stem = f"figures/{names(name)}"
            files |= {f"{stem}.svg": svg_of(form), f"{stem}.png": png(image, dpi)}
        return files
