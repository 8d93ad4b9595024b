"""Rings that spread over the water."""

from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Surface

from game.core.easing import ease_out
from game.core.palette import WATER, Colour, mix
from game.scenes.jump.sim.flight import Point3
from game.scenes.jump.view.gradients import WHITE
from game.scenes.jump.view.iso import level_circle
from game.scenes.jump.view.projection import Projection
from game.scenes.jump.view.themes import Tones

RIPPLE_SECONDS = 1.0
FOAM = mix(WATER[3], WHITE, 0.5)
FADES = 10


@dataclass(slots=True)
class _Ripple:
    place: Point3
    start: float
    end: float
    age: float


class Ripples:
    def __init__(self, dry: bool) -> None:
        self._dry = dry
        self._ripples: list[_Ripple] = []

    def stir(self, place: Point3, radius: float, rings: int = 1) -> None:
        """Rings spread from `radius`, one after another."""
        if not self._dry:
            self._ripples += [_Ripple(place, radius, radius + 1.3, -0.16 * ring) for ring in range(rings)]

    def draw(self, canvas: Surface, projection: Projection, tones: Tones, elapsed: float) -> None:
        self._ripples = [ripple for ripple in self._ripples if ripple.age < RIPPLE_SECONDS]
        colours = fading_foam(tones.water)
        for ripple in self._ripples:
            ripple.age += elapsed
            if 0 < (spent := ripple.age / RIPPLE_SECONDS) < 1:
                radius = ripple.start + (ripple.end - ripple.start) * ease_out(spent)
                area = level_circle(projection.spot(ripple.place), radius)
                pygame.draw.ellipse(canvas, colours[int(spent * FADES)], area, 1)


@lru_cache(maxsize=2)
def fading_foam(water: Colour) -> list[Colour]:
    """From pure foam to nearly the water's own colour, in `FADES` steps."""
    return [mix(FOAM, water, step / FADES) for step in range(FADES)]
