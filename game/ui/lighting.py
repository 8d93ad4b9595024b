"""Night, and lantern light in it: multiply by a half-size map of banded lamps, then add a little amber."""

from collections.abc import Iterable
from functools import lru_cache
from math import sin
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.palette import Colour, mix

NIGHT = (92, 98, 164)
LAMPLIGHT = (255, 190, 110)
BLACK = (0, 0, 0)

# Each band's share of the radius, and its share of the lamp's colour.
LIGHT_BANDS = ((1.0, 0.14), (0.84, 0.31), (0.66, 0.5), (0.44, 0.7))
GLOW_BANDS = ((1.0, 0.035), (0.68, 0.075), (0.36, 0.13))
GLOW_REACH = 0.55


class Light(NamedTuple):
    """In world pixels."""

    x: float
    y: float
    radius: float
    colour: Colour = LAMPLIGHT


class Lighting:
    def __init__(self) -> None:
        self._pools = self._small = self._large = Surface((0, 0))

    def apply(
        self,
        screen: Surface,
        origin: tuple[int, int],
        lights: Iterable[Light],
        ambient: Colour = NIGHT,
        seconds: float = 0.0,
    ) -> None:
        """`origin` is the world position of the screen's corner. Lamps flicker as `seconds` runs."""
        self._fit(screen)
        # The map lies on the world's doubled pixel grid, so bands do not swim as the camera moves.
        left, top = origin[0] & ~1, origin[1] & ~1
        nudge_x, nudge_y = left - origin[0], top - origin[1]
        pools, glows = [], []
        right, bottom, slow, fast = left + screen.width, top + screen.height, seconds * 3.1, seconds * 5.3
        for x, y, radius, colour in lights:
            if left - radius < x < right + radius and top - radius < y < bottom + radius:
                across, down, half = int(x - left) >> 1, int(y - top) >> 1, int(radius) >> 1
                reach = int(half * GLOW_REACH)
                corner = ((across - reach) * 2 + nudge_x, (down - reach) * 2 + nudge_y)
                glows.append((_glow(reach, colour), corner))
                half += sin(slow + radius) + sin(fast + x * 0.01) > 0.5
                pools.append((_pool(half, colour), (across - half, down - half)))
        # Pools merge instead of adding up, or a street of lamps would be as bright as day.
        self._pools.fill(BLACK)
        self._pools.fblits(pools, pygame.BLEND_RGB_MAX)
        self._small.fill(ambient)
        self._small.blit(self._pools, special_flags=pygame.BLEND_RGB_ADD)
        pygame.transform.scale(self._small, self._large.size, self._large)
        screen.blit(self._large, (nudge_x, nudge_y), special_flags=pygame.BLEND_RGB_MULT)
        screen.fblits(glows, pygame.BLEND_RGB_ADD)

    def _fit(self, screen: Surface) -> None:
        size = (screen.width // 2 + 1, screen.height // 2 + 1)
        if size != self._small.size:
            self._pools, self._small = Surface(size, 0, screen), Surface(size, 0, screen)
            self._large = Surface((size[0] * 2, size[1] * 2), 0, screen)


@lru_cache(maxsize=96)
def _pool(radius: int, colour: Colour) -> Surface:
    return _disc(radius, colour, LIGHT_BANDS)


def _disc(radius: int, colour: Colour, bands: tuple[tuple[float, float], ...]) -> Surface:
    disc = Surface((2 * radius, 2 * radius))
    for reach, strength in bands:
        pygame.draw.circle(disc, mix(BLACK, colour, strength), (radius, radius), radius * reach)
    return disc


@lru_cache(maxsize=48)
def _glow(radius: int, colour: Colour) -> Surface:
    """Redder than the lamp, because multiplying alone turns lamplight on grass green."""
    red, green, blue = colour
    amber = (red, green * green // 340, blue * blue // 400)
    return pygame.transform.scale_by(_disc(radius, amber, GLOW_BANDS), 2)
