"""The picture behind a title that has no map, or round one that is too small."""

from math import sin

from pygame import Surface

from game.core.palette import LAMP, RED, STONE, WATER, Colour, mix
from game.ui.particles import draw_fireflies
from game.ui.weather import scatter

BANDS = 12
PIXELS_A_STAR = 5000


def draw_night_sky(screen: Surface, top: Colour, seconds: float, dawn: float) -> None:
    width, height = screen.size
    lowest = max(1, height * 3 // 4)
    horizon = mix(WATER[1], RED[3], dawn)
    for band in range(BANDS):
        screen.fill(
            mix(top, horizon, (band / (BANDS - 1)) ** 2),
            (0, height * band // BANDS, width, height // BANDS + 1),
        )
    for index, x, y in scatter(width * height // PIXELS_A_STAR, (width, lowest)):
        bright = sin(seconds * 0.8 + index * 2.3) > 0.7
        screen.fill(LAMP[3] if bright else STONE[1], (x % width, y % lowest, 2, 2))
    draw_fireflies(screen, (0, 0), seconds, 1 - dawn)
