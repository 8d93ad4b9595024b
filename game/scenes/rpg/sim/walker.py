"""How the leader gets about: along a planned route, or steered."""

from collections.abc import Iterator
from itertools import pairwise, starmap
from math import sqrt

from game.core.geometry import Point
from game.core.navigation import Job, Work
from game.scenes.rpg.sim.actor import PARTY_STEP, travel
from game.scenes.rpg.sim.terrain import Terrain, cell_of, centre_of

CELLS_PER_TICK = 700
"""How much planning one tick may do: enough for any tap in a village, and about 2 ms."""
PROBE = 2.5
"""How many tiles ahead a route is checked for new obstacles."""
_DETOUR = 12.0
_LEAST_SLIDE = 0.35


class Walker:
    def __init__(self, terrain: Terrain, position: Point) -> None:
        self.terrain = terrain
        self.position = position
        self.route: list[Point] = []
        self.plans = 0
        """Rises with each new route."""
        self.goal = position
        self._heading: Point | None = None
        self._job: Job[list[Point]] | None = None
        self._preferred: Terrain | None = None

    @property
    def idle(self) -> bool:
        return not (self.route or self._job or self._heading)

    def walk_to(self, goal: Point, preferred: Terrain | None = None) -> None:
        """Keeps to `preferred`, a terrain with more closed in it, if that gets as near to the goal."""
        self.stop()
        self.goal, self._preferred = goal, preferred
        self._job = Job(self._plan(self.position, goal))

    def steer(self, across: float, down: float) -> None:
        self.stop()
        if length := sqrt(across * across + down * down):
            self._heading = Point(across / length, down / length)

    def stop(self) -> None:
        self.route, self._heading, self._job = [], None, None

    def step(self) -> list[Point]:
        """Move for one tick. Returns each corner turned, and last the new position."""
        passed = [self._steered(self._heading)] if self._heading else self._routed()
        self.position = passed[-1]
        return passed

    def _plan(self, start: Point, goal: Point) -> Work[list[Point]]:
        route = yield from self.terrain.plan(start, goal)
        if self._preferred:
            wary = yield from self._preferred.plan(start, goal)
            ahead = pairwise((start, *wary))
            if wary[-1].distance_to(goal) <= route[-1].distance_to(goal) and all(
                starmap(self.terrain.is_clear, ahead)
            ):
                return wary
        return route

    def _routed(self) -> list[Point]:
        if self.route and not self._is_clear_for(PROBE):
            self._job, self.route = Job(self._detour(self.route)), []
        if self._job and (route := self._job.advance(CELLS_PER_TICK)) is not None:
            self._job, self.route = None, route
            self.plans += 1
            if not self._is_clear_for(PARTY_STEP):  # Something moved in while a long search ran.
                return [self.position]
        return travel(self.position, self.route, PARTY_STEP)

    def _is_clear_for(self, distance: float) -> bool:
        ahead = [self.position, *travel(self.position, self.route.copy(), distance)]
        return all(self.terrain.is_clear(start, end) for start, end in pairwise(ahead))

    def _detour(self, route: list[Point]) -> Work[list[Point]]:
        """Rejoin a long route soon, since planning all of it again could outlast a tick."""
        rejoin = travel(self.position, route, _DETOUR)[-1]
        if route:
            way = yield from self._plan(self.position, rejoin)
            if way[-1] == rejoin:
                return way + route
        return (yield from self._plan(self.position, self.goal))

    def _steered(self, heading: Point) -> Point:
        here = self.position
        for across, down in self._ways(heading):
            there = Point(here.x + across * PARTY_STEP, here.y + down * PARTY_STEP)
            if self.terrain.is_clear(here, there):
                return there
        return here

    def _ways(self, heading: Point) -> Iterator[tuple[float, float]]:
        """Straight on; else along the wall; else sideways into a gap that the body just misses."""
        yield heading
        axes = sorted(((heading.x, 0.0), (0.0, heading.y)), key=lambda axis: -abs(axis[0] + axis[1]))
        slides = [(_sign(x), _sign(y)) for x, y in axes if abs(x + y) >= _LEAST_SLIDE]
        yield from slides[:1]
        middle = centre_of(cell_of(self.position))
        for x, y in slides:
            if self.terrain.is_clear(middle, Point(middle.x + x, middle.y + y)):
                yield (0, _sign(middle.y - self.position.y)) if x else (_sign(middle.x - self.position.x), 0)
        yield from slides[1:]


def _sign(value: float) -> int:
    return (value > 0) - (value < 0)
