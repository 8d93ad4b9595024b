"""A room that has been solved once lets the party through, however its pieces have been left."""

from typing import NamedTuple

from game.campaign.progress import Progress
from game.core.geometry import Cell, Point
from game.core.navigation import finish
from game.scenes.rpg.puzzle.sim.board import MoveResult, PuzzleBoard
from game.scenes.rpg.puzzle.sim.grid import Cells, each
from game.scenes.rpg.sim.actor import HEADINGS
from game.scenes.rpg.sim.loaded_map import LoadedMap
from game.scenes.rpg.sim.terrain import cell_of, centre_of

NEAR_ENOUGH = 1.5


class ShortCut(NamedTuple):
    board: PuzzleBoard
    landing: MoveResult


def landing_at(board: PuzzleBoard, door: Cells) -> MoveResult | None:
    """The pieces stay as they are, unless they would leave no footing there or shut its way out."""
    first = PuzzleBoard(board.puzzle, board.puzzle.first)
    ways_out = first.reachable(door & first.open) & board.puzzle.exits
    for laid_out in (board, first):
        for cell in each(door & laid_out.open):
            if not ways_out & ~laid_out.reachable(cell):
                return MoveResult(laid_out, cell)
    return None


def short_cut(loaded_map: LoadedMap, progress: Progress) -> ShortCut | None:
    """To the door that cannot be walked to, from in a solved room or on its doorstep."""
    x, y = here = cell_of(loaded_map.leader.position)
    inside = loaded_map.board_here()
    for board in [inside] if inside else loaded_map.boards.values():
        puzzle = board.puzzle
        if puzzle.key not in progress.flags:
            continue
        beside = (Cell(x + across, y + down) for across, down in HEADINGS.values())
        near = puzzle.grid.at(here) or puzzle.grid.of(beside) & puzzle.exits
        reached = near | board.reachable(near & board.open)
        for door in (puzzle.goal, puzzle.start) if near else ():
            if not door & reached and (landing := landing_at(board, door)):
                return ShortCut(board, landing)
    return None


def leads_to(loaded_map: LoadedMap, way: ShortCut, goal: Point) -> bool:
    """Whether it is the way to somewhere beyond the room: to the place itself, or as far as the next room."""
    puzzle, (board, cell) = way.board.puzzle, way.landing
    if puzzle.grid.at(cell_of(goal)) & ~(puzzle.start | puzzle.goal):
        return False
    terrain = loaded_map.area.terrain(
        {each: it.open for each, it in (loaded_map.boards | {puzzle: board}).items()}
    )
    end = finish(terrain.plan(centre_of(puzzle.grid.cell(cell)), goal))[-1]
    further = loaded_map.board_at(cell_of(end)) not in (None, way.board)
    gap = end.distance_to(goal)
    return gap + 1 <= loaded_map.leader.position.distance_to(goal) and (gap <= NEAR_ENOUGH or further)
