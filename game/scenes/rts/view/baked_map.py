"""The map in full colour at the camera's zoom: moving ground, and what stands on it. Lighting darkens it."""

import pygame
from pygame import Rect, Surface

from game.content.library import Library
from game.maps.tilemap import TileMap
from game.scenes.rts import load
from game.scenes.rts.sim.terrain import TILE
from game.scenes.rts.view.figure import Figure
from game.scenes.rts.view.sprites import FieldSprites
from game.ui.map_view import MapView


class BakedMap:
    def __init__(self, library: Library, tilemap: TileMap, sprites: FieldSprites) -> None:
        self._library, self._tilemap, self._sprites = library, tilemap, sprites
        self._scale = load.scale(tilemap)
        self._zoom = 0.0
        self._view: MapView | None = None
        self._sites = [load.centre(tilemap, site) for site in load.marked(tilemap, "site")]
        self.towers = [load.centre(tilemap, tower) for tower in load.marked(tilemap, "tower")]
        self.daylight, self.arena = load.daylight(tilemap), load.arena(tilemap)
        self.beacon_burns = False

    def draw(self, screen: Surface, view: Rect, zoom: float, seconds: float) -> None:
        map_view = self._at(zoom)
        map_view.draw_ground(screen, view, seconds)
        _mirror_edges(screen, Rect((-view.x, -view.y), map_view.size))

    def figures(self, area: Rect, zoom: float, seconds: float) -> list[Figure]:
        """Props, empty sites and the unlit beacon, in an area of zoomed pixels."""
        props = self._at(zoom).props(area, seconds)
        figures = [Figure(prop, x + area.x, y + area.y, foot * self._scale) for foot, prop, (x, y) in props]
        for edge in [edge for edge in (0, self._at(zoom).size[0]) if area.left < edge < area.right]:
            for foot, prop, (left, top) in props:
                if area.left - prop.width < (mirrored := 2 * edge - left - area.x - prop.width) < area.right:
                    figures.append(Figure(prop, mirrored, top + area.y, foot * self._scale))
        ring = self._sprites.picture("site", zoom)
        for x, y in self._sites:
            figures.append(
                Figure(ring, x * zoom - ring.width / 2, (y - 4) * zoom - ring.height / 2, y - TILE)
            )
        for x, y in () if self.beacon_burns else self.towers:
            cold, foot = self._sprites.picture("cold_beacon", zoom, False), y + TILE / 2
            figures.append(Figure(cold, x * zoom - cold.width // 2, foot * zoom - cold.height, foot + 1))
        return figures

    def draw_overhead(self, screen: Surface, view: Rect, zoom: float, seconds: float) -> None:
        self._at(zoom).draw_overhead(screen, view, seconds)

    def overview(self, size: tuple[int, int]) -> Surface:
        return pygame.transform.scale(self._at(self._zoom or 1.0).overview(max(size)), size)

    def _at(self, zoom: float) -> MapView:
        """Only one zoom is kept, and of that only what is near the camera."""
        if self._view is None or zoom != self._zoom:
            self._zoom, self._view = zoom, MapView(self._library, self._tilemap, zoom * self._scale)
        return self._view


def _mirror_edges(screen: Surface, land: Rect) -> None:
    """A window larger than the map shows its reflection, in which rivers and woods carry on."""
    window = screen.get_rect()
    drawn = land.clip(window)
    while drawn and drawn != window:
        wide, tall = drawn.size
        for (x, y), strip in (
            ((-1, 0), Rect(drawn.left, drawn.top, min(wide, drawn.left), tall)),
            ((1, 0), Rect(drawn.right, drawn.top, -min(wide, window.width - drawn.right), tall)),
            ((0, -1), Rect(drawn.left, drawn.top, wide, min(tall, drawn.top))),
            ((0, 1), Rect(drawn.left, drawn.bottom, wide, -min(tall, window.height - drawn.bottom))),
        ):
            strip.normalize()
            if strip:
                beyond = strip.move(x * strip.width, y * strip.height)
                screen.blit(pygame.transform.flip(screen.subsurface(strip), bool(x), bool(y)), beyond)
                drawn.union_ip(beyond)
                break
