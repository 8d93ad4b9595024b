"""A part of the screen that is painted only when what it shows has changed."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.ui.skin import CLEAR, finished


class CachedLayer:
    def __init__(self, paint: Callable[[Surface], None]) -> None:
        """`paint` draws in screen coordinates, with opaque or colour-keyed pictures."""
        self._paint = paint
        self.area = Rect()
        self._picture = Surface((0, 0))
        self._shown: object = None

    def draw(self, screen: Surface, showing: object) -> None:
        area = self.area.clip(screen.get_rect())
        if (showing, area) != self._shown:
            self._shown = showing, area
            # The screen itself is the easel, so that painters need no offset.
            behind = screen.subsurface(area).copy()
            screen.fill(CLEAR, area)
            screen.set_clip(area)
            self._paint(screen)
            screen.set_clip(None)
            self._picture = finished(screen.subsurface(area).copy())
            screen.blit(behind, area)
        screen.blit(self._picture, area)
