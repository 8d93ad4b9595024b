"""What drifts over a whole scene. Nothing is kept: a speck's place follows from its number and the time."""

from collections.abc import Iterator
from math import sin
from typing import Annotated, NamedTuple

import pygame
from pygame import Surface

from game.core.palette import STONE, Colour
from game.formats.schema import (
    Data,
)

PIXELS_A_FLAKE = 5200
WIND_STREAKS = 34
WIND_SPEED = 620


class Weather(NamedTuple):
    """Petals, leaves, rain or spray."""

    colour: Annotated[Colour, Data("Of each speck")]
    wind: Annotated[float, Data("Pixels a second across", -1000, 1000)] = 0.0
    fall: Annotated[float, Data("Pixels a second down", -1000, 1000)] = 0.0
    length: Annotated[int, Data("Of each speck, in pixels", 1, 64)] = 2


def scatter(count: int, size: tuple[int, int]) -> Iterator[tuple[int, float, float]]:
    """Numbered points that cover an area evenly, and in no pattern, once they are wrapped round its edges."""
    width, height = size
    return ((index, index * 0.7549 * width, index * 0.5698 * height) for index in range(count))


def draw_weather(screen: Surface, weather: Weather, origin: tuple[int, int], seconds: float) -> None:
    """Flakes pass a little faster than the ground, which sets them above it."""
    width, height = screen.size
    colour, wind, fall, length = weather
    for index, x, y in scatter(width * height // PIXELS_A_FLAKE, screen.size):
        pace, flutter = seconds * (0.7 + index % 4 * 0.2), sin(seconds * 1.9 + index)
        x = (x + wind * pace + 5 * flutter - origin[0] * 1.2) % width
        y = (y + fall * pace - origin[1] * 1.2) % height
        pygame.draw.line(screen, colour, (x, y), (x + length * abs(flutter), y + (flutter > 0.5)))


def draw_wind(screen: Surface, heading: tuple[float, float], seconds: float) -> None:
    """Streaks along a unit vector."""
    (across, down), (width, height) = heading, screen.size
    for index, x, y in scatter(WIND_STREAKS, screen.size):
        gone, length = seconds * WIND_SPEED * (1 + index % 4 * 0.2), 18 + index % 5 * 12
        x, y = (x + across * gone) % width, (y + down * gone) % height
        pygame.draw.line(screen, STONE[2 + index % 2], (x, y), (x - across * length, y - down * length))
