"""Where the NPCs of a map are, so that a frame pays only for those near the leader or in view."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from game.core.geometry import Cell, Point
from game.scenes.rpg.sim.live_npc import LiveNpc

BLOCK = 8
"""Tiles along each side of the squares that NPCs are filed under."""

Block = tuple[int, int]


class NpcIndex:
    def __init__(self, live_npcs: Iterable[LiveNpc]) -> None:
        self.rank = {live_npc: rank for rank, live_npc in enumerate(live_npcs)}
        """Their order on the map, in which they act and are found."""
        self.taken: Counter[Cell] = Counter()
        self.solid: Counter[Cell] = Counter()
        self._blocks: defaultdict[Block, set[LiveNpc]] = defaultdict(set)
        self._found: dict[tuple[Block, Block], list[LiveNpc]] = {}
        self._filed: dict[LiveNpc, tuple[tuple[Cell, ...], set[Block]]] = {}
        for live_npc in self.rank:
            self.file(live_npc)

    def file(self, live_npc: LiveNpc) -> tuple[Cell, ...]:
        """Call this when it has moved. Returns the cells that it has left or entered."""
        before, were = self._filed.get(live_npc, ((), set()))
        for counter in (self.taken, self.solid) if live_npc.npc.solid else (self.taken,):
            counter.subtract(before)
            counter.update(live_npc.cells)
        # One that a script has sent somewhere has that cell already, but is seen all along the way.
        blocks = set(map(_block, (*live_npc.cells, live_npc.position)))
        self._filed[live_npc] = live_npc.cells, blocks
        if blocks != were:
            self._found.clear()
            for block in were - blocks:
                self._blocks[block].remove(live_npc)
            for block in blocks:
                self._blocks[block].add(live_npc)
        return (*before, *live_npc.cells)

    def within(self, first: Point, last: Point) -> list[LiveNpc]:
        """All between two corners, and some that are just outside."""
        (left, top), (right, bottom) = key = _block(first), _block(last)
        if key not in self._found:
            blocks = ((x, y) for x in range(left, right + 1) for y in range(top, bottom + 1))
            found = {live_npc for block in blocks for live_npc in self._blocks.get(block, ())}
            self._found[key] = sorted(found, key=self.rank.__getitem__)
        return self._found[key]

    def around(self, point: Point, reach: float) -> list[LiveNpc]:
        return self.within(Point(point.x - reach, point.y - reach), Point(point.x + reach, point.y + reach))


def _block(place: tuple[float, float]) -> Block:
    return int(place[0] // BLOCK), int(place[1] // BLOCK)
