"""The ground, kept painted on an opaque canvas a little larger than the view, so that a frame is one blit."""

from collections.abc import Iterator, Sequence

import pygame

from game.core.palette import Colour
from game.ui.map_view.chunks import Chunks, Corner, snapped
from game.ui.map_view.painters import LayerPainter, paint

SPARE_ROWS = 288
"""Of pixels, so that the canvas is seldom slid up or down. Spare columns would slow every frame's blit."""


class GroundPainter:
    def __init__(self, strata: Sequence[LayerPainter], backdrop: Colour, chunk: tuple[int, int]) -> None:
        self._painters, self._bare = strata, pygame.Surface(chunk)
        self._bare.fill(backdrop)

    def bake(self, area: pygame.Rect, milliseconds: int) -> pygame.Surface:
        surface = pygame.Surface(area.size)
        self.paint(surface, area, milliseconds)
        return surface

    def paint(self, surface: pygame.Surface, area: pygame.Rect, milliseconds: int) -> None:
        # Not `fill`, whose streaming writes make a narrow strip cost more than all of its tiles.
        lefts, tops = range(0, area.width, self._bare.width), range(0, area.height, self._bare.height)
        surface.fblits([(self._bare, (left, top)) for top in tops for left in lefts])
        paint(surface, self._painters, area, milliseconds)


class GroundCanvas:
    """Only cells that come into view are painted. Animated ones are then patched from baked chunks."""

    def __init__(
        self,
        strata: Sequence[LayerPainter],
        bounds: pygame.Rect,
        backdrop: Colour,
        cell: tuple[int, int],
        chunk: tuple[int, int],
    ) -> None:
        self._bounds, self._backdrop, self._cell = bounds, backdrop, cell
        self._painter = GroundPainter(strata, backdrop, chunk)
        animated = [painter for painter in strata if painter.animated]
        self._patches = Chunks(animated, chunk, self._painter.bake, only_animated=True) if animated else None
        self._patched: dict[Corner, pygame.Surface] = {}
        self._canvas = pygame.Surface((0, 0))
        self._held = pygame.Rect()
        """The part of the map that the canvas stands for."""
        self._painted = pygame.Rect()

    @property
    def bytes_held(self) -> int:
        return self._held.width * self._held.height * 4 + (self._patches.bytes_held if self._patches else 0)

    def release(self) -> None:
        self._canvas, self._held, self._painted = pygame.Surface((0, 0)), pygame.Rect(), pygame.Rect()
        self._patched = {}
        if self._patches:
            self._patches.clear()

    def draw(self, screen: pygame.Surface, view: pygame.Rect, milliseconds: int) -> None:
        seen = view.clip(self._bounds)
        if seen:
            if not self._painted.contains(seen):
                self._extend(snapped(seen, self._cell).clip(self._bounds), milliseconds)
            if self._patches:
                self._patch(self._patches.shown(seen, milliseconds))
            screen.blit(
                self._canvas, (seen.x - view.x, seen.y - view.y), seen.move(-self._held.x, -self._held.y)
            )
        if seen != view:
            for margin in outside(view, seen):
                screen.fill(self._backdrop, margin.move(-view.x, -view.y))

    def _extend(self, wanted: pygame.Rect, milliseconds: int) -> None:
        if not self._held.contains(wanted):
            self._slide(wanted)
        for strip in outside(wanted, self._painted.clip(wanted)):
            self._painter.paint(
                self._canvas.subsurface(strip.move(-self._held.x, -self._held.y)), strip, milliseconds
            )
        self._painted = wanted

    def _slide(self, wanted: pygame.Rect) -> None:
        if wanted.width > self._held.width or wanted.height > self._held.height:
            # An odd width keeps SDL off its streaming copy, which is slower for what fits in the cache.
            size = (wanted.width | 1, wanted.height + SPARE_ROWS)
            self._canvas, self._painted, self._patched = pygame.Surface(size), pygame.Rect(), {}
        # The spare rows go ahead, where the camera is likely to carry on.
        held = self._canvas.get_rect(topleft=wanted.topleft)
        if wanted.top < self._painted.top:
            held.bottom = wanted.bottom
        if kept := self._painted.clip(wanted):
            self._canvas.set_clip(kept.move(-self._held.x, -self._held.y).union(kept.move(-held.x, -held.y)))
            self._canvas.scroll(self._held.x - held.x, self._held.y - held.y)
            self._canvas.set_clip(None)
        self._held = held

    def _patch(self, shown: dict[Corner, pygame.Surface]) -> None:
        if shown is not self._patched:
            left, top = self._held.topleft
            changed = (item for item in shown.items() if self._patched.get(item[0]) is not item[1])
            self._canvas.fblits([(picture, (x - left, y - top)) for (x, y), picture in changed])
            self._patched = shown


def outside(whole: pygame.Rect, part: pygame.Rect) -> Iterator[pygame.Rect]:
    """Up to four rectangles that make up `whole` less a `part` of it."""
    if not part:
        yield whole
        return
    strips = (
        (whole.x, whole.y, whole.width, part.top - whole.top),
        (whole.x, part.bottom, whole.width, whole.bottom - part.bottom),
        (whole.x, part.y, part.left - whole.left, part.height),
        (part.right, part.y, whole.right - part.right, part.height),
    )
    yield from filter(None, map(pygame.Rect, strips))
