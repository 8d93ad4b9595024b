"""The stage's pictures, and the scaled, tinted and mirrored forms of them that are made as it plays."""

from functools import lru_cache
from itertools import pairwise
from math import sin

import pygame
from pygame import Surface

from game.content.images import blank, ready, scaled
from game.content.library import Library
from game.core.palette import Colour, mix
from game.scenes.jump.sim.blocks import WIDTHS
from game.scenes.jump.view.frames import BLOCK_FOOT, BODY_CELL, PROP_FOOT, SWAYS
from game.scenes.jump.view.iso import ACROSS, ALONG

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
FADING = ((130, 130, 130), (100, 100, 110), (26, 26, 36))
GHOSTLY = ((70, 120, 150), (70, 110, 120))

Blit = tuple[Surface, tuple[int, int]]


class Art:
    def __init__(self, library: Library) -> None:
        self._blocks, self._river = library.atlas(BLOCKS), library.atlas(RIVER)
        self._pixels = lru_cache(maxsize=64)(self._river.pixels)
        self._body = library.pixels(BODY)
        self.prop = lru_cache(maxsize=512)(self._prop)
        self.block = lru_cache(maxsize=48)(self._block)
        self.reflection = lru_cache(maxsize=64)(self._reflection)
        self.body = lru_cache(maxsize=256)(self._body_cell)
        self.sprite = lru_cache(maxsize=128)(self._sprite)

    def _sprite(self, name: str, ghostly: bool = False) -> Surface:
        picture = self._pixels(f"jump_{name}")
        return ready(_paled(picture) if ghostly else picture)

    def _prop(self, name: str, size: int) -> tuple[tuple[Surface, ...], int, int]:
        """Its `SWAYS` frames, which for a still thing are all one, and where its foot is in them."""
        if f"jump_{name}" in self._river:
            frames = (self._shrunk(name, size),) * SWAYS
        else:
            frames = tuple(self._shrunk(f"{name}_{frame}", size) for frame in range(SWAYS))
        return frames, frames[0].width // 2, frames[0].height - PROP_FOOT * size // SCALES

    def _shrunk(self, name: str, size: int) -> Surface:
        picture = self._pixels(f"jump_{name}")
        return ready(
            scaled(picture, (max(1, picture.width * size // SCALES), picture.height * size // SCALES))
        )

    def _block(self, name: str, size: int, sunk: int = 0) -> tuple[Surface, int, int]:
        """The picture with its top pressed down by `sunk` pixels, and where its foot is in it."""
        picture = self._blocks.pixels(f"jump_{name}_{size}")
        height, width = 1 - sunk / BLOCK_PIXELS, 1 + sunk / BLOCK_PIXELS / 4
        picture = scaled(picture, (round(picture.width * width / 2) * 2, round(picture.height * height)))
        return ready(picture), picture.width // 2, round(BLOCK_FOOT[1] * height)

    def _reflection(self, name: str, size: int, phase: int) -> Surface:
        """Light to add to the water: the block's sides, broken by ripples and fading with depth."""
        picture, middle, foot = self.block(name, size)
        reach, top = round(WIDTHS[size] * ACROSS) + 4, foot - BLOCK_PIXELS
        mirror = Surface((2 * reach, BLOCK_PIXELS + round(WIDTHS[size] * ALONG) + 2))
        for y in range(0, mirror.height, 3):
            ripple = round(1.8 * sin(y * 0.55 + phase * 2.1))
            mirror.blit(picture, (ripple, y), (middle - reach, top + y, mirror.width, 2 + y % 2))
        mirror.blit(gradient(mirror.size, FADING), special_flags=pygame.BLEND_RGB_MULT)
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


@lru_cache(maxsize=12)
def gradient(size: tuple[int, int], stops: tuple[Colour, ...], bands: int = 7) -> Surface:
    """From top to bottom in `bands` steps a stop, whose edges are interlaced."""
    shades = [mix(start, end, band / bands) for start, end in pairwise(stops) for band in range(bands)]
    pixels = [bytes(shade) for shade in (*shades, stops[-1])]
    column = b"".join([pixels[band] for band in _bands(size[1], len(pixels))])
    return pygame.transform.scale(pygame.image.frombytes(column, (1, size[1]), "RGB").convert(), size)


@lru_cache(maxsize=16)
def _bands(height: int, count: int) -> list[int]:
    return [min(count - 1, int(y / height * count + y % 2 * 0.35)) for y in range(height)]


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


def centred(picture: Surface, x: float, y: float) -> Blit:
    return picture, (int(x) - picture.width // 2, int(y) - picture.height // 2)
