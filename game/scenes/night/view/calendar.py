"""The last four weeks of daily runs."""

from collections.abc import Mapping
from dataclasses import dataclass

from pygame import Rect, Surface

from game.scenes.night.sim.logbook import day_before
from game.ui.interface import Interface
from game.ui.skin import FAINT
from game.ui.widgets import Widget

WEEK, WEEKS, CELL, SPACING = 7, 4, 32, 4


@dataclass(eq=False)
class Calendar(Widget):
    """A day that was played is lit, and shows its score. Today is the last."""

    scores: Mapping[str, int]
    today: int

    def height(self, ui: Interface, width: int) -> int:
        return WEEKS * (CELL + SPACING) - SPACING

    def draw(self, screen: Surface, ui: Interface) -> None:
        step, day = (self.rect.width + SPACING) // WEEK, self.today
        for place in reversed(range(WEEK * WEEKS)):
            row, column = divmod(place, WEEK)
            cell = Rect(
                self.rect.x + column * step, self.rect.y + row * (CELL + SPACING), step - SPACING, CELL
            )
            score = self.scores.get(str(day))
            ui.skin.box(screen, "well" if score is None else "primary_down", cell)
            shown, ink = (day % 100, FAINT) if score is None else (score, "primary_text")
            ui.write_in(screen, str(shown), cell, ink)
            if day == self.today:
                ui.skin.box(screen, "focus", cell)
            day = day_before(day)
