"""The stage's pictures, and the scaled, tinted and mirrored forms of them that are made as it plays."""

from functools import lru_cache
from math import sin, tau

import pygame
from pygame import Surface

from game.content.images import blank, ready, scaled
from game.content.library import Library
from game.core.palette import Colour, mix
from game.scenes.jump.view.frames import BLOCK_FOOT, BODY_CELL, SWAYS

BLOCKS = "images/jump_blocks.plist"
RIVER = "images/jump_river.plist"
BODY = "images/jump_body.png"
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
SHADOW = (150, 140, 175)

SCALES = 12
"""Sizes in which a prop is drawn, from nothing to full."""
SQUASH_PIXELS = 7
"""How far a full charge presses the top of a block down."""
BLOCK_PIXELS = 27
GHOSTLY = ((70, 120, 150), (70, 110, 120))


class Art:
    def __init__(self, library: Library) -> None:
        self._blocks, self._river = library.atlas(BLOCKS), library.atlas(RIVER)
        self._body = library.pixels(BODY)
        self.prop = lru_cache(maxsize=512)(self._prop)
        self.block = lru_cache(maxsize=48)(self._block)
        self.reflection = lru_cache(maxsize=64)(self._reflection)
        self.body = lru_cache(maxsize=256)(self._body_cell)
        self.sprite = lru_cache(maxsize=128)(self._sprite)

    def _sprite(self, name: str, ghostly: bool = False) -> Surface:
        picture = self._river.pixels(f"jump_{name}")
        return ready(_paled(picture) if ghostly else picture)

    def _prop(self, name: str, size: int) -> tuple[Surface, ...]:
        """Its `SWAYS` frames, which for a still thing are all one."""
        if f"jump_{name}" in self._river:
            return (self._shrunk(name, size),) * SWAYS
        return tuple(self._shrunk(f"{name}_{frame}", size) for frame in range(SWAYS))

    def _shrunk(self, name: str, size: int) -> Surface:
        picture = self._river.pixels(f"jump_{name}")
        return ready(
            scaled(picture, (max(1, picture.width * size // SCALES), picture.height * size // SCALES))
        )

    def _block(self, name: str, size: int, sunk: int = 0) -> tuple[Surface, int, int]:
        """The picture with its top pressed down by `sunk` pixels, and where its foot is in it."""
        picture = self._blocks.pixels(f"jump_{name}_{size}")
        height, width = 1 - sunk / BLOCK_PIXELS, 1 + sunk / BLOCK_PIXELS / 4
        picture = scaled(picture, (round(picture.width * width / 2) * 2, round(picture.height * height)))
        return ready(picture), picture.width // 2, round(BLOCK_FOOT[1] * height)

    def _reflection(self, name: str, size: int, frame: int) -> Surface:
        """To add to the water a block's height lower: its sides, broken by ripples and fading with depth."""
        picture = self.block(name, size)[0]
        mirror = Surface(picture.size)
        for y in range(0, picture.height, 2):
            ripple = round(1.8 * sin(y * 0.55 + frame * tau / SWAYS))
            mirror.blit(picture, (ripple, y), (0, y, picture.width, 2 - (y % 6 == 0 and y > 50)))
        mirror.blit(
            gradient(mirror.size, ((150, 150, 150), (104, 104, 112), (20, 20, 30))),
            special_flags=pygame.BLEND_RGB_MULT,
        )
        return mirror

    def _body_cell(self, row: int, column: int, stretch: tuple[int, int], ghostly: bool) -> Surface:
        cell = blank((BODY_CELL, BODY_CELL))
        cell.blit(self._body, (-column * BODY_CELL, -row * BODY_CELL), special_flags=pygame.BLEND_RGBA_MAX)
        cell = scaled(cell, stretch)
        return ready(_paled(cell) if ghostly else cell)


def _paled(picture: Surface) -> Surface:
    picture = pygame.transform.grayscale(picture)
    picture.fill(GHOSTLY[0], special_flags=pygame.BLEND_RGB_MULT)
    picture.fill(GHOSTLY[1], special_flags=pygame.BLEND_RGB_ADD)
    return picture


@lru_cache(maxsize=8)
def gradient(size: tuple[int, int], stops: tuple[Colour, ...], bands: int = 7) -> Surface:
    """From top to bottom in `bands` steps a stop, whose edges are interlaced."""
    column, steps = Surface((1, size[1])), bands * (len(stops) - 1)
    shades = [
        mix(stops[step // bands], stops[step // bands + 1], step % bands / bands) for step in range(steps)
    ]
    shades.append(stops[-1])
    for y in range(size[1]):
        column.set_at((0, y), shades[min(steps, int(y / size[1] * (steps + 1) + y % 2 * 0.35))])
    return pygame.transform.scale(column, size)


@lru_cache(maxsize=96)
def pool(
    radius: int, colour: Colour, flattening: float = 1.0, base: Colour = BLACK, bands: int = 4
) -> Surface:
    """Rings that deepen from `base` to `colour` toward the middle: light to add or, on white, shade."""
    picture = Surface((2 * radius, max(1, round(2 * radius * flattening))))
    picture.fill(base)
    for band in range(bands):
        ring = picture.get_rect().scale_by(1 - band / (bands + 0.6))
        pygame.draw.ellipse(picture, mix(base, colour, ((band + 1) / bands) ** 1.5), ring)
    return picture


def centred(picture: Surface, x: float, y: float) -> tuple[Surface, tuple[int, int]]:
    return picture, (int(x) - picture.width // 2, int(y) - picture.height // 2)
