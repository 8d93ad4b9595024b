"""What blows across the river: petals, leaves, spray or wind."""

from math import sin
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.palette import Colour

PIXELS_A_FLAKE = 5200


class Weather(NamedTuple):
    colour: Colour
    wind: float
    fall: float
    """Both in art pixels a second."""
    length: int = 2


def draw_weather(canvas: Surface, weather: Weather, origin: tuple[int, int], seconds: float) -> None:
    """Flakes pass a little faster than the ground, which sets them above it."""
    width, height = canvas.size
    colour, wind, fall, length = weather
    for index in range(width * height // PIXELS_A_FLAKE):
        pace, flutter = seconds * (0.7 + index % 4 * 0.2), sin(seconds * 1.9 + index)
        x = (index * 0.7549 * width + wind * pace + 5 * flutter - origin[0] * 1.2) % width
        y = (index * 0.5698 * height + fall * pace - origin[1] * 1.2) % height
        pygame.draw.line(canvas, colour, (x, y), (x + length * abs(flutter), y + (flutter > 0.5)))
