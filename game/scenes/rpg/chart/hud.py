"""The chart on the map's screen: its button, and word of each lantern remembered."""

from collections.abc import Callable
from math import sin

from pygame import Rect, Surface

from game.content.library import Library
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.view.hud import BAG_SIZE
from game.ui.controls import Controls
from game.ui.interface import Interface
from game.ui.widgets import Button


class ChartHud:
    def __init__(
        self, library: Library, ui: Interface, sim: RpgSimulation, open_chart: Callable[[], None]
    ) -> None:
        self._library, self._ui, self._sim = library, ui, sim
        self._button = Button(ui.text("chart.open"), open_chart, "quiet", icon_only=True, key="chart")
        self.controls = Controls(ui, menu=False)
        self._shown = self._available = False
        self._known = sim.progress
        self._remembered = sim.story.chart.remembered(sim.progress)
        self._follow_story()
        self.tick()

    def resize(self, safe: Rect) -> None:
        self._button.place(Rect(safe.left, safe.bottom - BAG_SIZE, BAG_SIZE, BAG_SIZE))

    def tick(self) -> None:
        sim = self._sim
        if sim.progress is not self._known and not sim.runner:
            self._follow_story()
        # A puzzle's own buttons take this corner.
        if (shown := self._available and not sim.loaded_map.board_here()) != self._shown:
            self._shown, self._button.icon = shown, self._library.pictures.icon("chart_button")
            self.controls.set([self._button] if shown else [])

    def draw(self, screen: Surface, leads_on: bool, seconds: float) -> None:
        """It wears the objective's mark when that is the way to it."""
        self.controls.draw(screen)
        if leads_on and self._shown:
            mark, (x, y) = self._library.pictures.icon("mark_quest"), self._button.rect.midtop
            screen.blit(mark, mark.get_rect(midbottom=(x, y - 4 + round(1.6 * sin(seconds * 5)) * 2)))

    def _follow_story(self) -> None:
        chart, text = self._sim.story.chart, self._ui.text
        self._known = progress = self._sim.progress
        self._available = bool(chart.open_stops(progress))
        before, self._remembered = self._remembered, chart.remembered(progress)
        count, total = len(self._remembered), len(chart.memories)
        for memory in self._remembered:
            if memory not in before:
                self._ui.toast(text("chart.remembered", name=text(memory.name), count=count, total=total))
