"""The sandbox: two armies that fight on their own, with the fallen replaced from the rear."""

from math import sqrt

from game.core.geometry import Point
from game.core.rng import Rng
from game.scenes.rts.sim.board import Board
from game.scenes.rts.sim.kinds import LIGHT, Role
from game.scenes.rts.sim.unit import Order

FEWEST, MOST = 2, 4000
GROUND_A_UNIT = 560.0
"""Square pixels."""
NO_MANS_LAND = 40.0
FILE: tuple[Role, ...] = ("swarm", "swarm", "swarm", "swarm", "swarm", "ranged")
PLATOON: tuple[Role, ...] = (*FILE, "heavy", *FILE, "ranged", "shock")


class Brawl:
    """Each army is a block twice as wide as it is deep, unless `depth` is fixed."""

    def __init__(self, board: Board, total: int, depth: float = 0.0) -> None:
        self._board, self._world, self._fixed_depth = board, board.world, depth
        self._rng = Rng(board.setup.seed)
        self._middle = Point(board.world.terrain.width / 2, board.world.terrain.height / 2)
        flow = self._world.routes.toward(self._world.terrain.tile_at(*self._middle))
        self._orders = [Order("attack", self._middle, flow) for _ in board.sides]
        self._places: list[int] = []
        """For each place in the two armies, the id of the unit that fills it."""
        self.populate(total)

    @property
    def total(self) -> int:
        return len(self._places)

    @property
    def reach(self) -> float:
        """From the middle of the field to an army's rear."""
        return NO_MANS_LAND + self._depth

    def populate(self, total: int) -> None:
        total, units = max(FEWEST, min(MOST, total)), self._world.units
        for unit_id in self._places[total:]:
            if unit_id in units:
                self._world.remove(units[unit_id])
        ground = total / 2 * GROUND_A_UNIT
        self._depth = self._fixed_depth or sqrt(ground / 2)
        self._breadth = ground / self._depth
        del self._places[total:]
        self._places += [self._spawn(place, nearest=0.0) for place in range(self.total, total)]

    def update(self) -> None:
        units = self._world.units
        if len(units) < self.total:
            for place, unit_id in enumerate(self._places):
                if unit_id not in units:
                    self._places[place] = self._spawn(place, nearest=0.8)

    def _spawn(self, place: int, nearest: float) -> int:
        side, rng, terrain = self._board.sides[place % 2], self._rng, self._world.terrain
        rearward = -1 if side.team == LIGHT else 1
        x = self._middle.x + rearward * (NO_MANS_LAND + self._depth * rng.uniform(nearest, 1))
        y = self._middle.y + self._breadth * rng.uniform(-0.5, 0.5)
        kind = side.roster.get(PLATOON[place // 2 % len(PLATOON)]) or side.roster["swarm"]
        unit = self._world.add(kind, *terrain.nearest_open(x, y))
        unit.post_x, unit.post_y = terrain.nearest_open(2 * self._middle.x - x, y)
        unit.order, unit.arrived = self._orders[side.team], False
        side.enlist([unit])
        return unit.id
