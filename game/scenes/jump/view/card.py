"""A panel that leaves the river in view: under the thumbs in portrait, at the side in landscape."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.core.easing import ease_out
from game.ui.controls import Controls
from game.ui.kit import Kit
from game.ui.viewport import Viewport
from game.ui.widgets import Widget, stack

BORDER = 14
WIDEST = 400
SIDE_WIDTH = 296
SLIDE_SECONDS = 0.16
SLIDE_PIXELS = 40


class Card:
    """A card that is not `modal` lets presses beside it through to the game."""

    def __init__(self, kit: Kit, widgets: Sequence[Widget], viewport: Viewport, modal: bool = True) -> None:
        self._kit, self._widgets, self.modal = kit, widgets, modal
        self.controls = Controls(kit, widgets, menu=modal)
        self._age = SLIDE_SECONDS if kit.reduced_motion else 0.0
        self.resize(viewport)
        self.controls.announce()

    def resize(self, viewport: Viewport) -> None:
        safe = viewport.safe
        width = min(WIDEST if viewport.portrait else SIDE_WIDTH, safe.width)
        inner = width - 2 * BORDER
        self._rect = Rect(0, 0, width, stack(self._kit, self._widgets, 0, 0, inner) + 2 * BORDER)
        if viewport.portrait:
            self._rect.midbottom = safe.midbottom
        else:
            self._rect.bottomright = safe.bottomright
        stack(self._kit, self._widgets, self._rect.left + BORDER, self._rect.top + BORDER, inner)

    def draw(self, screen: Surface, elapsed: float) -> None:
        self._age += elapsed
        rect = self._rect.move(0, round(SLIDE_PIXELS * (1 - ease_out(self._age / SLIDE_SECONDS))))
        if self._age - elapsed < SLIDE_SECONDS:
            stack(self._kit, self._widgets, rect.left + BORDER, rect.top + BORDER, rect.width - 2 * BORDER)
        self._kit.skin.box(screen, "panel", rect)
        self.controls.draw(screen)
