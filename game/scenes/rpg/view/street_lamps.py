"""On a won field, the army's survivors line the way as street lamps."""

from collections.abc import Callable
from itertools import product

from game.core.geometry import Cell
from game.core.navigation import Navigator
from game.scenes.rpg.sim.actor import HEADINGS
from game.scenes.rpg.sim.story import Area
from game.scenes.rpg.sim.terrain import cell_of

MOST_LAMPS = 40
_ARRIVAL, _ONWARD = "arrival", "onward"


def lamp_cells(area: Area, survivors: int, is_road: Callable[[Cell], bool]) -> list[Cell]:
    """Two tiles out from the way, then in further rows, never side by side and never on a road."""
    start = cell_of(area.spawns.get(_ARRIVAL, area.start))
    way = Navigator(area.rows).find_path(start, cell_of(area.spawns.get(_ONWARD, area.start))) or [start]
    crowded = _around(*way, *(cell for npc in area.npcs for cell in npc.cells))
    lamps: list[Cell] = []
    for distance, (x, y), (across, down) in product((2, 4, 6), way, HEADINGS.values()):
        cell = Cell(x + across * distance, y + down * distance)
        if cell not in crowded and area.is_open(cell) and not is_road(cell):
            lamps.append(cell)
            crowded |= _around(cell)
    return lamps[: min(survivors, MOST_LAMPS)]


def _around(*cells: tuple[int, int]) -> set[Cell]:
    return {Cell(x + across, y + down) for x, y in cells for across, down in product((-1, 0, 1), repeat=2)}
