"""Darkness, lamplight and mist, worked at the canvas's size and thickening toward the horizon."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.palette import INK, Colour, mix
from game.scenes.jump.view.art import BLACK, Blit, centred, gradient, pool
from game.scenes.jump.view.lens import Lens
from game.scenes.jump.view.moods import Mood

MIST = (0, 0.34, 0.17, 0.06, 0)
AMBER = (36, 18, 2)
FLAME = (170, 140, 70)
EMBER = (140, 92, 20)
MOONLIGHT = (120, 112, 60)
"""Whitens the ambient blue and adds no glow."""


class Lamp(NamedTuple):
    x: int
    y: int
    radius: int
    colour: Colour = FLAME


class Night:
    def __init__(self, lens: Lens) -> None:
        self._lens = lens
        self._dark, self._settled, self._map = (Surface(lens.size) for _ in range(3))
        self._mood: Mood | None = None
        self._fixed: Sequence[Lamp] | None = None
        self._mist: list[Blit] = []
        self._glows: list[Blit] = []

    def settle(self, mood: Mood, fixed: Sequence[Lamp]) -> None:
        """Works in the lamps that move only with the camera."""
        if mood is not self._mood:
            self._paint(mood)
        if fixed is not self._fixed:
            self._fixed, self._glows = fixed, self._mist + _glows(fixed)
            self._settled.blit(self._dark)
            self._settled.fblits(_pools(fixed), pygame.BLEND_RGB_ADD)

    def darken(self, canvas: Surface, lamps: Sequence[Lamp]) -> None:
        self._map.blit(self._settled)
        self._map.fblits(_pools(lamps), pygame.BLEND_RGB_ADD)
        canvas.blit(self._map, special_flags=pygame.BLEND_RGB_MULT)

    def glow(self, canvas: Surface, lamps: Sequence[Lamp]) -> None:
        """Over the sky as well, so that the mist hides where the land meets it."""
        canvas.fblits(self._glows + _glows(lamps), pygame.BLEND_RGB_ADD)

    def _paint(self, mood: Mood) -> None:
        self._mood, self._fixed, lens, ambient = mood, None, self._lens, mood.tones.ambient
        far, near = mix(ambient, INK[2], 0.7 - 0.55 * mood.daylight), mix(ambient, INK[2], 0.4)
        self._dark.fill(far)
        stops = (far, mix(far, ambient, 0.8), ambient, ambient, near)
        self._dark.blit(gradient((lens.width, lens.height - lens.horizon), stops), (0, lens.horizon))
        quarter = (lens.bend - lens.horizon) // 4
        mist = tuple(mix(BLACK, mood.tones.horizon, thickness) for thickness in MIST)
        self._mist = [(gradient((lens.width, 4 * quarter), mist), (0, lens.horizon - quarter))]


def _pools(lamps: Sequence[Lamp]) -> list[Blit]:
    return [centred(pool(radius, colour, 0.85), x, y) for x, y, radius, colour in lamps]


def _glows(lamps: Sequence[Lamp]) -> list[Blit]:
    return [
        centred(pool(radius * 3 // 5, AMBER, bands=3), x, y)
        for x, y, radius, colour in lamps
        if colour is not MOONLIGHT
    ]
