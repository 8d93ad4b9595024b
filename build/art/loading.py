"""The loading screen's backdrop: a river village at dusk, at half size, repeating from side to side."""

from collections.abc import Iterator
from math import sin, tau

import numpy as np
import pygame
from pygame import Rect, Surface

from game.core.palette import INK, LAMP, PLUM, RED, STONE, WATER, Colour, mix
from game.core.rng import Rng

WIDTH, SKY, RIVER = 640, 250, 150
DUSK = (
    (0, INK[0]),
    (90, mix(INK[0], INK[1], 0.5)),
    (128, INK[1]),
    (156, PLUM[0]),
    (176, mix(PLUM[0], PLUM[1], 0.6)),
    (192, mix(PLUM[1], RED[1], 0.25)),
    (205, mix(PLUM[1], RED[2], 0.4)),
    (216, mix(PLUM[1], RED[3], 0.55)),
)
"""The row at which each band of the sky begins."""
RIDGES = (
    # Colour, mean height, then (waves across the picture, height, phase) of each swell.
    (mix(PLUM[1], INK[2], 0.5), 36, ((3, 9, 1.0), (7, 9, 2.9), (17, 4, 0.0), (41, 1.2, 1.0))),
    (mix(PLUM[0], INK[2], 0.3), 21, ((4, 6, 4.0), (9, 5, 0.5), (23, 2, 2.0))),
    (INK[1], 8, ((5, 3, 0.0), (19, 2, 1.0), (71, 1.3, 0.0), (113, 0.8, 2.0))),
)
VILLAGE = ((232, 20, 1), (258, 16, 2), (284, 22, 1), (352, 18, 1), (380, 18, 4), (406, 22, 1))
HAMLETS = ((70, 18, 1), (96, 16, 2), (150, 20, 1), (500, 16, 3), (526, 22, 1), (590, 18, 1))
"""The middle, width and storeys of each house."""
STOREY = 10
DITHER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


def bake() -> Iterator[tuple[str, Surface]]:
    rng = Rng(7)
    picture = Surface((WIDTH, SKY + RIVER))
    _sky(picture, rng)
    for colour, height, swells in RIDGES:
        for x in range(WIDTH):
            top = height + sum(size * sin(tau * waves * x / WIDTH + phase) for waves, size, phase in swells)
            picture.fill(colour, (x, SKY - round(top), 1, round(top)))
    for middle, width, storeys in VILLAGE + HAMLETS:
        _house(picture, middle, width, storeys)
    for left, right in ((70, 150), (284, 352), (526, 590)):
        _festoon(picture, left + 8, right - 8)
    _river(picture, rng)
    yield "images/loading.png", picture


def _sky(picture: Surface, rng: Rng) -> None:
    for top, colour in DUSK:
        picture.fill(colour, (0, top, WIDTH, SKY - top))
        for y in range(max(0, top - 6), top):
            for x in np.flatnonzero(np.resize(DITHER[y % 4], WIDTH) < (y - top + 7) / 7).tolist():
                picture.set_at((x, y), colour)
    for number in range(260):
        x, y = rng.below(WIDTH), rng.below(178)
        if number % 14 == 0:
            picture.fill(INK[3], (x - 1, y, 3, 1))
            picture.fill(INK[3], (x, y - 1, 1, 3))
        picture.set_at((x, y), LAMP[3] if number % 7 == 0 else rng.choice((INK[2], INK[3], STONE[1])))


def _house(picture: Surface, middle: int, width: int, storeys: int) -> None:
    floor = SKY - 4
    for x in range(middle - width // 2, middle + width // 2 + 1, 4):
        picture.fill(INK[0], (x, floor, 1, 4))
    picture.fill(INK[0], (middle - width // 2 - 3, floor - 1, width + 6, 2))
    for storey in range(storeys):
        wall = Rect(0, 0, width - 2 * storey, STOREY)
        wall.midbottom = middle, floor - storey * STOREY
        picture.fill(INK[0], wall)
        for x in range(wall.left + 3, wall.right - 3, 5):
            picture.fill(LAMP[(x + storey) % 3], (x, wall.top + 4, 2, 3))
        for rise, overhang in enumerate((4, 2, 0, -2, -4)):
            picture.fill(INK[0], (wall.left - overhang, wall.top + 1 - rise, wall.width + 2 * overhang, 1))
        for x in (wall.left - 5, wall.right + 4):
            picture.set_at((x, wall.top), INK[0])
            picture.fill(RED[2], (x, wall.top + 2, 1, 2))


def _festoon(picture: Surface, left: int, right: int) -> None:
    for x in range(left, right):
        y = SKY - 16 + round(6 * sin(tau / 2 * (x - left) / (right - left)))
        picture.set_at((x, y), INK[0])
        if x % 6 == 0:
            picture.fill(RED[3] if x % 12 else LAMP[1], (x, y + 1, 2, 2))


def _river(picture: Surface, rng: Rng) -> None:
    """The bank's reflection, stretched and shaken, fading in steps to the page's own colour."""
    pixels = pygame.surfarray.pixels3d(picture)
    deep: Colour = mix(WATER[0], INK[0], 0.5)
    for depth in range(RIVER):
        sway = round((0.6 + depth / 22) * sin(depth * 1.3) * sin(depth * 0.37 + 1))
        mirrored = np.roll(pixels[:, SKY - 1 - round(depth * 0.8)], sway, axis=0)
        shine = max(0.0, 0.62 - (depth + 5 * (depth % 2)) // 14 * 0.08)
        pixels[:, SKY + depth] = np.rint(mirrored * shine + np.array(deep) * (1 - shine))
    del pixels
    for _ in range(230):
        x, depth = rng.below(WIDTH - 16), rng.below(RIVER)
        colour = mix(deep, WATER[1], rng.choice((0.3, 0.55, 0.8)))
        picture.fill(colour, (x, SKY + depth, 3 + rng.below(4 + depth // 14), 1))
