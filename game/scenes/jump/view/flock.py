"""The woken wisps, which trail after the piece in a loose, turning swarm."""

from dataclasses import dataclass
from math import cos, sin, sqrt

import pygame
from pygame import Surface

from game.core.geometry import Point
from game.scenes.jump.view.art import Art, centred, pool
from game.scenes.jump.view.frames import SWAYS

MOST_SHOWN = 32
GOLDEN_ANGLE = 2.39996
SPACING = 8.5
PULL = 13.0
DAMPING = 4.6
HALO = (52, 30, 6)


@dataclass(slots=True)
class _Wisp:
    x: float
    y: float
    speed_x: float
    speed_y: float


class Flock:
    def __init__(self, art: Art) -> None:
        self._frames = [art.sprite(f"wisp_{frame}") for frame in range(SWAYS)]
        self._wisps: list[_Wisp] = []
        self._woken = 0

    @property
    def radius(self) -> float:
        return SPACING * sqrt(len(self._wisps))

    def wake(self, point: Point) -> None:
        """Once the flock is full, an old wisp stands in for the new."""
        wisp = _Wisp(point.x, point.y, 150 * sin(self._woken * GOLDEN_ANGLE), -190)
        slot = self._woken % MOST_SHOWN
        self._wisps[slot : slot + 1] = [wisp]
        self._woken += 1

    def fly(self, home: Point, hollow: float, seconds: float, elapsed: float) -> None:
        """Each is sprung to its own place on a spiral round `home`, which is empty out to `hollow`."""
        kept = max(0.0, 1 - DAMPING * elapsed)
        for index, wisp in enumerate(self._wisps):
            angle = index * GOLDEN_ANGLE + seconds * 0.5 + 0.2 * sin(seconds + index)
            reach, pull = hollow + SPACING * sqrt(index + 0.5), PULL * elapsed / (1 + index * 0.025)
            wisp.speed_x = wisp.speed_x * kept + (home.x + reach * cos(angle) - wisp.x) * pull
            wisp.speed_y = wisp.speed_y * kept + (home.y + reach * sin(angle) * 0.7 - wisp.y) * pull
            wisp.x += wisp.speed_x * elapsed
            wisp.y += wisp.speed_y * elapsed

    def draw(self, canvas: Surface, origin: tuple[int, int], seconds: float) -> None:
        left, top = origin
        spots = [
            (wisp.x - left, wisp.y - top + 1.5 * sin(seconds * 4 + index))
            for index, wisp in enumerate(self._wisps)
        ]
        halo, beat = pool(11, HALO, bands=2), int(seconds * 8)
        canvas.fblits([centred(halo, x, y) for x, y in spots], pygame.BLEND_RGB_ADD)
        canvas.fblits(
            [centred(self._frames[(beat + index) % SWAYS], *spot) for index, spot in enumerate(spots)]
        )
