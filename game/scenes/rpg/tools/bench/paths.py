"""The pathfinder beside python-pathfinding, and what one tap costs on the largest maps."""

from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from itertools import pairwise
from math import dist, isclose
from time import process_time

from game.core.geometry import Point
from game.core.navigation import Navigator
from game.core.rng import Rng
from game.scenes.rpg.sim.terrain import Terrain
from game.scenes.rpg.sim.walker import Walker
from game.tools.bench.measurement import Measurement, best_ms

SIDE, ROOM, DOORWAY = 512, 32, 3
QUERIES = 4

Rows = list[list[bool]]
Position = tuple[int, int]


def measure() -> Iterator[Measurement]:
    rng = Rng(1)
    rows = rooms(rng)
    if find_spec("pathfinding"):
        yield from _beside_peer(rows, [(_in_a_room(rng), _in_a_room(rng)) for _ in range(QUERIES)])
    corner = Point(SIDE - 3.5, SIDE - 3.5)
    yield Measurement(
        "Dearest tick of a tap across 512×512 rooms", _dearest_tick(rows, corner), "ms", at_most=3
    )
    for offset in range(1, 9):
        rows[-8][-offset] = rows[-offset][-8] = False
    yield Measurement(
        "Dearest tick of a tap on a walled-off goal", _dearest_tick(rows, corner), "ms", at_most=3
    )


def rooms(rng: Rng) -> Rows:
    """A lattice of rooms with a doorway somewhere in each wall."""
    rows = [[bool(x % ROOM and y % ROOM) for x in range(SIDE)] for y in range(SIDE)]
    for wall in range(ROOM, SIDE, ROOM):
        for room in range(0, SIDE, ROOM):
            across, down = (room + 1 + rng.below(ROOM - DOORWAY) for _ in range(2))
            for step in range(DOORWAY):
                rows[wall][across + step] = rows[down + step][wall] = True
    return rows


def _in_a_room(rng: Rng) -> Position:
    return rng.below(SIDE) | 1, rng.below(SIDE) | 1


def _beside_peer(rows: Rows, queries: list[tuple[Position, Position]]) -> Iterator[Measurement]:
    from pathfinding.core.diagonal_movement import DiagonalMovement
    from pathfinding.core.grid import Grid
    from pathfinding.finder.a_star import AStarFinder

    navigator, grid = Navigator(rows), Grid(matrix=rows)
    finder = AStarFinder(diagonal_movement=DiagonalMovement.only_when_no_obstacle)
    ours = theirs = 0.0
    alike = 0
    for start, goal in queries:
        grid.cleanup()  # Its reset between queries is not counted against it.
        grid.dirty = False
        began = process_time()
        nodes, _ = finder.find_path(grid.node(*start), grid.node(*goal), grid)
        between = process_time()
        route = navigator.find_path(start, goal) or []
        theirs, ours = theirs + between - began, ours + process_time() - between
        alike += isclose(_length(route), _length([(node.x, node.y) for node in nodes]))
    set_up = best_ms(lambda: Grid(matrix=rows), 1) / best_ms(lambda: Navigator(rows), 1)
    yield Measurement("Routes as short as python-pathfinding's", alike, "routes", at_least=len(queries))
    yield Measurement("Search, against python-pathfinding", theirs / ours, "× speed", at_least=40)
    yield Measurement("Set-up, against python-pathfinding", set_up, "× speed", at_least=1)


def _length(route: Sequence[Position]) -> float:
    return sum(dist(*step) for step in pairwise(route))


def _dearest_tick(rows: Rows, goal: Point) -> float:
    terrain, start = Terrain(rows), Point(1.5, 1.5)
    terrain.survey(start)
    walker = Walker(terrain, start)
    walker.walk_to(goal)
    costs = []
    while walker.position == start:
        costs.append(best_ms(walker.step, 1))
    return max(costs)
