"""The place of a fight, lit once and kept until another lantern is relit."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.content.library import Library
from game.core.palette import Colour, mix
from game.scenes.rpg.battle.view.layout import Layout, Spot
from game.ui.lighting import Light, Lighting

DUSK: Colour = (176, 172, 214)
CLEAR_NIGHT: Colour = (240, 232, 240)
POOL: Colour = (170, 120, 60)
UNDER_CONTROLS: Colour = (84, 80, 128)
SHAKE_ROOM = 8


def backdrop_path(name: str) -> str:
    return f"images/backdrops/{name}.png"


class Backdrop:
    """The picture's centre is the middle of the horizon. Its top and bottom rows stretch if need be."""

    def __init__(self, library: Library, name: str, size: tuple[int, int], layout: Layout) -> None:
        self._layout, self._lighting = layout, Lighting()
        picture = pygame.transform.scale_by(library.image(backdrop_path(name)), layout.pixel)
        self._unlit = Surface((size[0] + 2 * SHAKE_ROOM, size[1]))
        placed = picture.get_rect(center=(self._unlit.width // 2, layout.horizon))
        self._unlit.fill(picture.get_at((0, 0)))
        self._unlit.fill(picture.get_at((0, picture.height - 1)), (0, layout.horizon, *self._unlit.size))
        for left in range(placed.left % placed.width - placed.width, self._unlit.width, placed.width):
            self._unlit.blit(picture, (left, placed.top))
        self._lit, self._lamps = self._unlit, -1

    def draw(self, screen: Surface, lamps: Sequence[Spot], shake: int) -> None:
        """`lamps` are the feet of the party and of the shadows that have been relit."""
        if len(lamps) != self._lamps:
            self._light(lamps)
        screen.blit(self._lit, (shake - SHAKE_ROOM, 0))

    def _light(self, lamps: Sequence[Spot]) -> None:
        layout = self._layout
        self._lit, self._lamps = self._unlit.copy(), len(lamps)
        ambient = mix(DUSK, CLEAR_NIGHT, (len(lamps) / len(layout.feet)) ** 4)
        lights = [Light(x, y - 6 * layout.pixel, 30 * layout.pixel, POOL) for x, y in lamps]
        self._lighting.apply(self._lit, (-SHAKE_ROOM, 0), lights, ambient)
        shade = Surface((self._lit.width, self._lit.height - layout.stage.bottom + 24))
        for band in range(4):
            colour = mix((255, 255, 255), UNDER_CONTROLS, (band + 1) / 4)
            shade.fill(colour, Rect((0, band * 12), shade.size))
        self._lit.blit(shade, (0, layout.stage.bottom - 24), special_flags=pygame.BLEND_RGB_MULT)
