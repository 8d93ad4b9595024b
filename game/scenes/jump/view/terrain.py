"""The water's depths and the land: painted once, flat on the chart, then bent away to the horizon.

It is painted in the numbers of a palette, so a change of colours repaints nothing.
"""

from collections.abc import Sequence
from math import ceil, sin
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.palette import INK, LEAF, WATER, WOOD, Colour, mix
from game.scenes.jump.view.channel import STRIP
from game.scenes.jump.view.gradients import BLACK, WHITE, gradient
from game.scenes.jump.view.projection import LEAST_SCALE, Projection
from game.scenes.jump.view.river import River, Strip
from game.scenes.jump.view.themes import RiverTheme, Tones

STRIPS_A_BAND = 4
BAND = STRIPS_A_BAND * STRIP
BANK_HEIGHT = 4
HINTERLAND = 340
"""How far from the water a band goes. Beyond is plain `INLAND`."""
TREE_SHADE = (-15, -12, 40, 18)
OPEN_WATER, SHOAL, SHALLOWS, SURF, EARTH, VERGE, GRASS, INLAND, SHADE = range(9)


class _Contour(NamedTuple):
    paint: int
    reach: int = 0
    """How far out from the shore it lies."""
    wander: int = 0
    height: int = 0


CONTOURS = (
    _Contour(GRASS, reach=-46, wander=12, height=BANK_HEIGHT),
    _Contour(VERGE, reach=-3, wander=1, height=BANK_HEIGHT),
    _Contour(EARTH, height=BANK_HEIGHT),
    _Contour(SURF),
    _Contour(SHALLOWS, reach=2, height=-1),
    _Contour(SHOAL, reach=11, wander=2),
    _Contour(OPEN_WATER, reach=26, wander=5),
)
"""From the land inward. Each is filled from one side of the river to the other."""


class _Band(NamedTuple):
    picture: Surface
    left: int


class RiverTerrain:
    def __init__(self, projection: Projection) -> None:
        self._projection = projection
        self._flat = Surface(
            (
                ceil(projection.width / LEAST_SCALE) + 2,
                projection.upstream + projection.height - projection.bend,
            ),
            depth=8,
        )
        self._bent = Surface((projection.width, projection.height - projection.horizon), depth=8)
        self._slices = list(map(self._slice, range(projection.horizon, projection.bend + 1)))
        self._water = Surface(self._bent.size)
        self._bands: dict[int, _Band] = {}
        self._river: River | None = None

    def colour(self, theme: RiverTheme) -> None:
        tones = theme.tones
        deep, gleam = mix(tones.water, tones.zenith, 0.3), mix(tones.horizon, WHITE, 0.7)
        stops = (gleam, mix(tones.water, tones.horizon, 0.3), tones.water, deep, deep)
        self._water = gradient(self._bent.size, stops)
        self._bent.set_palette(_palette(tones))
        self._bent.set_colorkey(OPEN_WATER)

    def lay_out(self, river: River, theme: RiverTheme) -> None:
        projection, flat = self._projection, self._flat
        left, top = projection.origin[0] + projection.middle - flat.width // 2, projection.farthest
        known, self._river = self._bands if river is self._river else {}, river
        self._bands = {
            y: known.get(y) or _paint_band(river, y, theme)
            for y in range(top - top % BAND, top + flat.height, BAND)
        }
        flat.fill(INLAND)
        flat.fblits([(band.picture, (band.left - left, y - top)) for y, band in self._bands.items()])
        for source, size, destination in self._slices:
            pygame.transform.scale(source, size, destination)

    def draw_water(self, canvas: Surface) -> None:
        canvas.blit(self._water, (0, self._projection.horizon))

    def draw_land(self, canvas: Surface) -> None:
        """With its shallows."""
        canvas.blit(self._bent, (0, self._projection.horizon))

    def _slice(self, y: int) -> tuple[Surface, tuple[int, int], Surface]:
        """What of the flat picture shrinks into this line of the canvas; from the bend, into all below."""
        projection = self._projection
        beyond, scale = projection.beyond_bend(y)
        width, height = round(projection.width / scale), 1 if y < projection.bend else projection.height - y
        left, top = self._flat.width // 2 - width // 2, projection.upstream - round(beyond)
        destination = self._bent.subsurface(0, y - projection.horizon, projection.width, height)
        return self._flat.subsurface(left, top, width, height), destination.size, destination


def _palette(tones: Tones) -> list[Colour]:
    water, grass = tones.water, tones.grass
    colours = {
        OPEN_WATER: BLACK,
        SHOAL: mix(water, WATER[3], 0.1),
        SHALLOWS: mix(water, WATER[3], 0.3),
        SURF: mix(water, WATER[3], 0.9),
        EARTH: mix(WOOD[1], grass, 0.15),
        VERGE: mix(grass, LEAF[3], 0.5),
        GRASS: grass,
        INLAND: mix(grass, WATER[0], 0.22),
        SHADE: mix(grass, INK[1], 0.42),
    }
    return [colours[paint] for paint in sorted(colours)]


def _paint_band(river: River, top: int, theme: RiverTheme) -> _Band:
    strips = [river.strip_at(y, theme) for y in range(top - STRIP, top + BAND + 2 * STRIP, STRIP)]
    left = int(min(strip.left for strip in strips)) - HINTERLAND
    picture = Surface((int(max(strip.right for strip in strips)) + HINTERLAND - left, BAND), depth=8)
    picture.fill(INLAND)
    for contour in CONTOURS:
        outline = _trace(contour, strips, -1) + _trace(contour, strips[::-1], 1)
        pygame.draw.polygon(picture, contour.paint, [(x - left, y - top) for x, y in outline])
    shade = pygame.Rect(TREE_SHADE)
    for strip in strips:
        for x, prop in strip.landmarks:
            if prop.shades:
                pygame.draw.ellipse(picture, SHADE, shade.move(x - left, strip.y - top))
    return _Band(picture, left)


def _trace(contour: _Contour, strips: Sequence[Strip], side: int) -> list[tuple[int, int]]:
    points = []
    for strip in strips:
        reach = contour.reach + contour.wander * sin(strip.y * 0.07 + side)
        points.append(
            (round((strip.right if side > 0 else strip.left) - side * reach), strip.y - contour.height)
        )
    return points
