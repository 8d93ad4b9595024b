"""The name of a place, unrolled along the foot of the screen, where it hides nothing that is ahead."""

from pygame import Rect, Surface

from game.core.easing import ease_out
from game.scenes.rpg.sim.actor import TICK_RATE
from game.ui.interface import Interface
from game.ui.skin import OUTLINE, STRONG
from game.ui.widgets import GAP

SECONDS, UNROLL_SECONDS = 2.8, 0.4


class Banner:
    def __init__(self, ui: Interface, title: str) -> None:
        self._ui, self._title, self._age = ui, title, 0.0

    def tick(self, shown: bool) -> None:
        """It waits out a scene that plays on arrival. Once seen, it does not come back from being hidden."""
        if shown:
            self._age += 1 / TICK_RATE
        elif self._age:
            self._age = SECONDS

    def draw(self, screen: Surface, row: Rect, blend: float) -> None:
        age = self._age + blend / TICK_RATE
        if not self._title or age >= SECONDS:
            return
        ui, room = self._ui, row.width - 4 * GAP
        scale = ui.scale_for(self._title, room, 2, height=2 * ui.font.line_height)
        width = max(ui.font.width(line, scale) for line in ui.lines(self._title, room, scale))
        words = Rect(0, 0, width, ui.height(self._title, room, scale)).move_to(center=row.center)
        words.bottom = min(words.bottom, row.bottom - GAP)
        ribbon = words.inflate(4 * GAP + 2 * scale, GAP + 2 * scale)
        unrolled = 1 if ui.reduced_motion else ease_out(min(age, SECONDS - age) / UNROLL_SECONDS)
        screen.set_clip(ribbon.inflate(-ribbon.width * (1 - unrolled), 0))
        ui.skin.box(screen, "plate", ribbon)
        ui.write_in(screen, self._title, words.move(0, -2 - scale), STRONG, scale, OUTLINE)
        screen.set_clip(None)
