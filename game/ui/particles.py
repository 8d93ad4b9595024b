"""Sparks, dust and fireflies. Purely cosmetic, with random numbers of their own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import cos, sin, tau

from pygame import Surface

from game.core.palette import LAMP, LEAF, Colour
from game.core.rng import Rng
from game.ui.skin import blank, finished
from game.ui.weather import scatter

MOST_PARTICLES = 300
SPARKS = (LAMP[3], LAMP[2], LAMP[1], LAMP[0])
DRAG = 2.5
PIXELS_A_FIREFLY = 30_000


@dataclass(slots=True)
class _Particle:
    x: float
    y: float
    speed_x: float
    speed_y: float
    gravity: float
    life: float
    size: int
    colours: Sequence[Colour]
    age: float = 0.0


class Particles:
    def __init__(self) -> None:
        self._rng = Rng(0)
        self._alive: list[_Particle] = []

    def burst(
        self,
        x: float,
        y: float,
        count: int = 10,
        colours: Sequence[Colour] = SPARKS,
        speed: float = 120,
        life: float = 0.6,
        gravity: float = 0,
        size: int = 4,
    ) -> None:
        """Each runs through `colours` and shrinks as it ages. Negative gravity rises."""
        rng = self._rng
        for _ in range(min(count, MOST_PARTICLES - len(self._alive))):
            angle, pace, span = rng.uniform(0, tau), speed * rng.uniform(0.3, 1), life * rng.uniform(0.6, 1.2)
            across, down = cos(angle) * pace, sin(angle) * pace
            self._alive.append(_Particle(x, y, across, down, gravity, span, size, colours))

    def draw(self, screen: Surface, origin: tuple[int, int], elapsed: float) -> None:
        """Moves them on by `elapsed` seconds too."""
        self._alive = [particle for particle in self._alive if particle.age + elapsed < particle.life]
        kept = max(0.0, 1 - DRAG * elapsed)
        for particle in self._alive:
            particle.age += elapsed
            particle.speed_x *= kept
            particle.speed_y = particle.speed_y * kept + particle.gravity * elapsed
            particle.x += particle.speed_x * elapsed
            particle.y += particle.speed_y * elapsed
            spent = particle.age / particle.life
            size = particle.size if spent < 0.6 else max(2, particle.size // 2)
            colour = particle.colours[int(spent * len(particle.colours))]
            _dot(screen, colour, particle.x - origin[0], particle.y - origin[1], size, size)


def draw_fireflies(screen: Surface, origin: tuple[int, int], seconds: float, density: float = 1.0) -> None:
    """After the lighting. They hold their place in the world, and wrap round the screen's edges."""
    (width, height), (faint, bright, star), flies = screen.size, _fireflies(), []
    for index, x, y in scatter(int(width * height / PIXELS_A_FIREFLY * density), screen.size):
        phase = index * 2.399
        glow = sin(seconds * (0.7 + index % 5 * 0.11) + phase)
        if glow > -0.2:
            x = (x + 46 * sin(seconds * 0.23 + phase) - origin[0]) % width
            y = (y + 30 * sin(seconds * 0.37 + phase * 3) - origin[1]) % height
            flies.append((star if glow > 0.6 else bright if glow > 0.2 else faint, (int(x) - 3, int(y) - 3)))
    screen.fblits(flies)


@cache
def _fireflies() -> tuple[Surface, ...]:
    faint, bright, star = pictures = [blank((6, 6)) for _ in range(3)]
    star.fill(LEAF[3], (0, 2, 6, 2))
    star.fill(LEAF[3], (2, 0, 2, 6))
    for picture, colour in ((faint, LEAF[3]), (bright, LAMP[3]), (star, LAMP[3])):
        picture.fill(colour, (2, 2, 2, 2))
    return tuple(map(finished, pictures))


def _dot(screen: Surface, colour: Colour, x: float, y: float, width: int, height: int) -> None:
    left, top = int(x) - width // 2, int(y) - height // 2
    if left >= 0 and top >= 0:  # `fill` moves a rectangle that overhangs these edges, instead of clipping it.
        screen.fill(colour, (left, top, width, height))
