"""An NPC that is on the map now."""

from collections.abc import Callable

from game.core.geometry import Cell, Point
from game.core.rng import Rng
from game.scenes.rpg.sim.actor import HEADINGS, OTHERS_STEP, TICK_RATE, Actor, travel
from game.scenes.rpg.sim.story import Npc
from game.scenes.rpg.sim.terrain import cell_of, centre_of

_SHORTEST_REST, _LONGEST_REST = TICK_RATE, 4 * TICK_RATE


class LiveNpc(Actor):
    def __init__(self, npc: Npc) -> None:
        super().__init__(npc.character, npc.position, npc.facing)
        self.npc = npc
        self.cells = npc.cells
        """What it stands on. In mid-step, both the tile it leaves and the one it enters."""
        self.route: list[Point] = []
        self.rest = _SHORTEST_REST
        self._home = cell_of(npc.position)

    def settle(self, position: Point) -> None:
        """Make this its place for as long as the party stays on the map."""
        self._home = cell_of(position)
        self.cells = (self._home,)
        self.position = self.previous = centre_of(self._home)

    def wander(self, rng: Rng, is_free: Callable[[Cell], bool]) -> None:
        if self.route:
            return
        self.rest -= 1
        if self.rest > 0:
            return
        self.rest = _SHORTEST_REST + rng.below(_LONGEST_REST - _SHORTEST_REST)
        here, (across, down) = cell_of(self.position), rng.choice(list(HEADINGS.values()))
        there = Cell(here.x + across, here.y + down)
        strays = max(abs(there.x - self._home.x), abs(there.y - self._home.y)) > self.npc.wander
        if not strays and is_free(there):
            self.cells, self.route = (here, there), [centre_of(there)]

    def step(self) -> None:
        self.go(travel(self.position, self.route, OTHERS_STEP)[-1])
        if not self.route:
            self.cells = (cell_of(self.position),)

    def nearest_cell(self, point: Point) -> Point:
        cells = self.cells[-1:] if self.route else self.cells
        return min(map(centre_of, cells), key=point.distance_to)
