"""The woken wisps, which trail after the piece in a loose, turning swarm."""

from dataclasses import dataclass
from math import cos, sin, sqrt, tau

import pygame
from pygame import Surface

from game.core.geometry import Point
from game.core.palette import BLACK
from game.formats.theme import Theme
from game.scenes.jump.request import Prize
from game.scenes.jump.sim.simulation import Attempt
from game.scenes.jump.view.gradients import centred, pool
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
MOST_SLEEPERS, SLEEPER_RING = 8, 22


@dataclass(slots=True)
class _Wisp:
    x: float
    y: float
    speed_x: float
    speed_y: float
    angle: float
    reach: float
    """With `angle`, its own place on a spiral."""
    frames: tuple[Surface, ...]


class Flock:
    def __init__(self, sprites: JumpSprites, run: Attempt, theme: Theme) -> None:
        self._run, self._sprites = run, sprites
        self._halo = pool(HALO_RADIUS, theme.light(HALO) if theme.halos else BLACK, bands=2)
        self._wisps: list[_Wisp] = []
        self._woken = 0
        for _ in range(min(run.tally.wisps, MOST_SHOWN)):
            self.wake(charted(run.current.centre))

    def wake(self, point: Point, icon: str = "") -> None:
        """Once the flock is full, an old wisp stands in for the new."""
        slot, sideways = self._woken % MOST_SHOWN, (1 if self._woken % 2 else -1) * float(WAKING_SPEED)
        sideways = sideways * (1 - slot % 3 / 4)
        angle, reach = slot * GOLDEN_ANGLE, SPACING * sqrt(slot + 0.5)
        wisp = _Wisp(point.x, point.y, sideways, -1.5 * WAKING_SPEED, angle, reach, self._sprites.prize(icon))
        self._wisps[slot : slot + 1] = [wisp]
        self._woken += 1

    def lose(self, count: int) -> None:
        if count:
            self._woken = max(0, min(self._woken - count, MOST_SHOWN))
            del self._wisps[self._woken :]

    def draw_sleepers(self, canvas: Surface, spot: tuple[int, int], prize: Prize, seconds: float) -> None:
        """A ring of them circles the stone that would wake them."""
        count, frames = min(prize.count, MOST_SLEEPERS), self._sprites.prize(prize.icon)
        for index in range(count):
            angle = seconds * 0.9 + tau * index / count
            x, y = spot[0] + SLEEPER_RING * cos(angle), spot[1] - 7 + SLEEPER_RING * FLATNESS * sin(angle)
            canvas.blit(*centred(self._halo, x, y), special_flags=pygame.BLEND_RGB_ADD)
            canvas.blit(*centred(frames[int(seconds * 3 + index) % SWAYS], x, y))

    def draw(self, canvas: Surface, projection: Projection, seconds: float, elapsed: float) -> None:
        """Moves them on by `elapsed` seconds too."""
        self._fly(*self._home(projection), seconds, elapsed)
        beat, (left, top) = int(seconds * 8), projection.origin
        halos, flames = [], []
        for index, wisp in enumerate(self._wisps):
            x, y = wisp.x - left, wisp.y - top + 1.5 * sin(seconds * 4 + index)
            halos.append((self._halo, (x - HALO_RADIUS, y - HALO_RADIUS)))
            flames.append(centred(wisp.frames[(beat + index) % SWAYS], x, y))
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
        x, y = charted(run.current_at(run.tick).foot)
        if projection.height - projection.focus > ROOM_BELOW:
            return Point(x, y + LAG + FLATNESS * radius), 0
        away = 1 if run.target.stone.leftward else -1
        return Point(x + away * (SIDE_LAG + radius), charted(run.current.centre).y + LAG / 2), 0
