"""The water's depths and the land: painted once, flat on the chart, then bent away to the horizon.

It is painted in the numbers of a palette, so a change of colours repaints nothing. Between one
bending and the next it is slid in slabs, each by as much as the ground at that distance has moved.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.core.palette import INK, LEAF, WATER, WOOD, Colour, mix
from game.scenes.jump.view.channel import STRIP
from game.scenes.jump.view.gradients import BLACK, WHITE, gradient
from game.scenes.jump.view.projection import LEAST_SCALE, Projection
from game.scenes.jump.view.river import River, Strip
from game.scenes.jump.view.themes import RiverTheme, Tones

STRIPS_A_BAND = 4
BAND = STRIPS_A_BAND * STRIP
BANK_HEIGHT = 4
SLACK = 8
"""How far the camera can move before the land must be bent again."""
SLABS = 8
BANDS_AHEAD = 3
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
        width, height = projection.width + 2 * SLACK, projection.height + SLACK
        flat_size = (ceil(width / LEAST_SCALE) + 2, projection.upstream + height - projection.bend)
        self._flat, self._bent = (
            Surface(flat_size, depth=8),
            Surface((width, height - projection.horizon), depth=8),
        )
        self._slices = list(map(self._slice, range(projection.horizon, projection.bend + 1)))
        self._slabs = _slabs(projection)
        self._water = Surface((projection.width, projection.height - projection.horizon))
        self.origin = projection.origin
        """Where the camera was when the land was last bent."""
        self._bands: dict[int, _Band] = {}
        self._river: River | None = None

    def colour(self, theme: RiverTheme) -> None:
        tones = theme.tones
        deep, gleam = mix(tones.water, tones.zenith, 0.3), mix(tones.horizon, WHITE, 0.7)
        stops = (gleam, mix(tones.water, tones.horizon, 0.3), tones.water, deep, deep)
        self._water = gradient(self._water.size, stops)
        self._bent.set_palette(_palette(tones))
        self._bent.set_colorkey(OPEN_WATER)

    def lay_out(self, river: River, theme: RiverTheme) -> None:
        projection, flat = self._projection, self._flat
        left, top = projection.origin[0] + projection.middle - flat.width // 2, projection.farthest
        known, self._river = self._bands if river is self._river else {}, river
        first, self.origin = top - top % BAND, projection.origin
        shown = {
            y: known.get(y) or _paint_band(river, y, theme) for y in range(first, top + flat.height, BAND)
        }
        self._bands = {
            y: band for y, band in known.items() if first - BANDS_AHEAD * BAND <= y < first
        } | shown
        flat.fill(INLAND)
        flat.fblits([(band.picture, (band.left - left, y - top)) for y, band in shown.items()])
        for source, size, destination in self._slices:
            pygame.transform.scale(source, size, destination)

    def paint_ahead(self, river: River, theme: RiverTheme) -> None:
        """One of the bands beyond the horizon, so that the next glide need not stop for it."""
        nearest = min(self._bands) - BAND
        if nearest >= self._projection.farthest - BANDS_AHEAD * BAND:
            self._bands[nearest] = _paint_band(river, nearest, theme)

    def draw_water(self, canvas: Surface) -> None:
        canvas.blit(self._water, (0, self._projection.horizon))

    def draw_land(self, canvas: Surface) -> None:
        """With its shallows."""
        (across, down), horizon = self._projection.moved_since(self.origin), self._projection.horizon
        for slab, scale in self._slabs:
            source = slab.move(SLACK + round(across * scale), round(down * scale * scale) - horizon)
            canvas.blit(self._bent, slab, source.move_to(top=max(0, source.top)))

    def _slice(self, y: int) -> tuple[Surface, tuple[int, int], Surface]:
        """What of the flat picture shrinks into this line of the canvas; from the bend, into all below."""
        projection = self._projection
        beyond, scale = projection.beyond_bend(y)
        width = round(self._bent.width / scale)
        height = 1 if y < projection.bend else projection.height + SLACK - y
        left, top = self._flat.width // 2 - width // 2, projection.upstream - round(beyond)
        destination = self._bent.subsurface(0, y - projection.horizon, self._bent.width, height)
        return self._flat.subsurface(left, top, width, height), destination.size, destination


def _slabs(projection: Projection) -> list[tuple[Rect, float]]:
    """Parts of the canvas, each with the scale of the ground in it."""
    horizon, bend = projection.horizon, projection.bend
    edges = [*(horizon + (bend - horizon) * slab // SLABS for slab in range(SLABS + 1)), projection.height]
    return [
        (
            Rect(0, top, projection.width, bottom - top),
            min(1, projection.beyond_bend(min(bend, (top + bottom) // 2))[1]),
        )
        for top, bottom in pairwise(edges)
    ]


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
    shade = Rect(TREE_SHADE)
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
