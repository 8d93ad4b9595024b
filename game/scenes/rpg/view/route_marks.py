"""Where the leader is going: a ripple at the tap, stars along a route that bends, and a ring at its end."""

from collections.abc import Callable

from pygame import Surface

from game.core.geometry import Point
from game.scenes.rpg.sim.actor import TICK_RATE, travel
from game.scenes.rpg.view.view import RpgView

STAR_GAP, MOST_STARS = 0.6, 60
RINGS, RIPPLE_SECONDS = 4, 0.3
TWINKLES_A_SECOND = 9


class RouteMarks:
    def __init__(self, icon: Callable[[str], Surface], view: RpgView) -> None:
        self._icon, self._view, self._walker = icon, view, view.loaded_map.walker
        self._stars: list[Point] = []
        self._ripple, self._ripple_age = Point(0, 0), RIPPLE_SECONDS

    def ripple(self, on_screen: Point) -> None:
        self._ripple, self._ripple_age = self._view.camera.to_world(on_screen), 0.0

    def lay_stars(self) -> None:
        """A straight line needs none."""
        route, here = self._walker.route.copy(), self._walker.position
        self._stars, bends = [], len(route) > 1
        while bends and route and len(self._stars) < MOST_STARS:
            here = travel(here, route, STAR_GAP)[-1]
            self._stars.append(here)

    def tick(self) -> None:
        self._ripple_age += 1 / TICK_RATE
        if not self._walker.route:
            self._stars = []
        elif self._stars and self._stars[0].distance_to(self._walker.position) < STAR_GAP:
            del self._stars[0]

    def draw(self, screen: Surface, origin: tuple[int, int], seconds: float, ringed: bool) -> None:
        to_pixels, beat = self._view.to_pixels, int(seconds * TWINKLES_A_SECOND)
        marks = [
            (f"mark_star_{int((left + beat) % 4 == 0)}", to_pixels(star))
            for left, star in enumerate(reversed(self._stars))
        ]
        if ringed and self._walker.route:
            marks.append(("mark_ring_1", to_pixels(self._walker.route[-1])))
        if self._ripple_age < RIPPLE_SECONDS:
            marks.append((f"mark_ring_{int(self._ripple_age / RIPPLE_SECONDS * RINGS)}", self._ripple))
        for name, (x, y) in marks:
            mark = self._icon(name)
            screen.blit(mark, mark.get_rect(center=(x - origin[0], y - origin[1])))
