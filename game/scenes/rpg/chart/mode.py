"""The chart's three pages: the river, one stop, and the page of remembrance."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from pygame import Surface

from game.campaign.progress import Leg
from game.content.library import Library
from game.plugins import game_of
from game.scenes.rpg.chart.view import ChartPicture, Keepsake, close_up, lit_picture, pin_for
from game.scenes.rpg.sim.chart import ChartStop, Trial
from game.scenes.rpg.sim.commands import Sail
from game.scenes.rpg.sim.quests import open_tasks
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.view.speech import task_words
from game.stage import Frame
from game.ui.controls import Controls
from game.ui.gestures import Gesture
from game.ui.interface import Interface
from game.ui.sheet import BORDER, Sheet, close_button
from game.ui.skin import ACCENT, FAINT
from game.ui.targets import Target
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import GAP, Button, Entry, Picture, Text, Widget

CLOSE_UP = (264, 104)
LOW_WINDOW = 480
"""Under this height the river takes all of it, with its buttons at the side, and a stop has no close-up."""


class ChartMode:
    def __init__(
        self,
        library: Library,
        ui: Interface,
        sim: RpgSimulation,
        send: Callable[[object], None],
        towards: str = "",
    ) -> None:
        """It opens at the stop `towards`, or else where the party is."""
        self._library, self._ui, self._send = library, ui, send
        self._chart, self._progress = chart, progress = sim.story.chart, sim.progress
        self._here = chart.stop_of(progress.place.map)
        self._tasks = open_tasks(sim.story, progress)
        self._picture = lit_picture(library, chart, progress)
        stops = chart.open_stops(progress)
        pins = [
            pin_for(library, stop, progress, self._marks(stop), partial(self._show_stop, stop))
            for stop in stops
        ]
        self._river = ChartPicture(ui, self._picture, pins)
        wanted = chart.stops.get(towards, self._here)
        self._pins = {stop.name: pin for stop, pin in zip(stops, pins, strict=True)}
        self._in_view = self._pins.get(wanted.name) if wanted else None
        self._viewport, self._beside = Viewport(1, LOW_WINDOW), Controls(ui, menu=False)
        self._main = self._river_sheet()
        self._page: Sheet | None = None
        self.closed = False
        ui.audio.play("rpg_objective")

    def resize(self, viewport: Viewport) -> None:
        """The stop that was last looked at stays in view."""
        self._viewport = viewport
        self._main = self._river_sheet()
        self._main.opens_at = self._in_view
        self._main.resize(viewport)
        if self._page:
            self._page.resize(viewport)

    def handle(self, gesture: Gesture) -> None:
        if self._page or not self._beside.handle(gesture):
            (self._page or self._main).handle(gesture)

    def tick(self, events: Sequence[Any]) -> None:
        pass

    def draw(self, screen: Surface, frame: Frame) -> None:
        self._river.animate(0.0 if self._ui.reduced_motion else frame.seconds)
        (self._page or self._main).draw(screen, frame.elapsed)
        if not self._page:
            self._beside.draw(screen)

    def targets(self) -> Sequence[Target]:
        return self._page.targets() if self._page else [*self._main.targets(), *self._beside.targets()]

    def back(self) -> bool:
        if not (self._page or self._main).back():
            self._close()
        return True

    @property
    def _low(self) -> bool:
        return self._viewport.height < LOW_WINDOW and not self._viewport.portrait

    def _river_sheet(self) -> Sheet:
        ui, width, footer = self._ui, self._picture.width + 2 * BORDER, self._footer()
        if not self._low:
            self._beside.set([])
            return Sheet(
                ui, ui.text(self._chart.title), [self._river], self._close, footer, width, dock="foot"
            )
        buttons, corner = [close_button(ui, self._close), *footer], self._viewport.pause_corner
        for row, button in enumerate(buttons, 1):
            button.icon_only, button.detail = True, ""
            button.place(corner.move(0, row * (TARGET + GAP)))
        self._beside.set(buttons)
        return Sheet(ui, "", [self._river], width=min(width, corner.left - 2 * GAP), dock="foot")

    def _close(self) -> None:
        self.closed = True

    def _close_page(self) -> None:
        self._page = None

    def _open_page(self, title: str, rows: Sequence[Widget], footer: Sequence[Widget] = ()) -> None:
        self._page = Sheet(self._ui, title, rows, self._close_page, footer, dock="foot")
        self._page.resize(self._viewport)

    def _footer(self) -> list[Button]:
        if not self._chart.memories:
            return []
        text, icon = self._ui.text, self._library.pictures.icon("chart_lantern")
        return [Button(text("chart.remembrance"), self._show_memories, "quiet", icon, self._memory_count())]

    def _memory_count(self) -> str:
        count = len(self._chart.remembered(self._progress))
        return self._ui.text("chart.count", count=count, total=len(self._chart.memories))

    def _marks(self, stop: ChartStop) -> list[str]:
        here = {quest.optional for quest, task in self._tasks if task.map in stop.maps}
        marks = {"chart_ferry": stop is self._here, "mark_quest": False in here, "mark_errand": True in here}
        return [mark for mark, shown in marks.items() if shown]

    def _show_stop(self, stop: ChartStop) -> None:
        library, text = self._library, self._ui.text
        self._in_view = self._pins[stop.name]
        rows: list[Widget] = [] if self._low else [Picture(close_up(self._picture, stop, CLOSE_UP))]
        rows += [Text(text(stop.about))] if stop.about else []
        tasks = [(quest, task) for quest, task in self._tasks if task.map in stop.maps]
        for quest, task in tasks:
            mark = library.pictures.icon("mark_errand" if quest.optional else "mark_quest")
            rows.append(
                Entry(mark, text(quest.title), task_words(library, task.objective, task, self._progress))
            )
        lands_first = bool(tasks) or not stop.trials
        footer: list[Widget] = []
        for trial in stop.trials:
            button = self._trial_button(stop, trial, primary=not (lands_first or trial.title))
            (rows if trial.title else footer).append(button)
            rows += self._medal_rows(trial)
        if stop.script:
            sail = partial(self._sail, Sail(stop.name))
            footer.append(Button(text("chart.sail"), sail, "primary" if lands_first else "plain"))
        self._open_page(text(stop.title), rows, footer)

    def _medal_rows(self, trial: Trial) -> list[Widget]:
        held = self._progress.medals_of(trial.leg)
        if self._progress.medal_count < trial.medals:
            need = self._ui.text("chart.locked", count=self._progress.medal_count, total=trial.medals)
            return [Text(need, FAINT)]
        return [
            Keepsake(
                self._library.pictures.icon("chart_medal" if medal in held else "chart_medal_empty"),
                words,
                medal in held,
            )
            for medal, words in _medals_on_offer(self._library, trial.leg).items()
        ]

    def _trial_button(self, stop: ChartStop, trial: Trial, primary: bool) -> Button:
        return Button(
            self._ui.text(trial.title or "chart.again"),
            partial(self._sail, Sail(stop.name, trial.leg.name)),
            "primary" if primary else "plain",
            enabled=self._progress.medal_count >= trial.medals,
        )

    def _sail(self, command: Sail) -> None:
        self._send(command)
        self._close()

    def _show_memories(self) -> None:
        text, icon = self._ui.text, self._library.pictures.icon
        remembered = self._chart.remembered(self._progress)
        rows: list[Widget] = [
            Text(text("chart.remembrance_about"), FAINT),
            Text(self._memory_count(), ACCENT),
        ]
        for memory in self._chart.memories:
            if memory in remembered:
                rows.append(Keepsake(icon("chart_lantern"), text(memory.line), True, text(memory.name)))
            else:
                rows.append(Keepsake(icon("chart_lantern_dark"), text(memory.hint or "chart.unfound"), False))
        self._open_page(text("chart.remembrance"), rows)


def _medals_on_offer(library: Library, leg: Leg) -> Mapping[str, str]:
    """Each scene judges its own medals, and says what they are."""
    return game_of(library).legs[leg.kind].medals(leg.name, library)
