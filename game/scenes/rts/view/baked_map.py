"""The map and its props as they look by lamplight, baked once for each zoom. The fog darkens it."""

import pygame
from pygame import Rect, Surface

from game.content.library import Library
from game.content.tilemap import TileMap
from game.scenes.rts import load
from game.scenes.rts.sim.terrain import TILE
from game.scenes.rts.view.sprites import FieldSprites
from game.ui.map_view import MapView

WARMTH = (34, 8, 16)
"""Added, since multiplying alone turns lamplight on grass green."""
OUTSKIRT_FADE = (214, 214, 226)
OUTSKIRT_STEPS = 4


class BakedMap:
    def __init__(self, library: Library, tilemap: TileMap, sprites: FieldSprites) -> None:
        self._library, self._tilemap, self._sprites = library, tilemap, sprites
        self._baked: dict[float, tuple[Surface, tuple[int, int]]] = {}
        scale = load.scale(tilemap)
        self.lamps = [(light.x * scale, light.y * scale) for light in tilemap.lights]
        self.towers = [load.centre(tilemap, tower) for tower in load.marked(tilemap, "tower")]
        self.beacon_burns = False

    def draw(self, screen: Surface, origin: tuple[int, int], zoom: float) -> None:
        baked, margin = self._baked.get(zoom) or (None, (0, 0))
        wanted = self._margin_for(Rect(origin, screen.size), zoom)
        if baked is None or wanted[0] > margin[0] or wanted[1] > margin[1]:
            margin = max(margin[0], wanted[0]), max(margin[1], wanted[1])
            baked = _with_outskirts(self._painted(zoom), margin, round(TILE * zoom))
            self._baked[zoom] = baked, margin
        screen.blit(baked, (-origin[0] - margin[0], -origin[1] - margin[1]))
        for x, y in () if self.beacon_burns else self.towers:
            cold = self._sprites.picture("cold_beacon", zoom, trimmed=False)
            screen.blit(
                cold, cold.get_rect(midbottom=(x * zoom - origin[0], (y + TILE / 2) * zoom - origin[1]))
            )

    def overview(self, size: tuple[int, int]) -> Surface:
        """From whichever zoom has been drawn."""
        baked, (across, down) = self._baked[min(self._baked)]
        return pygame.transform.smoothscale(
            baked.subsurface(baked.get_rect().inflate(-2 * across, -2 * down)), size
        )

    def _margin_for(self, view: Rect, zoom: float) -> tuple[int, int]:
        """Generous, so that panning does not bake again."""
        width, height = (round(side * TILE * zoom) for side in (self._tilemap.width, self._tilemap.height))
        across, down = max(0, -view.left, view.right - width), max(0, -view.top, view.bottom - height)
        return -(-across // 64) * 64, max(192, -(-down // 64) * 64)

    def _painted(self, zoom: float) -> Surface:
        view = MapView(self._library, self._tilemap, zoom * load.scale(self._tilemap))
        picture = Surface(view.size)
        whole = picture.get_rect()
        view.draw_ground(picture, whole, 0)
        ring = self._sprites.picture("site", zoom)
        for site in load.marked(self._tilemap, "site"):
            x, y = load.centre(self._tilemap, site)
            picture.blit(ring, ring.get_rect(center=(x * zoom, (y - 4) * zoom)))
        picture.fblits([(prop, at) for _, prop, at in view.props(whole, 0)])
        view.draw_overhead(picture, whole, 0)
        _blend(picture, WARMTH, whole, pygame.BLEND_RGB_ADD)
        return picture


def _blend(picture: Surface, colour: tuple[int, int, int], area: Rect, mode: int) -> None:
    """By strips, because a blended `fill` is many times slower in the browser."""
    strip = Surface((area.width, 32))
    strip.fill(colour)
    picture.set_clip(area)
    picture.fblits([(strip, (area.left, y)) for y in range(area.top, area.bottom, strip.height)], mode)
    picture.set_clip(None)


def _with_outskirts(picture: Surface, margin: tuple[int, int], tile: int) -> Surface:
    """The map's edges, repeated outward and fading, so that a window larger than the map shows no bars."""
    (across, down), (width, height) = margin, picture.size
    whole = Surface((width + 2 * across, height + 2 * down))
    whole.blit(picture, margin)
    for edge, start, way in ((across, across - tile, -1), (across + width - tile, across + width, 1)):
        strip = whole.subsurface(edge, down, tile, height).copy()
        for step in range(-(-across // tile)):
            strip = _faded(pygame.transform.flip(strip, True, False), step)
            whole.blit(strip, (start + way * step * tile, down))
    for edge, start, way in ((down, down - tile, -1), (down + height - tile, down + height, 1)):
        strip = whole.subsurface(0, edge, whole.width, tile).copy()
        for step in range(-(-down // tile)):
            strip = _faded(pygame.transform.flip(strip, False, True), step)
            whole.blit(strip, (0, start + way * step * tile))
    return whole


def _faded(strip: Surface, step: int) -> Surface:
    if step < OUTSKIRT_STEPS:
        _blend(strip, OUTSKIRT_FADE, strip.get_rect(), pygame.BLEND_RGB_MULT)
    return strip
