"""A map at one zoom, drawn in three passes so that characters can stand among its props."""

import pygame

from game.content.library import Library
from game.content.tilemap import TileMap
from game.core import palette
from game.ui.lighting import LAMPLIGHT, Light
from game.ui.map_view.chunks import Chunks
from game.ui.map_view.scenery import Scenery
from game.ui.map_view.strata import paint

CHUNK_PIXELS = 288
CHUNK_CELLS = 24
OVERVIEW_SAMPLES = 3

Sprite = tuple[float, pygame.Surface, tuple[int, int]]
"""How far down the map something stands, in map pixels; its picture; and where that goes on screen."""


class MapView:
    """Each `view` is a rectangle in zoomed pixels: the camera's top left and the screen's size."""

    def __init__(self, library: Library, tilemap: TileMap, zoom: float = 1.0) -> None:
        self._library, self._map = library, tilemap
        self.zoom = _whole_cells(tilemap, zoom)
        """As asked for, but rounded so that a cell is a whole number of pixels wide."""
        self.size = _zoomed_size(tilemap, self.zoom)
        self.lights = tuple(
            Light(x, y, radius, colour or LAMPLIGHT) for x, y, radius, colour, _ in tilemap.lights
        )
        self._bounds = pygame.Rect((0, 0), self.size)
        self._backdrop = tilemap.background or palette.INK[0]
        scenery = Scenery(library, tilemap, self.zoom)
        chunk = (_chunk_side(tilemap.tile_width * self.zoom), _chunk_side(tilemap.tile_height * self.zoom))
        overhead = scenery.overhead()
        self._ground = Chunks(scenery.ground(), chunk, self._backdrop)
        self._overhead = Chunks(overhead, chunk, None) if overhead else None
        self._props = scenery.props()

    @property
    def bytes_baked(self) -> int:
        return self._ground.bytes_held + (self._overhead.bytes_held if self._overhead else 0)

    def draw_ground(self, screen: pygame.Surface, view: pygame.Rect, seconds: float = 0.0) -> None:
        """Paints the whole view, with the backdrop wherever the map does not reach."""
        self._ground.draw(screen, view, self._bounds, int(seconds * 1000))
        if not self._bounds.contains(view):
            whole, (x, y, width, height) = pygame.Rect((0, 0), view.size), self._bounds.move(-view.x, -view.y)
            sides = ((0, 0, x, whole.height), (x + width, 0, whole.width - x - width, whole.height))
            ends = ((0, 0, whole.width, y), (0, y + height, whole.width, whole.height - y - height))
            for margin in (*sides, *ends):
                if min(margin[2:]) > 0:
                    screen.fill(self._backdrop, whole.clip(margin))

    def props(self, view: pygame.Rect, seconds: float = 0.0) -> list[Sprite]:
        """The props in view, from back to front."""
        milliseconds, left, top = int(seconds * 1000), view.x, view.y
        return [
            (foot, stamp.at(milliseconds) if stamp.timing else stamp.frames[0], (rect.x - left, rect.y - top))
            for rect, stamp, foot in self._props.within(view)
        ]

    def draw_overhead(self, screen: pygame.Surface, view: pygame.Rect, seconds: float = 0.0) -> None:
        if self._overhead:
            self._overhead.draw(screen, view, self._bounds, int(seconds * 1000))

    def overview(self, longest_side: int) -> pygame.Surface:
        """The whole map as one small opaque picture."""
        shrink = longest_side / max(self._map.pixel_size)
        zoom = _whole_cells(self._map, min(1.0, shrink * OVERVIEW_SAMPLES))
        scenery = Scenery(self._library, self._map, zoom)
        surface = pygame.Surface(_zoomed_size(self._map, zoom))
        surface.fill(self._backdrop)
        paint(surface, [*scenery.ground(), scenery.props(), *scenery.overhead()], surface.get_rect(), 0)
        return pygame.transform.smoothscale(surface, _zoomed_size(self._map, shrink))


def _whole_cells(tilemap: TileMap, zoom: float) -> float:
    return max(1, round(tilemap.tile_width * zoom)) / tilemap.tile_width


def _zoomed_size(tilemap: TileMap, zoom: float) -> tuple[int, int]:
    width, height = tilemap.pixel_size
    return max(1, round(width * zoom)), max(1, round(height * zoom))


def _chunk_side(cell: float) -> int:
    """A whole number of cells where they are small enough, so that few tiles are painted twice."""
    if cell > CHUNK_PIXELS:
        return CHUNK_PIXELS
    return max(CHUNK_CELLS, round(cell * min(CHUNK_PIXELS // cell, CHUNK_CELLS)))
