"""Shots, shockwaves, and the light that rises from each beaten foe."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from math import sin

import pygame
from pygame import Rect, Surface

from game.core.easing import ease_out
from game.core.geometry import Point
from game.core.palette import INK, LAMP, PLUM, RED, STONE, WATER, Colour
from game.scenes.rts.sim.combat import Shot
from game.scenes.rts.sim.events import Bought, Event, GuardBroken, Joined, LampLit, Shocked, UnitFell
from game.scenes.rts.sim.kinds import LIGHT, SHADOW
from game.scenes.rts.view.sprites import FieldSprites
from game.ui.particles import SPARKS, Particles

MOST_RINGS, MOST_LANTERNS, MOST_BURSTS_A_TICK = 24, 60, 2
RING_SECONDS, LANTERN_SECONDS = 0.4, 1.9
SQUASH = 0.8
"""Rings lie on the ground, which is seen from a little to the south."""
WARM = (LAMP[3], LAMP[2], RED[3])
FLAMES = (LAMP[3], LAMP[1], RED[3], RED[2])
COLD = (WATER[3], PLUM[3], PLUM[2])
FOAM = (STONE[3], WATER[3], WATER[2])
SMOKE = (LAMP[1], STONE[2], STONE[1], INK[3])
DUST = (STONE[3], STONE[2])
SHOT_HEIGHT, SHOT_ARC = 12, 22


@dataclass(slots=True)
class _Ripple:
    at: Point
    radius: float
    colours: Sequence[Colour]
    born: float


class FieldEffects:
    def __init__(self, sprites: FieldSprites) -> None:
        self._sprites = sprites
        self._particles = Particles()
        self._rings: deque[_Ripple] = deque(maxlen=MOST_RINGS)
        self._lanterns: deque[tuple[Point, float]] = deque(maxlen=MOST_LANTERNS)
        self._now, self._bursts = 0.0, 0

    def show_events(self, events: Sequence[Event], zoom: float) -> None:
        self._bursts = 0
        for event in events:
            match event:
                case Shocked(at, radius, kind):
                    self.ring(at, radius, WARM if kind.team == LIGHT else COLD)
                case UnitFell():
                    self._fall(event, zoom)
                case Joined(at, team) if team == LIGHT:
                    self.ring(at, 22, WARM)
                case Bought(at, team) if team == LIGHT:
                    self.ring(at, 90, WARM)
                case GuardBroken(at, unit) if not unit.kind.cost:
                    self.flourish(at, FOAM, zoom)
                case LampLit(at, team):
                    self.flourish(at, WARM if team == LIGHT else COLD, zoom)

    def ring(self, at: Point, radius: float, colours: Sequence[Colour]) -> None:
        self._rings.append(_Ripple(at, radius, colours, self._now))

    def trail(self, at: Point, zoom: float) -> None:
        self._particles.burst(at.x * zoom, (at.y - 12) * zoom, 1, FLAMES, 40 * zoom, 0.5, -160)

    def dust(self, x: float, y: float, zoom: float) -> None:
        self._particles.burst(x * zoom, y * zoom, 1, DUST, 50 * zoom, 0.45, -60, 6)

    def flourish(self, at: Point, colours: Sequence[Colour], zoom: float) -> None:
        self.ring(at, 190, colours)
        self._particles.burst(at.x * zoom, (at.y - 40) * zoom, 36, colours, 260 * zoom, 1.1, -40)

    def draw_under(
        self, screen: Surface, view: Rect, zoom: float, shots: Sequence[Shot], tick: float
    ) -> None:
        while self._rings and self._now - self._rings[0].born >= RING_SECONDS:
            self._rings.popleft()
        for ring in self._rings:
            age = (self._now - ring.born) / RING_SECONDS
            colour, reach = (
                ring.colours[int(age * len(ring.colours))],
                ring.radius * (0.3 + 0.7 * ease_out(age)),
            )
            draw_ring(
                screen, colour, _on_screen(ring.at, view, zoom), reach * zoom, 1 + int((1 - age) * 5 * zoom)
            )
        for shot in shots:
            if shot.weapon.splash and shot.striker.health > 0:
                centre, reach = _on_screen(shot.striker.position, view, zoom), shot.weapon.splash * zoom
                wound = (tick - shot.fired) / (shot.lands + 2 - shot.fired)
                # True circles: this is exactly the ground that will be hit.
                pygame.draw.circle(screen, RED[2], centre, reach, 4)
                pygame.draw.circle(screen, RED[3], centre, reach * wound, 2)

    def draw_over(
        self, screen: Surface, view: Rect, zoom: float, shots: Sequence[Shot], tick: float, elapsed: float
    ) -> None:
        self._now += elapsed
        self._draw_shots(screen, view, zoom, shots, tick)
        while self._lanterns and self._now - self._lanterns[0][1] >= LANTERN_SECONDS:
            self._lanterns.popleft()
        lantern, far = self._sprites.picture("field_relit", zoom), self._sprites.picture("field_ember", zoom)
        rising = []
        for (x, y), born in self._lanterns:
            age = self._now - born
            picture = lantern if age < LANTERN_SECONDS * 0.75 else far
            across, up = x + 7 * sin(age * 3 + x), y - 20 - 22 * age - 20 * age * age
            rising.append((picture, (across * zoom - view.x - picture.width / 2, up * zoom - view.y)))
        screen.fblits(rising)
        self._particles.draw(screen, view.topleft, elapsed)

    def _draw_shots(
        self, screen: Surface, view: Rect, zoom: float, shots: Sequence[Shot], tick: float
    ) -> None:
        pictures = [self._sprites.picture(name, zoom) for name in ("field_ember", "field_mote")]
        left, top = view.x + pictures[0].width / 2, view.y + pictures[0].height / 2
        flying = []
        for striker, weapon, target, x, y, fired, lands in shots:
            if weapon.shot_speed:
                gone = (tick - fired - 1) / (lands - fired)
                height = SHOT_HEIGHT + 4 * SHOT_ARC * gone * (1 - gone)
                x, y = x + (target.x - x) * gone, y + (target.y - y) * gone - height
                flying.append((pictures[striker.team], (x * zoom - left, y * zoom - top)))
        screen.fblits(flying)

    def _fall(self, fall: UnitFell, zoom: float) -> None:
        at, shadow = fall.at, fall.kind.team == SHADOW
        if shadow:
            self._lanterns.append((at, self._now))
        if not fall.kind.cost:
            self.flourish(at, SPARKS if shadow else SMOKE, zoom)
        elif not shadow and not fall.drowned and self._bursts < MOST_BURSTS_A_TICK:
            self._bursts += 1
            self._particles.burst(at.x * zoom, (at.y - 8) * zoom, 3, SMOKE, 90 * zoom, 0.4, -70)


def draw_ring(
    screen: Surface, colour: Colour, centre: tuple[float, float], radius: float, width: int
) -> None:
    area = Rect(0, 0, 2 * radius, 2 * radius * SQUASH)
    area.center = centre
    pygame.draw.ellipse(screen, colour, area, width)


def _on_screen(at: Point, view: Rect, zoom: float) -> tuple[float, float]:
    return at.x * zoom - view.x, at.y * zoom - view.y
