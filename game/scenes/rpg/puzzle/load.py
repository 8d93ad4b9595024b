"""data/powers.plist, data/pieces.plist, and the puzzles that a map lays out with them."""

from collections.abc import Mapping, Sequence

from game.content.entries import entries
from game.content.library import Library
from game.core.geometry import Cell, Point
from game.formats.record import Record
from game.maps.layers import MapObject
from game.maps.tilemap import TileMap
from game.scenes.rpg.load.people import PIECE, PUZZLE, name_of
from game.scenes.rpg.load.scripts import Scripts
from game.scenes.rpg.puzzle.sim.board import PuzzleBoard
from game.scenes.rpg.puzzle.sim.grid import Cells, PuzzleGrid
from game.scenes.rpg.puzzle.sim.puzzle import RULES, USABLE, PieceKind, Power, Puzzle, PuzzleState
from game.scenes.rpg.sim.actor import HEADINGS
from game.scenes.rpg.sim.conditions import PARTY, Term
from game.scenes.rpg.sim.story import Npc
from game.scenes.rpg.sim.terrain import cell_of, centre_of

PUZZLE_KEYS = ("start", "goal", "title", "hints", "lesson", "wind", "flames")
PIECE_KEYS = ("kind", "on", "flag")
LONGEST_SIDE = 24


def read_power(name: str, entry: Record, library: Library, scripts: Scripts) -> Power:
    entry.only("character", "if", "lacking", "pose", "flies", "sound")
    character = _walker(library, entry, "character")
    return Power(
        name,
        character,
        scripts.condition(entry, "if") if "if" in entry else ((Term(PARTY, character),),),
        scripts.text(entry, "lacking", "puzzle.lacking"),
        _walker(library, entry, "pose") if "pose" in entry else "",
        _walker(library, entry, "flies") if "flies" in entry else "",
        entry.text("sound", ""),
    )


def read_piece_kind(name: str, entry: Record, library: Library, scripts: Scripts) -> PieceKind:
    entry.only("rule", "character", "power", "far_power", "reach", "flight", "colour", "sound")
    rule, known = entry.word("rule", RULES), entries(library, "powers")

    def power(key: str) -> Power:
        chosen = entry.name(key, known)
        return read_power(chosen, known[chosen], library, scripts)

    if "far_power" in entry and rule != "brazier":
        raise entry.error("far_power", "is only for a brazier", "Remove it")
    return PieceKind(
        name,
        rule,
        _walker(library, entry, "character"),
        power("power") if rule in USABLE else None,
        power("far_power") if "far_power" in entry else None,
        entry.integer("reach", 2, 1, 6),
        entry.integer("flight", 5, 2, LONGEST_SIDE),
        entry.colour("colour") if "colour" in entry else None,
        entry.text("sound", ""),
    )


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
        record, tilemap, text = thing.properties.only(*PUZZLE_KEYS), self._tilemap, self._scripts.text
        taken = grid.of(cell for npc in self._npcs if npc.solid for cell in npc.cells)
        walkable = grid.of(cell for cell in grid.every_cell() if tilemap.is_open(*cell))
        wet = grid.of(cell for cell in grid.every_cell() if tilemap.properties_at(*cell).flag("water", False))
        ground, water = walkable & ~taken, wet & ~walkable & ~taken
        places, on, flags = self._pieces(grid, ground, water)
        wind = record.word("wind", HEADINGS) if "wind" in record else None
        hints = (line.strip() for line in record.text("hints", "").splitlines())
        puzzle = Puzzle(
            name_of(thing),
            f"{self._name}.{name_of(thing)}",
            grid,
            ground,
            water,
            grid.at(cell_of(self._spawns[record.name("start", self._spawns)])),
            self._goal(record, grid),
            tuple(places),
            PuzzleState(tuple(places.values()), on, wind=wind),
            record.integer("flames", low=1, high=9) if "flames" in record else None,
            text(record, "title", ""),
            tuple(self._scripts.grammar.text(hint) for hint in hints if hint),
            text(record, "lesson", ""),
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
                record = thing.properties.only(*PIECE_KEYS)
                if (name := record.name("kind", known)) not in kinds:
                    kinds[name] = read_piece_kind(name, known[name], self._library, self._scripts)
                kind = kinds[name]
                _require_footing(record, kind, cells, ground, water)
                if any(cells & others for others in places.values()):
                    raise record.error("", "shares a tile with another piece", "Move one")
                places[kind] = places.get(kind, 0) | cells
                on |= cells if record.flag("on", False) and kind.rule in ("brazier", "gate") else 0
                if "flag" in record:
                    flags[record.text("flag")] = cells
        return places, on, flags

    def _objects(self, kind: str) -> list[MapObject]:
        return objects_of_class(self._tilemap, kind)


def objects_of_class(tilemap: TileMap, kind: str) -> list[MapObject]:
    """A map made for another game may use the same class for something else, without our key."""
    key = "start" if kind == PUZZLE else "kind"
    return [thing for thing in tilemap.objects if thing.kind == kind and key in thing.properties]


def cells_of_piece(tilemap: TileMap, thing: MapObject) -> list[Cell]:
    return tilemap.cells_under(thing) or [tilemap.cell_at(*thing.centre)]


def _walker(library: Library, entry: Record, key: str) -> str:
    return entry.name(key, [name for name, character in library.characters.items() if character.walk])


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
