"""Passing notices at the top of the screen, one at a time."""

from pygame import Rect, Surface

from game.core.easing import ease_out
from game.ui.kit import Kit
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import GAP, PADDING, Text

SLIDE_SECONDS = 0.25
LEAST_SECONDS = 1.6
SECONDS_A_LETTER = 0.05
WIDEST = 460


class Toasts:
    def __init__(self) -> None:
        self._age = 0.0

    def draw(self, screen: Surface, kit: Kit, viewport: Viewport, elapsed: float) -> None:
        if not kit.notices:
            return
        notice, safe = Text(kit.notices[0]), viewport.safe
        self._age += elapsed
        left = LEAST_SECONDS + SECONDS_A_LETTER * len(notice.text) - self._age
        if left <= 0:
            del kit.notices[0]
            self._age = 0.0
            return
        width = min(kit.font.width(notice.text), min(WIDEST, safe.width) - 2 * PADDING)
        notice.place(Rect(safe.centerx - width // 2, 0, width, notice.height(kit, width)))
        shown = 1 if kit.reduced_motion else ease_out(min(self._age, left) / SLIDE_SECONDS)
        rest = safe.top + TARGET + 3 * GAP + notice.rect.height
        notice.rect.bottom = round((rest + PADDING) * shown) - PADDING
        kit.skin.box(screen, "plate", notice.rect.inflate(2 * PADDING, 2 * GAP))
        notice.draw(screen, kit)
