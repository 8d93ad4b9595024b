"""On a won field, the army's survivors line the way as street lamps."""

from game.core.geometry import Cell
from game.core.navigation import Navigator
from game.scenes.rpg.sim.story import Area
from game.scenes.rpg.sim.terrain import cell_of

MOST_LAMPS = 40
_ARRIVAL, _ONWARD = "arrival", "onward"


def lamp_cells(area: Area, survivors: int) -> list[Cell]:
    """Two tiles out from the way, then in further rows, and never side by side."""
    start = cell_of(area.spawns.get(_ARRIVAL, area.start))
    navigator = Navigator(area.rows)
    way = navigator.find_path(start, cell_of(area.spawns.get(_ONWARD, area.start))) or [start]
    taken = {cell for npc in area.npcs for cell in npc.cells}
    lamps: list[Cell] = []
    for distance in (2, 4, 6):
        for x, y in way:
            for across, down in ((distance, 0), (-distance, 0), (0, distance), (0, -distance)):
                cell = Cell(x + across, y + down)
                crowded = any(abs(cell.x - x) < 2 and abs(cell.y - y) < 2 for x, y in (*lamps, *way, *taken))
                if not crowded and navigator.is_open(*cell):
                    lamps.append(cell)
    return lamps[: min(survivors, MOST_LAMPS)]
