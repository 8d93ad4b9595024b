"""What is drawn over the characters, baked in see-through chunks."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.content.images import blank, ready
from game.ui.map_view.chunks import Chunks
from game.ui.map_view.painters import LayerPainter


class Overhead:
    def __init__(self, strata: Sequence[LayerPainter], bounds: pygame.Rect, chunk: tuple[int, int]) -> None:
        self._painters, self._bounds = strata, bounds
        self._chunks = Chunks(strata, chunk, partial(_baked, strata), only_animated=False)

    @property
    def bytes_held(self) -> int:
        return self._chunks.bytes_held

    def release(self) -> None:
        self._chunks.clear()

    def draw(self, screen: pygame.Surface, view: pygame.Rect, milliseconds: int) -> None:
        if self._painters and (seen := view.clip(self._bounds)):
            shown = self._chunks.shown(seen, milliseconds)
            screen.fblits([(picture, (x - view.x, y - view.y)) for (x, y), picture in shown.items()])


def _baked(strata: Sequence[LayerPainter], area: pygame.Rect, milliseconds: int) -> pygame.Surface | None:
    blits = [blit for painter in strata for blit in painter.blits(area, milliseconds)]
    if not blits:
        return None
    surface = blank(area.size)
    surface.fblits(blits)
    return ready(surface)
