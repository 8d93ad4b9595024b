"""Layers ready to paint. Each answers what to blit, and where, to fill an area given in zoomed pixels."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

import pygame

from game.formats.images import scaled
from game.maps.layers import ImageLayer, TileLayer
from game.maps.tilemap import TileMap
from game.maps.tiles import Placement
from game.ui.map_view.blending import blend
from game.ui.map_view.stamps import Look, Stamp, Stamps, Timing, nearest

Blit = tuple[pygame.Surface, tuple[int, int]]
SMALLEST_REPEAT = 64


class LayerPainter(Protocol):
    animated: bool

    def blits(self, area: pygame.Rect, milliseconds: int) -> Iterable[Blit]:
        """Positions are relative to the area's top left."""

    def timings(self, area: pygame.Rect) -> set[Timing]:
        """The animations that show in the area."""


def paint(
    surface: pygame.Surface, strata: Iterable[LayerPainter], area: pygame.Rect, milliseconds: int
) -> None:
    """On a clear surface the result has premultiplied alpha."""
    for painter in strata:
        if isinstance(painter, Blended):
            blend(
                surface,
                painter.mode,
                partial(paint, strata=[painter.plain], area=area, milliseconds=milliseconds),
            )
        else:
            surface.fblits(painter.blits(area, milliseconds), pygame.BLEND_ALPHA_SDL2)


class Blended:
    """A layer that is mixed with what lies under it by one of `layers.BLEND_MODES`."""

    def __init__(self, plain: LayerPainter, mode: str) -> None:
        self.plain, self.mode, self.animated = plain, mode, plain.animated

    def blits(self, area: pygame.Rect, milliseconds: int) -> Iterable[Blit]:
        return self.plain.blits(area, milliseconds)

    def timings(self, area: pygame.Rect) -> set[Timing]:
        return self.plain.timings(area)


class TilePainter:
    """The tiles of a layer that have one of `gids`."""

    def __init__(
        self, tilemap: TileMap, layer: TileLayer, gids: Sequence[int], stamps: Stamps, look: Look, zoom: float
    ) -> None:
        self._map, self._cells = tilemap, layer.cells
        self._step = (tilemap.tile_width * zoom, tilemap.tile_height * zoom)
        self._order = (-1 if "left" in tilemap.render_order else 1, -1 if "up" in tilemap.render_order else 1)
        self._placed: dict[int, tuple[Stamp, int, int]] = {}
        boxes, (x, y) = [], layer.heading.offset
        for gid in gids:
            placement = tilemap.tile(gid).in_cell(gid, tilemap.tile_width, tilemap.tile_height)
            left, top, width, height = placement.box
            corner = (nearest((left + x) * zoom), nearest((top + y) * zoom))
            size = (_covering(width * zoom), _covering(height * zoom))
            self._placed[gid] = (stamps.stamp(placement, size, look), *corner)
            boxes.append(pygame.Rect(corner, size))
        self._timings = {gid: stamp.timing for gid, (stamp, _, _) in self._placed.items() if stamp.timing}
        self._reach = boxes[0].unionall(boxes)
        self.animated = bool(self._timings)

    def blits(self, area: pygame.Rect, milliseconds: int) -> Iterator[Blit]:
        columns, rows = self._ranges(area)
        (across, down), (step_x, step_y) = self._order, self._step
        lefts = [(column, int(column * step_x) - area.x) for column in columns[::across]]
        tops = [(row * self._map.width, int(row * step_y) - area.y) for row in rows[::down]]
        cells, look_up = self._cells, self._placed.get
        return (
            (placed[0].at(milliseconds), (left + placed[1], top + placed[2]))
            for start, top in tops
            for column, left in lefts
            if (placed := look_up(cells[start + column]))
        )

    def timings(self, area: pygame.Rect) -> set[Timing]:
        columns, rows = self._ranges(area)
        present = {self._cells[row * self._map.width + column] for row in rows for column in columns}
        return {self._timings[gid] for gid in present & self._timings.keys()}

    def _ranges(self, area: pygame.Rect) -> tuple[range, range]:
        """The cells whose tiles can reach into the area."""
        reach, (across, down) = self._reach, self._step
        left, top = int((area.left - reach.right) // across) + 1, int((area.top - reach.bottom) // down) + 1
        right = min(math.ceil((area.right - reach.left) / across), self._map.width)
        bottom = min(math.ceil((area.bottom - reach.top) / down), self._map.height)
        return range(max(left, 0), right), range(max(top, 0), bottom)


class PlacedObject(NamedTuple):
    """A tile object."""

    rect: pygame.Rect
    stamp: Stamp
    foot: float


def placed_object(placement: Placement, stamps: Stamps, look: Look, zoom: float) -> PlacedObject:
    x, y, width, height = (length * zoom for length in placement.box)
    size = (max(1, nearest(x + width) - nearest(x)), max(1, nearest(y + height) - nearest(y)))
    stamp, bounds = stamps.stamp(placement, size, look), placement.bounds
    rect = pygame.Rect((nearest(x), nearest(y)), size)
    if placement.rotation:
        rect.size = stamp.at(0).size
        rect.topleft = (
            nearest(bounds.centre.x * zoom - rect.width / 2),
            nearest(bounds.centre.y * zoom - rect.height / 2),
        )
    return PlacedObject(rect, stamp, bounds.y + bounds.height)


class ObjectPainter:
    """Tile objects, drawn in the order given and found by how far down the map they are."""

    def __init__(self, figures: Sequence[PlacedObject]) -> None:
        self._figures = figures
        self.animated = any(item.stamp.timing for item in figures)
        self._by_top = sorted(range(len(figures)), key=lambda index: figures[index].rect.top)
        self._rects = [figures[index].rect for index in self._by_top]
        self._tops = [rect.top for rect in self._rects]
        self._tallest = max((rect.height for rect in self._rects), default=0)

    def within(self, area: pygame.Rect) -> list[PlacedObject]:
        first, end = bisect_left(self._tops, area.top - self._tallest), bisect_left(self._tops, area.bottom)
        found = [self._by_top[first + index] for index in area.collidelistall(self._rects[first:end])]
        return [self._figures[index] for index in sorted(found)]

    def blits(self, area: pygame.Rect, milliseconds: int) -> list[Blit]:
        return [
            (stamp.at(milliseconds), (rect.x - area.x, rect.y - area.y))
            for rect, stamp, _ in self.within(area)
        ]

    def timings(self, area: pygame.Rect) -> set[Timing]:
        return {stamp.timing for _, stamp, _ in self.within(area) if stamp.timing}


class ImagePainter:
    """An image layer. Only the part asked for is scaled, so a large picture costs nothing to zoom."""

    def __init__(self, layer: ImageLayer, pixels: pygame.Surface, zoom: float) -> None:
        self._layer, self._zoom = layer, zoom
        self.animated = False
        self._pixels = _repeated(pixels, layer.repeat, math.ceil(SMALLEST_REPEAT / zoom))

    def blits(self, area: pygame.Rect, milliseconds: int) -> Iterator[Blit]:
        corner, repeat = self._layer.corner, self._layer.repeat
        columns = list(self._pieces(corner.x, self._pixels.width, repeat[0], area.left, area.right))
        for top, bottom, y, height in self._pieces(
            corner.y, self._pixels.height, repeat[1], area.top, area.bottom
        ):
            for left, right, x, width in columns:
                piece = self._pixels.subsurface(left, top, right - left, bottom - top)
                yield scaled(piece, (width, height)), (x - area.x, y - area.y)

    def timings(self, area: pygame.Rect) -> set[Timing]:
        return set()

    def _pieces(
        self, corner: float, length: int, repeat: bool, low: int, high: int
    ) -> Iterator[tuple[int, int, int, int]]:
        """Along one axis: each piece's start and end in the picture, and its start and length as drawn."""
        first, end = (
            math.floor(low / self._zoom) - nearest(corner),
            math.ceil(high / self._zoom) - nearest(corner),
        )
        for copy in range(first // length, (end - 1) // length + 1) if repeat else [0]:
            start, stop = max(first, copy * length), min(end, (copy + 1) * length)
            at, until = (nearest((nearest(corner) + edge) * self._zoom) for edge in (start, stop))
            if at < until:
                yield start - copy * length, stop - copy * length, at, until - at


def _covering(length: float) -> int:
    """Rounded up, so that no seam opens between cells, though not for a mere rounding error."""
    return max(1, math.ceil(length - 1e-6))


def _repeated(pixels: pygame.Surface, repeat: tuple[bool, bool], least: int) -> pygame.Surface:
    """A tiny repeating picture, doubled until it is worth a blit."""
    while repeat[1] and pixels.height < min(least, 4 * SMALLEST_REPEAT):
        doubled = pygame.image.tobytes(pixels, "RGBA") * 2
        pixels = pygame.image.frombytes(doubled, (pixels.width, pixels.height * 2), "RGBA")
    if repeat[0] and pixels.width < least:
        turned = _repeated(pygame.transform.rotate(pixels, 90), (False, True), least)
        return pygame.transform.rotate(turned, -90)
    return pixels
