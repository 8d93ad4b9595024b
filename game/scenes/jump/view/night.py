"""Darkness, lamplight and mist, worked at the canvas's size and thickening toward the horizon."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.palette import INK, Colour, mix
from game.scenes.jump.view.art import BLACK, centred, gradient, pool
from game.scenes.jump.view.lens import Lens
from game.scenes.jump.view.moods import Mood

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
        self._map, self._dark = Surface(lens.size), Surface(lens.size)
        self._painted: Mood | None = None

    def darken(self, canvas: Surface, mood: Mood, lamps: Sequence[Lamp]) -> None:
        if mood != self._painted:
            self._paint(mood)
        self._map.blit(self._dark)
        pools = [centred(pool(radius, colour, 0.85), x, y) for x, y, radius, colour in lamps]
        self._map.fblits(pools, pygame.BLEND_RGB_ADD)
        canvas.blit(self._map, special_flags=pygame.BLEND_RGB_MULT)

    def glow(self, canvas: Surface, mood: Mood, lamps: Sequence[Lamp]) -> None:
        """Over the sky as well, so that the mist hides where the land meets it."""
        lens, mist = self._lens, mix(BLACK, mood.tones.horizon, 0.34)
        quarter = (lens.bend - lens.horizon) // 3
        band = gradient(
            (lens.width, 4 * quarter), (BLACK, mist, mix(BLACK, mist, 0.5), mix(BLACK, mist, 0.18), BLACK)
        )
        glows = [
            centred(pool(radius * 3 // 5, AMBER, bands=3), x, y)
            for x, y, radius, colour in lamps
            if colour != MOONLIGHT
        ]
        canvas.fblits([(band, (0, lens.horizon - quarter)), *glows], pygame.BLEND_RGB_ADD)

    def _paint(self, mood: Mood) -> None:
        self._painted, lens, ambient = mood, self._lens, mood.tones.ambient
        far, near = mix(ambient, INK[2], 0.7), mix(ambient, INK[2], 0.4)
        self._dark.fill(far)
        stops = (far, mix(far, ambient, 0.8), ambient, ambient, near)
        self._dark.blit(gradient((lens.width, lens.height - lens.horizon), stops), (0, lens.horizon))
