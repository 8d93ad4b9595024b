"""Night over the ground, and the pools of light that push it back.

Pools are stamped band by band on a half-size map, so that they merge into one lit territory. The result is
kept between frames, and redone only when the camera or the lights have moved.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.palette import Colour
from game.scenes.rts.sim.kinds import LIGHT, SHADOW
from game.scenes.rts.view.baked_map import BakedMap
from game.ui.skin import blank, finished

NIGHT = (56, 78, 164)
SLOWED_NIGHT = (42, 56, 132)
BANDS = ((1.0, (84, 104, 178)), (0.8, (130, 136, 184)), (0.6, (188, 174, 182)), (0.4, (246, 216, 176)))
"""Each band's share of the radius, and the colour that it multiplies by."""
LARGEST_STAMP = 160
GLOWS = {LIGHT: (24, 11, 2), SHADOW: (9, 6, 26)}
GLOW_RADII = (104, 72, 44)

Pool = tuple[float, float, float]
"""A centre and a radius, in map pixels."""


class Lights(NamedTuple):
    pools: Sequence[Pool]
    glows: Sequence[tuple[float, float, int]]
    """Where each lamp stands, and whose it is."""


class Fog:
    def __init__(self, ground: BakedMap) -> None:
        self._ground = ground
        self._small = self._large = self._lit = Surface((0, 0))
        self._drawn: tuple[object, ...] = ()

    def draw(
        self, screen: Surface, origin: tuple[int, int], zoom: float, lights: Lights, night: Colour
    ) -> None:
        if self._lit.size != screen.size:
            self._lit = Surface(screen.size, 0, screen)
            self._small = Surface((screen.width // 2 + 1, screen.height // 2 + 1), 0, screen)
            self._large = Surface((self._small.width * 2, self._small.height * 2), 0, screen)
            self._drawn = ()
        if (wanted := (origin, zoom, lights, night)) != self._drawn:
            self._drawn = wanted
            self._relight(origin, zoom, lights, night)
        screen.blit(self._lit)

    def _relight(self, origin: tuple[int, int], zoom: float, lights: Lights, night: Colour) -> None:
        # The map lies on a doubled grid fixed to the ground, so that bands do not swim as the camera moves.
        left, top, scale = origin[0] >> 1, origin[1] >> 1, zoom / 2
        small, (width, height) = self._small, self._small.size
        placed = (
            (int(x * scale) - left, int(y * scale) - top, radius * scale) for x, y, radius in lights.pools
        )
        shown = [(x, y, r) for x, y, r in placed if -r < x < width + r and -r < y < height + r]
        small.fill(night)
        for share, colour in BANDS:
            stamps = []
            for x, y, radius in shown:
                if (reach := int(radius * share)) > LARGEST_STAMP:
                    pygame.draw.circle(small, colour, (x, y), reach)
                else:
                    stamps.append((_disc(reach, colour), (x - reach, y - reach)))
            small.fblits(stamps)
        pygame.transform.scale(small, self._large.size, self._large)
        self._ground.draw(self._lit, origin, zoom)
        self._lit.blit(self._large, (-(origin[0] & 1), -(origin[1] & 1)), special_flags=pygame.BLEND_RGB_MULT)
        for across, down, team in lights.glows:
            glow = _glow(team, zoom)
            corner = across * zoom - origin[0] - glow.width // 2, down * zoom - origin[1] - glow.height // 2
            self._lit.blit(glow, corner, special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=6)
def _glow(team: int, zoom: float) -> Surface:
    reach = round(GLOW_RADII[0] * zoom / 2)
    glow = Surface((2 * reach, 2 * reach))
    for layer, radius in enumerate(GLOW_RADII, 1):
        pygame.draw.circle(glow, [part * layer for part in GLOWS[team]], (reach, reach), radius * zoom / 2)
    return pygame.transform.scale_by(glow, 2)


@lru_cache(maxsize=64)
def _disc(radius: int, colour: Colour) -> Surface:
    disc = blank((2 * radius + 1, 2 * radius + 1))
    pygame.draw.circle(disc, colour, (radius, radius), radius)
    return finished(disc)
