"""What each team can see, and the nearest foe in it."""

from collections import defaultdict
from collections.abc import Iterable

from game.scenes.rts.sim.kinds import TEAMS
from game.scenes.rts.sim.terrain import TILE, FieldTerrain
from game.scenes.rts.sim.unit import Unit

UNIT_SIGHT, LAMP_SIGHT = 4, 5
"""In tiles."""
SEEN = "1"

_NEAREST_FIRST = sorted(
    (x * x + y * y, x, y)
    for y in range(-UNIT_SIGHT, UNIT_SIGHT + 1)
    for x in range(-UNIT_SIGHT, UNIT_SIGHT + 1)
    if x * x + y * y <= UNIT_SIGHT * (UNIT_SIGHT + 1)
)


class Sight:
    """A team's view is a union of discs, and each disc is one integer with a bit for every tile."""

    def __init__(self, terrain: FieldTerrain) -> None:
        self._terrain = terrain
        self._discs: dict[tuple[int, int], int] = {}
        self._search = [(y * terrain.columns + x, _gap(x, y)) for _, x, y in _NEAREST_FIRST]
        self._occupied: list[dict[int, list[Unit]]] = [{} for _ in TEAMS]
        self.seen = ["0" * len(terrain.costs) for _ in TEAMS]
        """For each team, a character a tile."""

    def survey(self, units: Iterable[Unit], giants: Iterable[Unit]) -> None:
        occupied: list[defaultdict[int, list[Unit]]] = [defaultdict(list) for _ in TEAMS]
        for unit in units:
            occupied[unit.team][unit.tile].append(unit)
        self._occupied = list(occupied)
        views = [0 for _ in TEAMS]
        for giant in giants:
            views[giant.team] |= self._disc(giant.tile, LAMP_SIGHT)
        for team in TEAMS:
            for tile in occupied[team]:
                views[team] |= self._disc(tile, UNIT_SIGHT)
        self.seen = [f"{view:0{len(self._terrain.costs)}b}"[::-1] for view in views]

    def sees(self, team: int, unit: Unit) -> bool:
        return self.seen[team][unit.tile] == SEEN

    def nearest_foe(self, unit: Unit, radius: float) -> Unit | None:
        """The nearest in the first tile that has any: close enough to the truth, and far cheaper."""
        foes, home, x, y = self._occupied[1 - unit.team], unit.tile, unit.x, unit.y
        nearest, least = None, radius * radius
        for offset, gap in self._search:
            if home + offset in foes:
                if gap > radius:
                    break
                for foe in foes[home + offset]:
                    across, down = foe.x - x, foe.y - y
                    distance = across * across + down * down - foe.radius * foe.radius
                    if distance < least and foe.health > 0:
                        nearest, least = foe, distance
                if nearest:
                    break
        return nearest

    def _disc(self, tile: int, radius: int) -> int:
        disc = self._discs.get((tile, radius))
        if disc is None:
            columns, disc = self._terrain.columns, 0
            row, column = divmod(tile, columns)
            for y in range(max(0, row - radius), min(self._terrain.rows, row + radius + 1)):
                half = radius
                while half * half + (y - row) * (y - row) > radius * (radius + 1):
                    half -= 1
                left, right = max(0, column - half), min(columns, column + half + 1)
                disc |= ((1 << right - left) - 1) << y * columns + left
            self._discs[tile, radius] = disc
        return disc


def _gap(x: int, y: int) -> int:
    """No two points in tiles this far apart are nearer than this, a giant's radius allowed for."""
    return (max(abs(x), abs(y)) - 2) * TILE
