"""A map at one zoom, drawn in three passes so that characters can stand among its props."""

from functools import cached_property

import pygame

from game.content.library import Library
from game.maps.tilemap import TileMap
from game.ui.lighting import Light
from game.ui.map_view.ground import GroundCanvas
from game.ui.map_view.layer_order import LayerOrder
from game.ui.map_view.overhead import Overhead
from game.ui.map_view.painters import paint

STRIP_PIXELS = 48
CHUNK_PIXELS = 192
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
        self._backdrop = tilemap.background or library.theme.colour("shade")
        scenery, bounds = LayerOrder(library, tilemap, self.zoom), pygame.Rect((0, 0), self.size)
        strip, chunk = self._whole_squares(STRIP_PIXELS), self._whole_squares(CHUNK_PIXELS)
        self._ground = GroundCanvas(scenery.ground(), bounds, self._backdrop, strip, chunk)
        self._overhead = Overhead(scenery.overhead(), bounds, chunk)
        self._props = scenery.props()

    @cached_property
    def lights(self) -> tuple[Light, ...]:
        return lights_of(self._map)

    @property
    def bytes_baked(self) -> int:
        return self._ground.bytes_held + self._overhead.bytes_held

    def release(self) -> None:
        """Frees what is baked, for a time out of sight. The next draw paints it again."""
        self._ground.release()
        self._overhead.release()

    def draw_ground(self, screen: pygame.Surface, view: pygame.Rect, seconds: float = 0.0) -> None:
        """Paints the whole view, with the backdrop wherever the map does not reach."""
        self._ground.draw(screen, view, int(seconds * 1000))

    def props(self, view: pygame.Rect, seconds: float = 0.0) -> list[Sprite]:
        """The props in view, from back to front."""
        milliseconds, left, top = int(seconds * 1000), view.x, view.y
        return [
            (foot, stamp.at(milliseconds), (rect.x - left, rect.y - top))
            for rect, stamp, foot in self._props.within(view)
        ]

    def draw_overhead(self, screen: pygame.Surface, view: pygame.Rect, seconds: float = 0.0) -> None:
        self._overhead.draw(screen, view, int(seconds * 1000))

    def overview(self, longest_side: int) -> pygame.Surface:
        """The whole map as one small opaque picture."""
        shrink = longest_side / max(self._map.pixel_size)
        zoom = _whole_cells(self._map, min(1.0, shrink * OVERVIEW_SAMPLES))
        scenery = LayerOrder(self._library, self._map, zoom)
        surface = pygame.Surface(_zoomed_size(self._map, zoom))
        surface.fill(self._backdrop)
        paint(surface, [*scenery.ground(), scenery.props(), *scenery.overhead()], surface.get_rect(), 0)
        return pygame.transform.smoothscale(surface, _zoomed_size(self._map, shrink))

    def _whole_squares(self, pixels: int) -> tuple[int, int]:
        """About this many pixels each way, and whole cells if they fit, so that few are painted twice."""
        cells = (max(1, round(side * self.zoom)) for side in (self._map.tile_width, self._map.tile_height))
        across, down = (pixels if cell > 2 * pixels else cell * max(1, pixels // cell) for cell in cells)
        return across, down


def lights_of(tilemap: TileMap) -> tuple[Light, ...]:
    return tuple(Light(x, y, radius, colour) for x, y, radius, colour, _ in tilemap.lights)


def _whole_cells(tilemap: TileMap, zoom: float) -> float:
    return max(1, round(tilemap.tile_width * zoom)) / tilemap.tile_width


def _zoomed_size(tilemap: TileMap, zoom: float) -> tuple[int, int]:
    width, height = tilemap.pixel_size
    return max(1, round(width * zoom)), max(1, round(height * zoom))
