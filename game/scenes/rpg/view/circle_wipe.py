"""The dark that closes on the leader at a door or a battle, and opens again beyond it."""

from math import hypot, sqrt

from pygame import Surface

from game.core.easing import ease_in
from game.core.geometry import Point, lerp
from game.core.palette import WHITE, mix
from game.formats.theme import Theme
from game.ui.skin import tint, veil

OPENING_A_TICK = 0.11
BAND = 4
DIMS = 3


class CircleWipe:
    def __init__(self, theme: Theme) -> None:
        self._shade, self._is_round = theme.colour("shade"), theme.wipe == "ring"
        self._closed = self._before = 0.0

    @property
    def showing(self) -> bool:
        return self._closed > 0 or self._before > 0

    def tick(self, wanted: float, hidden: bool) -> None:
        self._before = self._closed
        self._closed = 1.0 if hidden else max(wanted, self._closed - OPENING_A_TICK)

    def draw(self, screen: Surface, centre: Point, blend: float, calm: bool) -> None:
        closed = lerp(self._before, self._closed, blend)
        if not self._is_round:
            veil(screen, self._shade, closed)
            return
        if calm:
            tint(screen, mix(WHITE, self._shade, round(closed * DIMS) / DIMS))
            return
        radius = hypot(*screen.size) * 0.7 * ease_in(1 - closed)
        for top in range(0, screen.height, BAND):
            half = sqrt(max(0.0, radius**2 - (top - centre.y) ** 2)) // BAND * BAND
            screen.fill(self._shade, (0, top, max(0, int(centre.x - half)), BAND))
            screen.fill(self._shade, (max(0, int(centre.x + half)), top, screen.width, BAND))
