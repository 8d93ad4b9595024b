"""Streaks that show which way the water runs."""

from math import hypot

import pygame
from pygame import Rect, Surface

from game.core.palette import WATER
from game.scenes.rts.sim.terrain import STILL, TILE, FieldTerrain, Vector


class Currents:
    def __init__(self, terrain: FieldTerrain) -> None:
        self._running = [
            (*terrain.centre(tile), *heading_of(drift), tile * 0.618)
            for tile, drift in enumerate(terrain.drift)
            if drift != STILL
        ]

    def draw(self, screen: Surface, view: Rect, zoom: float, seconds: float) -> None:
        left, top, right, bottom = (edge / zoom for edge in (*view.topleft, *view.bottomright))
        for x, y, across, down, phase in self._running:
            if left < x < right and top < y < bottom:
                age = (seconds * 0.9 + phase) % 1
                along, aside, length = (
                    (age - 0.5) * TILE,
                    (phase * 7 % 1 - 0.5) * 30,
                    56 * age * (1 - age) * zoom,
                )
                x, y = (
                    (x + across * along - down * aside - left) * zoom,
                    (y + down * along + across * aside - top) * zoom,
                )
                pygame.draw.line(screen, WATER[3], (x, y), (x + across * length, y + down * length), 2)


def heading_of(force: Vector) -> Vector:
    size = hypot(*force) or 1
    return force[0] / size, force[1] / size
