"""Night over the ground, and the pools of light that push it back.

The result is kept between frames, and redone only when the camera or the lights have moved.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.palette import Colour
from game.scenes.rts.sim.kinds import LIGHT, SHADOW
from game.scenes.rts.view.baked_map import BakedMap
from game.ui.lighting import LightMap, disc

NIGHT = (56, 78, 164)
SLOWED_NIGHT = (42, 56, 132)
BANDS = ((1.0, (84, 104, 178)), (0.8, (130, 136, 184)), (0.6, (188, 174, 182)), (0.4, (246, 216, 176)))
"""Each band's share of the radius, and the colour that it multiplies by."""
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
        self._map, self._lit = LightMap(), Surface((0, 0))
        self._drawn: tuple[object, ...] = ()

    def draw(
        self, screen: Surface, origin: tuple[int, int], zoom: float, lights: Lights, night: Colour
    ) -> None:
        if self._lit.size != screen.size:
            self._lit = Surface(screen.size, 0, screen)
            self._drawn = ()
        if (wanted := (origin, zoom, lights, night)) != self._drawn:
            self._drawn = wanted
            self._relight(origin, zoom, lights, night)
        screen.blit(self._lit)

    def _relight(self, origin: tuple[int, int], zoom: float, lights: Lights, night: Colour) -> None:
        left, top, scale = origin[0] >> 1, origin[1] >> 1, zoom / 2
        self._ground.draw(self._lit, origin, zoom)
        self._map.darken(self._lit, night)
        self._map.stamp(
            ((int(x * scale) - left, int(y * scale) - top, radius * scale) for x, y, radius in lights.pools),
            BANDS,
        )
        self._map.shade(self._lit, origin)
        for across, down, team in lights.glows:
            glow = _glow(team, zoom)
            corner = across * zoom - origin[0] - glow.width // 2, down * zoom - origin[1] - glow.height // 2
            self._lit.blit(glow, corner, special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=6)
def _glow(team: int, zoom: float) -> Surface:
    red, green, blue = GLOWS[team]
    rings = [(radius * zoom / 2, (red * n, green * n, blue * n)) for n, radius in enumerate(GLOW_RADII, 1)]
    return pygame.transform.scale_by(disc(round(GLOW_RADII[0] * zoom / 2), rings), 2)
