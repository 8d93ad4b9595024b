"""Night over the ground, and the pools of light that push it back.

Pools are stamped band by band on a half-size map, so that they merge into one lit territory. The result is
kept between frames, and redone only when the camera or the lights have moved.
"""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Surface

from game.core.palette import Colour
from game.scenes.rts.view.ground import Ground
from game.ui.skin import blank, finished

NIGHT = (58, 78, 150)
SLOWED_NIGHT = (44, 58, 122)
BANDS = ((1.0, (88, 108, 176)), (0.8, (132, 144, 200)), (0.6, (186, 186, 222)), (0.4, (240, 236, 244)))
"""Each band's share of the radius, and the colour that it multiplies by."""
LARGEST_STAMP = 160

Pool = tuple[float, float, float]
"""A centre and a radius, in map pixels."""


class Fog:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self._small = self._large = self._lit = Surface((0, 0))
        self._drawn: tuple[object, ...] = ()

    def draw(
        self, screen: Surface, origin: tuple[int, int], zoom: float, pools: Sequence[Pool], night: Colour
    ) -> None:
        if self._lit.size != screen.size:
            self._lit = Surface(screen.size, 0, screen)
            self._small = Surface((screen.width // 2 + 1, screen.height // 2 + 1), 0, screen)
            self._large = Surface((self._small.width * 2, self._small.height * 2), 0, screen)
            self._drawn = ()
        if (wanted := (origin, zoom, pools, night)) != self._drawn:
            self._drawn = wanted
            self._relight(origin, zoom, pools, night)
        screen.blit(self._lit)

    def _relight(self, origin: tuple[int, int], zoom: float, pools: Sequence[Pool], night: Colour) -> None:
        # The map lies on a doubled grid fixed to the ground, so that bands do not swim as the camera moves.
        left, top, scale = origin[0] >> 1, origin[1] >> 1, zoom / 2
        small, (width, height) = self._small, self._small.size
        placed = ((int(x * scale) - left, int(y * scale) - top, radius * scale) for x, y, radius in pools)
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


@lru_cache(maxsize=64)
def _disc(radius: int, colour: Colour) -> Surface:
    disc = blank((2 * radius + 1, 2 * radius + 1))
    pygame.draw.circle(disc, colour, (radius, radius), radius)
    return finished(disc)
