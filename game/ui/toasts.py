"""Passing notices at the top of the screen, one at a time."""

from pygame import Surface

from game.core.easing import ease_out
from game.ui.hint import Hint
from game.ui.interface import Interface
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import GAP
from game.ui.writing import reading_length

SLIDE_SECONDS = 0.25
LEAST_SECONDS = 1.6
SECONDS_A_LETTER = 0.05
FRESH_SECONDS = 0.5
WIDEST = 460


class Toasts:
    def __init__(self) -> None:
        self._age, self._showing = 0.0, ""
        self._waited: dict[str, float] = {}
        """The seconds since each notice was given."""

    def leave_screen(self, ui: Interface) -> None:
        """Notices end with their screen. One only just given is about the leaving, and goes along."""
        ui.notices[:] = [text for text in ui.notices if self._waited.get(text, 0.0) < FRESH_SECONDS]
        self._waited.clear()  # Leaving may take many frames.

    def draw(self, screen: Surface, ui: Interface, viewport: Viewport, elapsed: float) -> None:
        self._waited = {text: self._waited.get(text, 0.0) + elapsed for text in ui.notices}
        if not ui.notices:
            return
        if ui.notices[0] is not self._showing:
            self._age, self._showing = 0.0, ui.notices[0]
        notice, safe = Hint(ui.notices[0]), viewport.safe
        self._age += elapsed
        left = LEAST_SECONDS + SECONDS_A_LETTER * reading_length(notice.text) - self._age
        if left <= 0:
            del ui.notices[0]
            self._age = 0.0
            return
        plate = notice.plate(ui, min(WIDEST, safe.width))
        shown = 1 if ui.reduced_motion else ease_out(min(self._age, left) / SLIDE_SECONDS)
        rest = safe.top + TARGET + 2 * GAP + plate.height
        plate.midbottom = (safe.centerx, round((rest + GAP // 2) * shown) - GAP // 2)
        notice.draw(screen, ui, plate)
