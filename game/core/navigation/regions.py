"""Which cells can be reached, and which of those is nearest to one that cannot."""

from game.core.navigation.grid import OPEN, WALL, Grid
from game.core.navigation.work import Work

_CELLS_PER_RUN = 3


def flood(cells: bytes | bytearray, stride: int, start: int) -> Work[bytearray]:
    """Mark every cell connected to `start`, a whole run of a row at a time.

    A diagonal step needs both cells beside it open, so four-way filling finds the same cells.
    """
    unseen, region = bytearray(cells), bytearray(len(cells))
    seeds = [start]
    while seeds:
        seed = seeds.pop()
        if not unseen[seed]:
            continue
        left, right = unseen.rfind(WALL, 0, seed) + 1, unseen.find(WALL, seed)
        region[left:right] = unseen[left:right]
        unseen[left:right] = bytes(right - left)
        for shift in (-stride, stride):
            found = unseen.find(OPEN, left + shift, right + shift)
            while found >= 0:
                seeds.append(found)
                found = unseen.find(OPEN, unseen.find(WALL, found), right + shift)
        yield _CELLS_PER_RUN
    return region


def nearest(
    grid: Grid, region: bytearray, goal: tuple[int, int], start: tuple[int, int]
) -> Work[tuple[int, int]]:
    """The cell of `region` nearest to `goal`; of equals, the one nearest to `start`."""

    def remoteness(cell: tuple[int, int]) -> tuple[int, int]:
        return _squared_distance(cell, goal), _squared_distance(cell, start)

    best = start
    goal_x, goal_y = min(max(goal[0], 0), grid.width - 1), min(max(goal[1], 0), grid.height - 1)
    for offset in range(grid.height):
        if offset * offset > _squared_distance(best, goal):
            break
        for y in (goal_y - offset, goal_y + offset):
            if 0 <= y < grid.height:
                first, middle = grid.index(0, y), grid.index(goal_x, y)
                left = region.rfind(OPEN, first, middle)
                right = region.find(OPEN, middle, first + grid.width)
                found = [grid.cell(index) for index in (left, right) if index >= 0]
                best = min([best, *found], key=remoteness)
                yield 4 * _CELLS_PER_RUN
    return best


def _squared_distance(first: tuple[int, int], second: tuple[int, int]) -> int:
    across, down = first[0] - second[0], first[1] - second[1]
    return across * across + down * down
