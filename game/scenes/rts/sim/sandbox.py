"""The sandbox: two armies that fight on their own, with the fallen replaced from the rear."""

from game.core.geometry import Point
from game.core.rng import Rng
from game.scenes.rts.sim.kinds import LIGHT, Role
from game.scenes.rts.sim.state import FieldState
from game.scenes.rts.sim.terrain import TILE
from game.scenes.rts.sim.unit import Order

FEWEST, MOST = 2, 10_000
GROUND_A_UNIT = 900.0
"""Square pixels."""
LEAST_DEPTH = 190.0
DEEPEST = 0.3
"""Of the map."""
FLANKS = 6
"""Tiles left free beside the armies, which broaden as they grow and deepen only once they fill the map."""
NO_MANS_LAND, REAR = 50.0, 110.0
RANK: tuple[Role, ...] = ("swarm", "swarm", "swarm", "swarm", "swarm", "ranged")
PLATOON: tuple[Role, ...] = (*RANK, "heavy", *RANK, "ranged", "shock")


class Sandbox:
    def __init__(self, state: FieldState, total: int) -> None:
        self._state, self._battlefield = state, state.battlefield
        self._rng = Rng(state.setup.seed)
        terrain = state.battlefield.terrain
        self.middle = Point(terrain.width / 2, terrain.height / 2)
        flow = self._battlefield.routes.toward(terrain.tile_at(*self.middle))
        self._orders = [Order("attack", self.middle, flow) for _ in state.sides]
        self._places: list[int] = []
        """For each place in the two armies, the id of the unit that fills it."""
        self.populate(total)

    @property
    def total(self) -> int:
        return len(self._places)

    def populate(self, total: int) -> None:
        total, units = max(FEWEST, min(MOST, total)), self._battlefield.units
        for unit_id in self._places[total:]:
            if unit_id in units:
                self._battlefield.remove(units[unit_id])
        del self._places[total:]
        ground = total / 2 * GROUND_A_UNIT
        self.breadth = max(TILE, min(ground / LEAST_DEPTH, self._battlefield.terrain.width - FLANKS * TILE))
        self.depth = min(ground / self.breadth, self._battlefield.terrain.height * DEEPEST)
        for place in range(self.total, total):
            self._places.append(self._spawn(place, self.depth * self._rng.random()))

    def update(self) -> None:
        units = self._battlefield.units
        if len(units) < self.total:
            for place, unit_id in enumerate(self._places):
                if unit_id not in units:
                    self._places[place] = self._spawn(place, self.depth + REAR * self._rng.random())

    def _spawn(self, place: int, back: float) -> int:
        side, terrain = self._state.sides[place % 2], self._battlefield.terrain
        rearward = 1 if side.team == LIGHT else -1
        x = self.middle.x + self.breadth * self._rng.uniform(-0.5, 0.5)
        kind = side.roster.get(PLATOON[place // 2 % len(PLATOON)]) or side.roster["swarm"]
        unit = self._battlefield.add(
            kind, *terrain.nearest_open(x, self.middle.y + rearward * (NO_MANS_LAND + back))
        )
        unit.post_x, unit.post_y = terrain.nearest_open(x, self.middle.y - rearward * self.depth)
        unit.order, unit.arrived = self._orders[side.team], False
        side.enlist([unit])
        return unit.id
