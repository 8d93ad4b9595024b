"""Flow fields: one search from a goal shows the way to it from everywhere, for everyone going there."""

from heapq import heappop, heappush
from math import inf, sqrt

from game.core.geometry import Point
from game.scenes.rts.sim.terrain import FieldTerrain, Vector

TILES_A_TICK = 300
MOST_KEPT = 96


class Flow:
    def __init__(self, terrain: FieldTerrain, goal: int) -> None:
        self._terrain, self.goal = terrain, goal
        self.costs = [inf] * len(terrain.costs)
        """To the goal, in tiles of plain ground. Infinite until the search gets there."""
        self._frontier = [(0.0, goal)]
        self._offers = {goal: 0.0}
        self._directions: dict[int, Vector] = {}

    @property
    def finished(self) -> bool:
        return not self._frontier

    def grow(self, budget: int) -> int:
        """Settle up to `budget` more tiles, and return what is left of it."""
        costs, frontier, offers = self.costs, self._frontier, self._offers
        steps, ground = self._terrain.steps, self._terrain.costs
        while frontier and budget:
            cost, tile = heappop(frontier)
            if cost < costs[tile]:
                costs[tile] = cost
                budget -= 1
                for beside, length, _, _ in steps[tile]:
                    offer = cost + length * ground[beside]
                    if offer < offers.get(beside, inf):
                        offers[beside] = offer
                        heappush(frontier, (offer, beside))
        if not frontier:
            offers.clear()
        return budget

    def direction(self, tile: int) -> Vector | None:
        """None at the goal, and wherever the search has not reached."""
        known = self._directions.get(tile)
        if known is None and 0 < self.costs[tile] < inf:
            known = self._directions[tile] = self._downhill(tile)
        return known

    def _downhill(self, tile: int) -> Vector:
        """The steepest step, bent toward the steps beside it so that crowds are not held to eight ways."""
        costs = self.costs
        slopes = [
            ((costs[tile] - costs[beside]) / length, x, y)
            for beside, length, x, y in self._terrain.steps[tile]
            if costs[beside] < costs[tile]
        ]
        _, best_x, best_y = max(slopes)
        across = down = 0.0
        for slope, x, y in slopes:
            if x * best_x + y * best_y > 0.5:
                across += x * slope * slope
                down += y * slope * slope
        length = sqrt(across * across + down * down)
        return across / length, down / length


class Routes:
    """Shares flow fields by goal, and builds them a little each tick."""

    def __init__(self, terrain: FieldTerrain) -> None:
        self._terrain = terrain
        self._flows: dict[int, Flow] = {}
        self._growing: dict[int, Flow] = {}

    def toward(self, goal: int) -> Flow:
        if goal not in self._flows:
            self._flows[goal] = self._growing[goal] = Flow(self._terrain, goal)
        return self._flows[goal]

    def advance(self) -> None:
        budget = TILES_A_TICK
        # By goal rather than by age, so that it does not matter who asked first.
        for goal in sorted(self._growing):
            budget = self._growing[goal].grow(budget)
            if not self._growing[goal].finished:
                break
            del self._growing[goal]
        if len(self._flows) > MOST_KEPT:
            self._flows = dict(self._growing)


def way_between(terrain: FieldTerrain, start: Point, end: Point) -> list[Point]:
    """The middle of each tile on the way between two open places. It makes a search of its own."""
    flow, tile = Flow(terrain, terrain.tile_at(*end)), terrain.tile_at(*start)
    flow.grow(len(terrain.costs))
    way = [terrain.centre(tile)]
    while 0 < flow.costs[tile] < inf:
        downhill = [step for step in terrain.steps[tile] if flow.costs[step.tile] < flow.costs[tile]]
        _, tile = min((flow.costs[step.tile] + step.length / 2, step.tile) for step in downhill)
        way.append(terrain.centre(tile))
    return way
