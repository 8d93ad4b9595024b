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
from game.ui.gestures import Gesture
from game.ui.interface import Interface
from game.ui.sheet import BORDER, Sheet
from game.ui.skin import ACCENT, FAINT
from game.ui.targets import Target
from game.ui.viewport import Viewport
from game.ui.widgets import Button, Entry, Picture, Text, Widget

CLOSE_UP = (264, 104)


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
        self._first_pin = pins[stops.index(wanted)] if wanted in stops else None
        self._viewport: Viewport | None = None
        width = self._picture.width + 2 * BORDER
        self._main = Sheet(
            ui, ui.text(chart.title), [self._river], self._close, self._footer(), width, dock="foot"
        )
        self._sheet = self._main
        self.closed = False
        ui.audio.play("rpg_objective")

    def resize(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._sheet.resize(viewport)
        if self._first_pin:
            self._main.centre_on(self._first_pin)
            self._first_pin = None

    def handle(self, gesture: Gesture) -> None:
        self._sheet.handle(gesture)

    def tick(self, events: Sequence[Any]) -> None:
        pass

    def draw(self, screen: Surface, frame: Frame) -> None:
        self._river.animate(0.0 if self._ui.reduced_motion else frame.seconds)
        self._sheet.draw(screen, frame.elapsed)

    def targets(self) -> Sequence[Target]:
        return self._sheet.targets()

    def back(self) -> bool:
        return self._sheet.back()

    def _close(self) -> None:
        self.closed = True

    def _turn_to(self, sheet: Sheet) -> None:
        self._sheet = sheet
        if self._viewport:
            sheet.resize(self._viewport)

    def _open_page(self, title: str, rows: Sequence[Widget], footer: Sequence[Widget] = ()) -> None:
        self._turn_to(Sheet(self._ui, title, rows, partial(self._turn_to, self._main), footer, dock="foot"))

    def _footer(self) -> list[Widget]:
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
        rows: list[Widget] = [Picture(close_up(self._picture, stop, CLOSE_UP))]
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
            rows += [Text(text(trial.title), ACCENT)] if trial.title else []
            rows += self._medal_rows(trial)
            footer.append(self._trial_button(stop, trial, primary=not (lands_first or trial.title)))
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
