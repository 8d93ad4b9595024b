"""Darkness, lamplight and mist, worked at the canvas's size and thickening toward the horizon."""

from collections.abc import Sequence

import pygame
from pygame import Surface

from game.core.palette import INK, WHITE, Colour, mix
from game.formats.theme import Theme
from game.scenes.jump.view.gradients import BLACK, Blit, centred, gradient, pool
from game.scenes.jump.view.projection import Projection
from game.scenes.jump.view.scenery import FLAME
from game.scenes.jump.view.themes import RiverTheme
from game.ui.lighting import LightMap
from game.ui.picture_cache import PICTURES

MIST = (0, 0.34, 0.17, 0.06, 0)
AMBER = (36, 18, 2)
EMBER = (140, 92, 20)
MOONLIGHT = (120, 112, 60)
"""Whitens the ambient blue and adds no glow."""

Lamp = tuple[int, int, int, Colour]
"""Its x and y on the canvas, its radius and its colour."""


class JumpLighting:
    def __init__(self, projection: Projection, look: Theme) -> None:
        self._projection, self._look = projection, look
        self._dark, self._map = Surface(projection.size), LightMap(cell=1)
        self._mist: list[Blit] = []
        self._hung = self._carried = _Shine((), look)

    def colour(self, theme: RiverTheme) -> None:
        projection, ambient = self._projection, theme.tones.ambient
        if theme.dry:
            self._dark.fill(ambient)
            self._mist = []
            return
        night = ambient if self._look.night == WHITE else self._look.dark(INK[2])
        far, near = mix(ambient, night, 0.7 - 0.55 * theme.daylight), mix(ambient, night, 0.4)
        self._dark.fill(far)
        stops = (far, mix(far, ambient, 0.8), ambient, ambient, near)
        self._dark.blit(
            gradient((projection.width, projection.height - projection.horizon), stops),
            (0, projection.horizon),
        )
        quarter = (projection.bend - projection.horizon) // 4
        mist = tuple(mix(BLACK, theme.tones.horizon, thickness) for thickness in MIST)
        self._mist = [(gradient((projection.width, 4 * quarter), mist), (0, projection.horizon - quarter))]

    def hang(self, lamps: Sequence[Lamp]) -> None:
        """Sets the lamps that move only with the camera."""
        self._hung = _Shine(lamps, self._look)

    def darken(self, canvas: Surface, lamps: Sequence[Lamp]) -> None:
        self._carried = _Shine(lamps, self._look)
        self._map.darken(canvas, self._dark)
        self._map.add(self._hung.pools + self._carried.pools)
        self._map.shade(canvas)

    def glow(self, canvas: Surface) -> None:
        """Over the sky as well, so that the mist hides where the land meets it."""
        canvas.fblits(self._mist + self._hung.glows + self._carried.glows, pygame.BLEND_RGB_ADD)


class _Shine:
    """What some lamps take from the dark, and the amber that they add after it."""

    def __init__(self, lamps: Sequence[Lamp], look: Theme) -> None:
        self.pools: list[Blit] = []
        self.glows: list[Blit] = []
        for x, y, radius, colour in lamps:
            (light, (left, top)), (glow, (inset, _)) = _pictures(
                radius,
                look.light(colour) if colour in (FLAME, EMBER, MOONLIGHT) else colour,
                look.light(AMBER),
            )
            self.pools.append((light, (x + left, y + top)))
            if look.halos and colour is not MOONLIGHT:
                self.glows.append((glow, (x + inset, y + inset)))


@PICTURES.keep
def _pictures(radius: int, colour: Colour, halo: Colour) -> tuple[Blit, Blit]:
    return centred(pool(radius, colour, 0.85), 0, 0), centred(pool(radius * 3 // 5, halo, bands=3), 0, 0)
