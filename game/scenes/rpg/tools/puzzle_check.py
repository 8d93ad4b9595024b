"""Faults in powers, pieces and puzzles. A puzzle passes only if a search finds a way through it."""

from collections.abc import Iterator
from itertools import product

from game.content.checking import each_entry
from game.content.library import Library
from game.core.geometry import Cell
from game.core.navigation import finish
from game.files.errors import ContentError, ContentWarning, quoted
from game.files.sounds import sound_path
from game.formats.record import Record
from game.maps.tilemap import TileMap
from game.scenes.rpg.load.people import PIECE, PUZZLE, name_of
from game.scenes.rpg.load.scripts import Scripts
from game.scenes.rpg.puzzle.load import cells_of_piece, objects_of_class, puzzle_reader
from game.scenes.rpg.puzzle.sim.board import MoveResult, PuzzleBoard, PuzzleMove
from game.scenes.rpg.puzzle.sim.puzzle import PieceKind, Power, Puzzle
from game.scenes.rpg.puzzle.sim.short_cut import landing_at
from game.scenes.rpg.puzzle.sim.solver import MOST_STATES, solve
from game.scenes.rpg.sim.story import Area


def data_faults(library: Library, scripts: Scripts) -> Iterator[ContentError]:
    reader = puzzle_reader(library, scripts)

    def power(name: str, entry: Record) -> Iterator[ContentError]:
        yield from _missing_sound(library, entry, reader.read(Power, entry, name).sound)

    def piece(name: str, entry: Record) -> Iterator[ContentError]:
        # An inherited kind needs its power only if a map uses it.
        if library.vfs.mounts[0].matches(entry.file):
            yield from _missing_sound(library, entry, reader.read(PieceKind, entry, name).sound)

    yield from each_entry(library, "powers", power)
    yield from each_entry(library, "pieces", piece)


def map_faults(tilemap: TileMap, area: Area) -> Iterator[ContentError]:
    outlines = objects_of_class(tilemap, PUZZLE)
    records = {name_of(thing): thing.properties for thing in outlines}
    for puzzle in area.puzzles:
        yield from _puzzle_faults(tilemap, puzzle, records[puzzle.name])
    names = [npc.name for npc in area.npcs]
    for name in (name for name in records if names.count(name) > 1):
        yield records[name].error("", "shares its name with an NPC or another puzzle", "Rename one")
    inside = {cell for thing in outlines for cell in tilemap.cells_under(thing)}
    for thing in objects_of_class(tilemap, PIECE):
        if not inside.issuperset(cells_of_piece(tilemap, thing)):
            yield thing.properties.error(
                "", "is not inside a puzzle", "Draw an object of class 'puzzle' round it"
            )


def _puzzle_faults(tilemap: TileMap, puzzle: Puzzle, record: Record) -> Iterator[ContentError]:
    ground = puzzle.grid.cells(puzzle.ground)
    for cell, (across, down) in product(ground, ((1, 0), (0, 1))):
        if (beside := Cell(cell.x + across, cell.y + down)) in ground and not tilemap.can_step(cell, beside):
            yield record.error("", f"has a fence beside the tile {cell.x}, {cell.y}", "Use whole solid tiles")
            return
    powers = [power.name for power in puzzle.powers]
    moves, gave_up = finish(solve(PuzzleBoard(puzzle, puzzle.first), puzzle.start, puzzle.goal, powers))
    if gave_up:
        yield record.error("", f"has no solution among its first {MOST_STATES} states", "Use fewer pieces")
    elif moves is None:
        yield record.error("", "cannot be solved", "No order of moves opens a way from its start to its goal")
    elif not moves:
        yield ContentWarning(record.file, "can be crossed without a move", record.place)
    else:
        yield from _return_faults(puzzle, moves, record)


def _return_faults(
    puzzle: Puzzle, solution: tuple[PuzzleMove, ...], record: Record
) -> Iterator[ContentError]:
    """A short cut falls back on the first state, so what it reaches in that it reaches in every state."""
    first = PuzzleBoard(puzzle, puzzle.first)
    solved = MoveResult(first, puzzle.start)
    for move in solution:
        solved = result if isinstance(result := solved.board.play(move), MoveResult) else solved
    landings = [landing_at(first, door) for door in (puzzle.start, puzzle.goal)]
    reached = first.reachable(sum(landing.leader for landing in landings if landing))
    cut_off = (
        solved.board.reachable(solved.leader) & puzzle.exits & ~reached if all(landings) else puzzle.goal
    )
    if cut_off:
        x, y = puzzle.grid.cell(cut_off)
        cause = f"once solved, may have to be solved again to reach the tile {x}, {y}"
        yield ContentWarning(
            record.file, cause, record.place, "Join it to the start or the goal by plain ground"
        )


def _missing_sound(library: Library, entry: Record, sound: str) -> Iterator[ContentError]:
    if sound and not library.vfs.exists(sound_path(library.vfs, "sounds", sound)):
        yield entry.error("sound", f"{quoted(sound)} is not in sounds/")
