"""data/powers.plist, data/pieces.plist, and the puzzles that a map lays out with them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from game.campaign.progress import Facing
from game.content.entries import entries, reader_for
from game.content.library import Library
from game.core.geometry import Cell, Point
from game.formats.record import Record
from game.formats.schema import Data, Reader
from game.maps.layers import MapObject
from game.maps.tilemap import TileMap
from game.scenes.rpg.load.people import PIECE, PUZZLE, name_of
from game.scenes.rpg.load.scripts import Scripts
from game.scenes.rpg.puzzle.sim.board import PuzzleBoard
from game.scenes.rpg.puzzle.sim.grid import Cells, PuzzleGrid
from game.scenes.rpg.puzzle.sim.puzzle import LONGEST_SIDE, PieceKind, Power, Puzzle, PuzzleState
from game.scenes.rpg.sim.actor import HEADINGS
from game.scenes.rpg.sim.conditions import TEXT
from game.scenes.rpg.sim.story import Npc
from game.scenes.rpg.sim.terrain import cell_of, centre_of


class PuzzleProperties(NamedTuple):
    """A rectangle round the room."""

    start: Annotated[str, Data("A spawn on open ground at its edge, where it is begun again", of="spawns")]
    goal: Annotated[str, Data("A spawn, or an NPC to stand beside. A way there sets the flag `MAP.PUZZLE`")]
    title: Annotated[str, Data("For the hint sheet", form=TEXT)] = ""
    hints: Annotated[str, Data("One a line, the gentlest first")] = ""
    lesson: Annotated[str, Data("Shown with a hand on the first move", form=TEXT)] = ""
    wind: Annotated[Facing | None, Data("Posts, vanes and far lighting need it", listed="Facing")] = None
    flames: Annotated[int | None, Data("How many braziers may burn at once", 1, 9, otherwise="all")] = None


class PieceProperties(NamedTuple):
    kind: Annotated[str, Data("What it is", of="pieces", listed="Piece")]
    on: Annotated[bool, Data("A brazier starts lit, or a gate open")] = False
    flag: Annotated[str | None, Data("Set whenever a move leaves it on")] = None


def puzzle_reader(library: Library, scripts: Scripts, **known: object) -> Reader:
    def power(entry: Record, key: str) -> Power:
        name = entry.name(key, powers := entries(library, "powers"))
        return reader.read(Power, powers[name], name)

    reader = reader_for(library, {**scripts.known, "power": power, **known})
    return reader


def marker(puzzle: Puzzle) -> Npc:
    """An unseen NPC at a puzzle's start, so that the pointer and quests can lead there."""
    cell = puzzle.grid.cell(puzzle.start)
    return Npc(puzzle.name, centre_of(cell), (cell,), marks_puzzle=True)


class PuzzleReader:
    """Reads the puzzles of one map."""

    def __init__(
        self,
        library: Library,
        scripts: Scripts,
        name: str,
        tilemap: TileMap,
        spawns: Mapping[str, Point],
        npcs: Sequence[Npc],
    ) -> None:
        self._library, self._scripts = library, scripts
        self._name, self._tilemap, self._spawns, self._npcs = name, tilemap, spawns, npcs
        self._reader = puzzle_reader(library, scripts, spawns=spawns)

    def read_all(self) -> tuple[Puzzle, ...]:
        puzzles: list[Puzzle] = []
        for thing in self._objects(PUZZLE):
            with self._scripts.blaming(thing.properties, ""):
                grid = self._grid(thing)
                if any(other.grid.of(grid.every_cell()) for other in puzzles):
                    raise thing.properties.error("", "overlaps another puzzle", "Move or shrink it")
                puzzles.append(self._read(thing, grid))
        return tuple(puzzles)

    def _read(self, thing: MapObject, grid: PuzzleGrid) -> Puzzle:
        record, tilemap = thing.properties, self._tilemap
        written = self._reader.read(PuzzleProperties, record)
        taken = grid.of(cell for npc in self._npcs if npc.solid for cell in npc.cells)
        walkable = grid.of(cell for cell in grid.every_cell() if tilemap.is_open(*cell))
        wet = grid.of(cell for cell in grid.every_cell() if tilemap.is_water(*cell))
        ground, water = walkable & ~taken, wet & ~walkable & ~taken
        places, on, flags = self._pieces(grid, ground, water)
        hints = (line.strip() for line in written.hints.splitlines())
        puzzle = Puzzle(
            name_of(thing),
            f"{self._name}.{name_of(thing)}",
            grid,
            ground,
            water,
            grid.at(cell_of(self._spawns[written.start])),
            self._goal(record, grid),
            tuple(places),
            PuzzleState(tuple(places.values()), on, wind=written.wind),
            written.flames,
            written.title,
            tuple(self._scripts.grammar.text(hint) for hint in hints if hint),
            written.lesson,
            flags,
            self._exits(grid, ground | water),
        )
        _require_sound(puzzle, record)
        return puzzle

    def _grid(self, thing: MapObject) -> PuzzleGrid:
        cells = self._tilemap.cells_under(thing)
        xs, ys = [cell.x for cell in cells] or [0], [cell.y for cell in cells] or [0]
        grid = PuzzleGrid(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        if not 2 <= max(grid.width, grid.height) <= LONGEST_SIDE:
            remedy = f"Draw it as a rectangle on the map, up to {LONGEST_SIDE} tiles a side"
            raise thing.properties.error("", f"covers {grid.width} by {grid.height} tiles", remedy)
        return grid

    def _exits(self, grid: PuzzleGrid, cells: Cells) -> Cells:
        steps = (
            (cell, Cell(cell.x + x, cell.y + y)) for cell in grid.cells(cells) for x, y in HEADINGS.values()
        )
        return grid.of(cell for cell, out in steps if not grid.at(out) and self._tilemap.is_open(*out))

    def _goal(self, record: Record, grid: PuzzleGrid) -> Cells:
        """A spawn's cell, or those beside an NPC."""
        npcs = {npc.name: npc for npc in self._npcs}
        name = record.name("goal", [*self._spawns, *npcs])
        if name in self._spawns:
            return grid.at(cell_of(self._spawns[name]))
        return grid.beside(grid.of(npcs[name].cells)) & grid.of(grid.every_cell())

    def _pieces(
        self, grid: PuzzleGrid, ground: Cells, water: Cells
    ) -> tuple[dict[PieceKind, Cells], Cells, dict[str, Cells]]:
        """Where each kind is, which pieces are on, and the flags that they keep."""
        known = entries(self._library, "pieces")
        kinds: dict[str, PieceKind] = {}
        places: dict[PieceKind, Cells] = {}
        on, flags = 0, {}
        for thing in self._objects(PIECE):
            if cells := grid.of(cells_of_piece(self._tilemap, thing)):
                name, is_on, flag = self._reader.read(PieceProperties, record := thing.properties)
                if name not in kinds:
                    kinds[name] = self._reader.read(PieceKind, known[name], name)
                kind = kinds[name]
                _require_footing(record, kind, cells, ground, water)
                if any(cells & others for others in places.values()):
                    raise record.error("", "shares a tile with another piece", "Move one")
                places[kind] = places.get(kind, 0) | cells
                on |= cells if is_on and kind.rule in ("brazier", "gate") else 0
                if flag is not None:
                    flags[flag] = cells
        return places, on, flags

    def _objects(self, kind: str) -> list[MapObject]:
        return objects_of_class(self._tilemap, kind)


def objects_of_class(tilemap: TileMap, kind: str) -> list[MapObject]:
    """A map made for another game may use the same class for something else, without our key."""
    key = "start" if kind == PUZZLE else "kind"
    return [thing for thing in tilemap.objects if thing.kind == kind and key in thing.properties]


def cells_of_piece(tilemap: TileMap, thing: MapObject) -> list[Cell]:
    return tilemap.cells_under(thing) or [tilemap.cell_at(*thing.centre)]


def _require_footing(record: Record, kind: PieceKind, cells: Cells, ground: Cells, water: Cells) -> None:
    if kind.rule in ("light_path", "dark_path"):
        allowed, where = water, "on tiles that are solid and have the property 'water'"
    elif kind.rule == "brazier":
        allowed, where = ground | water, "on open ground or on water"
    else:
        allowed, where = ground, "on open ground"
    if cells & ~allowed:
        raise record.error("", "cannot stand where it is", f"Put it {where}")


def _require_sound(puzzle: Puzzle, record: Record) -> None:
    """What the rules take for granted."""
    board = PuzzleBoard(puzzle, puzzle.first)
    if not puzzle.start & puzzle.ground & board.open:
        raise record.error("start", "is not on open ground inside the puzzle", "Move the spawn")
    if not puzzle.goal:
        raise record.error("goal", "is outside the puzzle", "Move it, or widen the puzzle")
    if board.pieces("post", "vane") and not puzzle.first.wind:
        raise record.error("wind", "is missing, and posts and vanes need it", "Add up, down, left or right")
    if (board.spare_flames or 0) < 0:
        raise record.error("flames", "is fewer than the braziers that start lit", "Raise it")
