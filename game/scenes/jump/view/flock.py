"""The woken wisps, which trail after the piece in a loose, turning swarm."""

from dataclasses import dataclass
from math import cos, sin, sqrt

import pygame
from pygame import Surface

from game.core.geometry import Point
from game.scenes.jump.sim.simulation import Run
from game.scenes.jump.view.gradients import pool
from game.scenes.jump.view.iso import charted
from game.scenes.jump.view.projection import Projection
from game.scenes.jump.view.sprite_layout import SWAYS
from game.scenes.jump.view.sprites import JumpSprites

MOST_SHOWN = 20
GOLDEN_ANGLE = 2.39996
SPACING = 9.5
FLATNESS = 0.6
WAKING_SPEED = 210
"""Enough to arch round the piece on the way to the flock."""
PULL = 13.0
DAMPING = 4.6
HALO = (44, 26, 6)
HALO_RADIUS = 10
LAG = 32
"""From the foot of the piece's block to the nearest wisp."""
SIDE_LAG = 42
ROOM_BELOW = 120
WREATH_RADIUS = 32


@dataclass(slots=True)
class _Wisp:
    x: float
    y: float
    speed_x: float
    speed_y: float
    angle: float
    reach: float
    """With `angle`, its own place on a spiral."""


class Flock:
    def __init__(self, sprites: JumpSprites, run: Run) -> None:
        self._run = run
        self._frames = [sprites.sprite(f"wisp_{frame}") for frame in range(SWAYS)]
        self._halo = pool(HALO_RADIUS, HALO, bands=2)
        self._wisps: list[_Wisp] = []
        self._woken = 0

    def wake(self, point: Point) -> None:
        """Once the flock is full, an old wisp stands in for the new."""
        slot, sideways = self._woken % MOST_SHOWN, (-1) ** self._woken * WAKING_SPEED
        wisp = _Wisp(
            point.x, point.y, sideways, -1.5 * WAKING_SPEED, slot * GOLDEN_ANGLE, SPACING * sqrt(slot + 0.5)
        )
        self._wisps[slot : slot + 1] = [wisp]
        self._woken += 1

    def draw(self, canvas: Surface, projection: Projection, seconds: float, elapsed: float) -> None:
        """Moves them on by `elapsed` seconds too."""
        self._fly(*self._home(projection), seconds, elapsed)
        frames, beat, (left, top) = self._frames, int(seconds * 8), projection.origin
        half_width, half_height = frames[0].get_rect().center
        halos, flames = [], []
        for index, wisp in enumerate(self._wisps):
            x, y = wisp.x - left, wisp.y - top + 1.5 * sin(seconds * 4 + index)
            halos.append((self._halo, (x - HALO_RADIUS, y - HALO_RADIUS)))
            flames.append((frames[(beat + index) % SWAYS], (x - half_width, y - half_height)))
        canvas.fblits(halos, pygame.BLEND_RGB_ADD)
        canvas.fblits(flames)

    def _fly(self, home: Point, hollow: float, seconds: float, elapsed: float) -> None:
        """Each is sprung to its place on a spiral round `home`, which is empty out to `hollow`."""
        home_x, home_y = home
        kept, pull, turned = max(0.0, 1 - DAMPING * elapsed), PULL * elapsed, seconds * 0.5
        for wisp in self._wisps:
            angle, reach = wisp.angle + turned, wisp.reach + hollow
            wisp.speed_x = wisp.speed_x * kept + (home_x + reach * cos(angle) - wisp.x) * pull
            wisp.speed_y = wisp.speed_y * kept + (home_y + reach * sin(angle) * FLATNESS - wisp.y) * pull
            wisp.x += wisp.speed_x * elapsed
            wisp.y += wisp.speed_y * elapsed

    def _home(self, projection: Projection) -> tuple[Point, float]:
        """Clear of the piece and the blocks in play: downstream or, in a low window, away from the target."""
        run, radius = self._run, SPACING * sqrt(len(self._wisps))
        if run.target is None:
            return charted(run.current.centre.raised(1.5)), WREATH_RADIUS
        x, y = charted(run.current.foot)
        if projection.height - projection.focus > ROOM_BELOW:
            return Point(x, y + LAG + FLATNESS * radius), 0
        away = 1 if run.target.stone.leftward else -1
        return Point(x + away * (SIDE_LAG + radius), charted(run.current.centre).y + LAG / 2), 0
