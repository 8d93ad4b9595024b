"""Arrival slots: each unit is sent to a spot of its own, so that a group rests instead of jostling."""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import isqrt
from typing import NamedTuple

from game.core.geometry import Point
from game.scenes.rts.sim.terrain import TILE, FieldTerrain
from game.scenes.rts.sim.unit import Unit

IN_A_TILE = ((-18, -12), (6, -12), (-6, 12), (18, 12))
"""From the tile's centre. Across tiles they make one staggered lattice."""
ELBOW_ROOM = 14
RANKS = {"ranged": 0, "swarm": 1, "shock": 2, "heavy": 3}
"""From the rear to the front."""


class Slot(NamedTuple):
    number: int
    x: float
    y: float


class Slots:
    """One team's claims on the lattice."""

    def __init__(self, terrain: FieldTerrain, brink: float = 0.0) -> None:
        """No slot is nearer than `brink` to water."""
        self._terrain, self._brink = terrain, brink
        self._claimed: set[int] = set()

    def release(self, unit: Unit) -> None:
        self._claimed.discard(unit.slot)
        unit.slot = -1

    def claim(self, unit: Unit, slot: Slot) -> None:
        self._claimed.add(slot.number)
        unit.slot, unit.post_x, unit.post_y = slot

    def free_near(self, goal: Point, count: int, fixtures: Sequence[Unit]) -> list[Slot]:
        """The nearest that can be walked to from the goal; fewer only if there is no more ground."""
        terrain, start = self._terrain, self._terrain.tile_at(*goal)
        frontier, reached = [(0.0, start)], {start}
        found: list[tuple[float, Slot]] = []
        enough = None
        while frontier and (enough is None or frontier[0][0] < enough):
            distance, tile = heappop(frontier)
            found += [
                (goal.distance_to(Point(slot.x, slot.y)), slot) for slot in self._free_in(tile, fixtures)
            ]
            if enough is None and len(found) >= count:
                enough = distance + TILE
            for step in terrain.steps[tile]:
                if step.tile not in reached:
                    reached.add(step.tile)
                    heappush(frontier, (goal.distance_to(terrain.centre(step.tile)), step.tile))
        return [slot for _, slot in sorted(found)[:count]]

    def _free_in(self, tile: int, fixtures: Sequence[Unit]) -> list[Slot]:
        x, y = self._terrain.centre(tile)
        brink = self._brink if self._terrain.room[tile] <= 0 else 0.0
        return [
            Slot(number, x + across, y + down)
            for number, (across, down) in enumerate(IN_A_TILE, tile * len(IN_A_TILE))
            if number not in self._claimed
            and not self._terrain.by_wall(x + across, y + down)
            and not (brink and self._terrain.by_water(x + across, y + down, brink))
            and not any(covers(fixture, x + across, y + down) for fixture in fixtures)
        ]


def covers(fixture: Unit, x: float, y: float) -> bool:
    across, down, reach = fixture.x - x, fixture.y - y, fixture.radius + ELBOW_ROOM
    return across * across + down * down < reach * reach


def pair_up(units: Sequence[Unit], slots: Sequence[Slot], heading: Point) -> list[tuple[Unit, Slot]]:
    """Heavies to the front; otherwise the foremost to the far slots and left to left, so that few cross."""

    def ahead(item: Unit | Slot) -> float:
        return item.x * heading.x + item.y * heading.y

    def aside(item: Unit | Slot) -> float:
        return item.x * heading.y - item.y * heading.x

    units = sorted(units, key=lambda unit: (RANKS.get(unit.kind.role, 0), ahead(unit)))
    slots, rank = sorted(slots, key=ahead), isqrt(len(units)) + 1
    pairs: list[tuple[Unit, Slot]] = []
    for first in range(0, len(slots), rank):
        ranks = sorted(units[first : first + rank], key=aside), sorted(slots[first : first + rank], key=aside)
        pairs += zip(*ranks, strict=False)
    return pairs
