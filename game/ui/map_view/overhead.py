"""What is drawn over the characters, baked in see-through chunks."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from operator import methodcaller

import pygame

from game.formats.images import blank, ready
from game.ui.map_view.blending import blend
from game.ui.map_view.chunks import Chunks
from game.ui.map_view.painters import Blended, LayerPainter


class Overhead:
    """A blended layer has chunks of its own, since it has to meet the screen itself."""

    def __init__(self, strata: Sequence[LayerPainter], bounds: pygame.Rect, chunk: tuple[int, int]) -> None:
        self._bounds = bounds
        self._passes: list[tuple[str, Chunks]] = []
        for blended, group in groupby(
            strata, lambda painter: painter if isinstance(painter, Blended) else None
        ):
            painters = list(group)
            chunks = Chunks(painters, chunk, partial(_baked, painters), only_animated=False)
            self._passes.append((blended.mode if isinstance(blended, Blended) else "", chunks))

    @property
    def bytes_held(self) -> int:
        return sum(chunks.bytes_held for _, chunks in self._passes)

    def release(self) -> None:
        for _, chunks in self._passes:
            chunks.clear()

    def draw(self, screen: pygame.Surface, view: pygame.Rect, milliseconds: int) -> None:
        seen = view.clip(self._bounds)
        for mode, chunks in self._passes if seen else ():
            shown = chunks.shown(seen, milliseconds)
            blits = [(picture, (x - view.x, y - view.y)) for (x, y), picture in shown.items()]
            if mode and blits:
                blend(screen, mode, methodcaller("fblits", blits))
            else:
                screen.fblits(blits)


def _baked(strata: Sequence[LayerPainter], area: pygame.Rect, milliseconds: int) -> pygame.Surface | None:
    blits = [blit for painter in strata for blit in painter.blits(area, milliseconds)]
    if not blits:
        return None
    surface = blank(area.size)
    surface.fblits(blits)
    return ready(surface)
