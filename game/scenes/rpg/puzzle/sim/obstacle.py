"""Which puzzle lies between the party and where it wants to go."""

from game.core.geometry import Point
from game.core.navigation import finish
from game.scenes.rpg.puzzle.sim.grid import Cells
from game.scenes.rpg.puzzle.sim.puzzle import Puzzle
from game.scenes.rpg.sim.live_npc import LiveNpc
from game.scenes.rpg.sim.loaded_map import LoadedMap
from game.scenes.rpg.sim.terrain import centre_of


def best_door(loaded_map: LoadedMap, goal: LiveNpc) -> LiveNpc:
    """Of the doors that lead where `goal` does, the nearest with no puzzle in the way."""
    if not (loaded_map.boards and goal.npc.leads_to):
        return goal
    doors = (each for each in loaded_map.live_npcs.values() if each.npc.leads_to == goal.npc.leads_to)
    terrain, here = loaded_map.bare_terrain(), loaded_map.leader.position

    def remoteness(door: LiveNpc) -> tuple[bool, float]:
        end = finish(terrain.plan(here, door.nearest_cell(here)))[-1]
        return not loaded_map.is_in_range(door, end), door.position.distance_to(here)

    return min(doors, key=remoteness)


def puzzle_before(loaded_map: LoadedMap, goal: LiveNpc) -> Puzzle | None:
    """The one that the leader is in, or else the nearest to the goal that can be entered and not crossed."""
    if not loaded_map.boards:
        return None
    terrain, here, board = loaded_map.bare_terrain(), loaded_map.leader.position, loaded_map.board_here()

    def nearest(point: Point) -> Point:
        return finish(terrain.plan(here, point))[-1]

    def can_reach(puzzle: Puzzle, cells: Cells) -> bool:
        return any(nearest(point) == point for point in map(centre_of, puzzle.grid.cells(cells)))

    if loaded_map.is_in_range(goal, nearest(goal.nearest_cell(here))):
        return None
    if board and not can_reach(board.puzzle, board.puzzle.goal):
        return board.puzzle
    shut = (
        each for each in loaded_map.boards if can_reach(each, each.start) and not can_reach(each, each.goal)
    )
    return min(
        shut, key=lambda each: centre_of(each.grid.cell(each.goal)).distance_to(goal.position), default=None
    )
