"""What is drawn over the play for a moment: dust, sparks, spray, rings of light and rising numbers."""

from dataclasses import dataclass

import pygame
from pygame import Surface

from game.core.easing import ease_out
from game.core.palette import STONE, WATER
from game.formats.theme import Ink
from game.scenes.jump.sim.flight import Point3
from game.scenes.jump.view.iso import charted, level_circle
from game.scenes.jump.view.projection import Projection
from game.scenes.jump.view.ripples import FOAM
from game.ui.floating import FloatingLabel, words
from game.ui.interface import Interface
from game.ui.particles import Particles

DUST = (STONE[3], STONE[3], STONE[2])
SPRAY = (FOAM, FOAM, WATER[3], WATER[2])
RING_SECONDS = 0.55
LABEL_SECONDS = 1.1
LABEL_RISE = 34


@dataclass(slots=True)
class _Ring:
    place: Point3
    reach: float
    age: float


class Overlays:
    def __init__(self, ui: Interface) -> None:
        self._ui, self._glow = ui, ui.theme.glow
        self._particles = Particles()
        self._rings: list[_Ring] = []
        self._label: tuple[Point3, FloatingLabel] | None = None

    def dust(self, place: Point3) -> None:
        self._particles.burst(*charted(place), 10, DUST, speed=60, life=0.4, gravity=-30, size=2)

    def spray(self, place: Point3, count: int) -> None:
        x, y = charted(place)
        self._particles.burst(x, y - 8, count, SPRAY, speed=95, life=0.55, gravity=240, size=2)

    def sparks(self, place: Point3, count: int) -> None:
        self._particles.burst(
            *charted(place), count, self._glow[::-1], speed=70 + 2 * count, life=0.6, gravity=-50, size=2
        )

    def ember(self, place: Point3) -> None:
        self._particles.burst(*charted(place), 1, self._glow[::-1], speed=10, life=0.4, size=2)

    def rings(self, place: Point3, count: int) -> None:
        self._rings += [_Ring(place, 1.7 + 0.25 * count, -0.09 * ring) for ring in range(count)]

    def label(self, place: Point3, text: str, colour: Ink, scale: int) -> None:
        self._label = place, FloatingLabel(words(self._ui, text, colour, scale), LABEL_SECONDS, LABEL_RISE)

    def draw_rings(self, canvas: Surface, projection: Projection, elapsed: float) -> None:
        self._rings = [ring for ring in self._rings if ring.age < RING_SECONDS]
        for ring in self._rings:
            ring.age += elapsed
            if 0 < (spent := ring.age / RING_SECONDS) < 1:
                area = level_circle(projection.spot(ring.place), 0.4 + ring.reach * ease_out(spent))
                pygame.draw.ellipse(canvas, self._glow[3 - int(spent * 4)], area, 2 if spent < 0.4 else 1)

    def draw_particles(self, canvas: Surface, projection: Projection, elapsed: float) -> None:
        self._particles.draw(canvas, projection.origin, elapsed)

    def draw_label(self, screen: Surface, projection: Projection, elapsed: float) -> None:
        if self._label:
            place, label = self._label
            label.age += elapsed
            if not label.done:
                label.draw(screen, self._ui, label.picture.get_rect(midbottom=projection.on_screen(place)))
