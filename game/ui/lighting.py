"""Night, and lamplight in it: multiply the picture by a map of pools, then add a little amber."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.core.geometry import lerp
from game.core.palette import BLACK, WHITE, Colour, mix
from game.formats.theme import Theme
from game.ui.picture_cache import PICTURES
from game.ui.skin import blank, finished

# Each band's share of the radius, and its share of the lamp's colour.
LIGHT_BANDS = ((1.0, 0.14), (0.84, 0.31), (0.66, 0.5), (0.44, 0.7))
GLOW_BANDS = ((1.0, 0.035), (0.68, 0.075), (0.36, 0.13))
GLOW_REACH = 0.55
FADE = 5
MARGIN = 8
"""Pixels lit beyond the screen, so that the light still serves once the camera has moved a little."""
FRESH_SECONDS = 0.026
"""For which a light may be used again: one frame more at 60 a second, and none at 30."""
LARGEST_STAMP = 160
"""A wider pool is drawn each time rather than kept as a picture."""

Blit = tuple[Surface, tuple[float, float]]
Bands = Sequence[tuple[float, Colour]]
"""From the outside in: each band's share of the radius, and its colour."""


class Light(NamedTuple):
    """In world pixels."""

    x: float
    y: float
    radius: float
    colour: Colour | None = None
    """Without one, the theme's lamplight."""


class LightMap:
    """What a picture is multiplied by: `darken` it, light it in one of three ways, and `shade` with it.

    Each of its cells is `cell` pixels wide, on a grid fixed to the world so that bands do not swim as the
    camera moves. Pools are placed in cells.
    """

    def __init__(self, cell: int = 2, margin: int = 0) -> None:
        """It reaches `margin` cells beyond each side of the picture."""
        self._cell, self._margin = cell, margin
        self._cells = self._spare = self._enlarged = Surface((0, 0))
        self.lit = Rect()
        """The part of the world that it was last made for."""

    def darken(self, picture: Surface, night: Colour | Surface) -> None:
        cell, spare = self._cell, self._cell - 1 + 2 * self._margin
        size = (picture.width // cell + spare, picture.height // cell + spare)
        if size != self._cells.size:
            self._cells = Surface(size, 0, picture)
            self._enlarged = (
                Surface((size[0] * cell, size[1] * cell), 0, picture) if cell > 1 else self._cells
            )
        if isinstance(night, Surface):
            self._cells.blit(night)
        else:
            self._cells.fill(night)

    def add(self, pools: Sequence[Blit]) -> None:
        """Where pools overlap it is brighter."""
        self._cells.fblits(pools, pygame.BLEND_RGB_ADD)

    def merge(self, pools: Sequence[Blit]) -> None:
        """The brightest pool wins, or a street of lamps would be as bright as day."""
        if self._spare.size != self._cells.size:
            self._spare = self._cells.copy()
        self._spare.fill(BLACK)
        self._spare.fblits(pools, pygame.BLEND_RGB_MAX)
        self._cells.blit(self._spare, special_flags=pygame.BLEND_RGB_ADD)

    def stamp(self, circles: Iterable[tuple[int, int, float]], bands: Bands) -> None:
        """Like `merge` for pools of one colour, and with no blending, so that hundreds are cheap."""
        width, height = self._cells.size
        shown = [(x, y, r) for x, y, r in circles if -r < x < width + r and -r < y < height + r]
        for share, colour in bands:
            stamps = []
            for x, y, radius in shown:
                if (reach := int(radius * share)) > LARGEST_STAMP:
                    pygame.draw.circle(self._cells, colour, (x, y), reach)
                else:
                    stamps.append((_stamp(reach, colour), (x - reach, y - reach)))
            self._cells.fblits(stamps)

    def shade(self, picture: Surface, origin: tuple[int, int] = (0, 0)) -> None:
        if self._cell > 1:
            pygame.transform.scale(self._cells, self._enlarged.size, self._enlarged)
        beyond = self._margin * self._cell
        left, top = (side - side % self._cell - beyond for side in origin)
        self.lit = Rect(left, top, picture.width + 2 * beyond, picture.height + 2 * beyond)
        self._multiply(picture, origin)

    def shade_again(self, picture: Surface, origin: tuple[int, int]) -> bool:
        """With the last light, at half the cost. False, with nothing done, if the view has left it."""
        if serves := self.lit.contains(origin, picture.size):
            self._multiply(picture, origin)
        return serves

    def _multiply(self, picture: Surface, origin: tuple[int, int]) -> None:
        corner = self.lit.x - origin[0], self.lit.y - origin[1]
        picture.blit(self._enlarged, corner, special_flags=pygame.BLEND_RGB_MULT)


class Lighting:
    """Flickering lamps of any colour, each with a glow if the theme has halos."""

    def __init__(self, theme: Theme) -> None:
        self._theme, self._lit_at = theme, 0.0
        self._map = LightMap(margin=MARGIN // 2)
        self._glows: list[tuple[Surface, int, int]] = []

    def apply(
        self,
        screen: Surface,
        origin: tuple[int, int],
        lights: Iterable[Light],
        ambient: Colour,
        seconds: float = 0.0,
        now: float = 0.0,
        is_busy: bool = False,
    ) -> None:
        """`origin` is the world position of the screen's corner. Lamps flicker as `seconds` runs.

        A frame that `is_busy` makes do with the light of the last, if by `now` that is still fresh.
        """
        is_fresh = 0 < now - self._lit_at < FRESH_SECONDS
        if (ambient == WHITE and not self._theme.halos) or (
            is_busy and is_fresh and self.apply_again(screen, origin)
        ):
            return
        self._lit_at = now
        left, top = (origin[0] & ~1) - MARGIN, (origin[1] & ~1) - MARGIN
        right, bottom = left + screen.width + 2 * MARGIN, top + screen.height + 2 * MARGIN
        pools, self._glows = [], []
        slow, fast = seconds * 3.1, seconds * 5.3
        for x, y, radius, own in lights:
            if left - radius < x < right + radius and top - radius < y < bottom + radius:
                across, down, half = int(x - left) >> 1, int(y - top) >> 1, int(radius) >> 1
                reach, colour = int(half * GLOW_REACH), own or self._theme.lamplight
                if self._theme.halos:
                    self._glows.append((_glow(reach, colour), (across - reach) * 2, (down - reach) * 2))
                half += sin(slow + radius) + sin(fast + x * 0.01) > 0.5
                pools.append((_pool(half, colour), (across - half, down - half)))
        self._map.darken(screen, ambient)
        self._map.merge(pools)
        self._map.shade(screen, origin)
        self._add_glows(screen, origin)

    def apply_again(self, screen: Surface, origin: tuple[int, int]) -> bool:
        """The last light, if it still serves."""
        if serves := self._map.shade_again(screen, origin):
            self._add_glows(screen, origin)
        return serves

    def _add_glows(self, screen: Surface, origin: tuple[int, int]) -> None:
        left, top = self._map.lit.x - origin[0], self._map.lit.y - origin[1]
        screen.fblits([(glow, (left + x, top + y)) for glow, x, y in self._glows], pygame.BLEND_RGB_ADD)


def disc(radius: int, rings: Iterable[tuple[float, Colour]]) -> Surface:
    """Light to add: circles on black, each a radius and a colour, from the outside in."""
    picture = Surface((2 * radius, 2 * radius))
    for reach, colour in rings:
        pygame.draw.circle(picture, colour, (radius, radius), reach)
    return picture


@PICTURES.keep
def _stamp(radius: int, colour: Colour) -> Surface:
    stamp = blank((2 * radius + 1, 2 * radius + 1))
    pygame.draw.circle(stamp, colour, (radius, radius), radius)
    return finished(stamp)


@PICTURES.keep
def _pool(radius: int, colour: Colour) -> Surface:
    return _banded(radius, colour, LIGHT_BANDS)


def _banded(radius: int, colour: Colour, bands: tuple[tuple[float, float], ...]) -> Surface:
    """Each band fades into the next, or a large screen would show their edges."""
    stops = [
        (1.0, 0.0),
        *(
            ((outer + inner) / 2, strength)
            for (outer, strength), (inner, _) in pairwise((*bands, (0.0, 0.0)))
        ),
    ]
    rings = (
        (radius * lerp(outer, inner, step / FADE), mix(BLACK, colour, lerp(dim, bright, (step + 1) / FADE)))
        for (outer, dim), (inner, bright) in pairwise(stops)
        for step in range(FADE)
    )
    return disc(radius, rings)


@PICTURES.keep
def _glow(radius: int, colour: Colour) -> Surface:
    """Redder than the lamp, because multiplying alone turns lamplight on grass green."""
    red, green, blue = colour
    amber = (red, green * green // 340, blue * blue // 400)
    return pygame.transform.scale_by(_banded(radius, amber, GLOW_BANDS), 2)
