"""A* over jump points (Harabor and Grastien), for eight-way moves that cut no corners.

Only cells where a shortest route may turn are queued. From one to the next a route goes
diagonally first and then straight, and each straight run is a single `bytes.find`.
"""

from heapq import heappop, heappush
from math import inf, sqrt

from game.core.navigation.grid import STOP, Grid
from game.core.navigation.work import Work

DIAGONAL = sqrt(2)
# Sums of the same steps in another order differ by rounding, which is no improvement.
_ROUNDING = 1e-7
_CELLS_PER_EXPANSION = 6
_EVERY_WAY = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))


def octile_distance(across: int, down: int) -> float:
    """The length of the shortest route over open ground."""
    across, down = abs(across), abs(down)
    if across > down:
        return across + (DIAGONAL - 1) * down
    return down + (DIAGONAL - 1) * across


class Search:
    """One search. It owns all of its state, so searches can overlap or be abandoned."""

    def __init__(self, grid: Grid, start: int, goal: int) -> None:
        self._grid = grid
        self._stride = grid.rows.stride
        self._goal = goal
        self._goal_y, self._goal_x = divmod(goal, self._stride)
        self._goal_in_columns = self._goal_x * grid.columns.stride + self._goal_y
        self._costs = {start: 0.0}
        self._parents: dict[int, int] = {}
        # Estimate, cost so far, cell, and the direction in which the cell was entered.
        self._queue = [(0.0, 0.0, start, 0, 0)]

    def run(self) -> Work[list[int] | None]:
        """Returns the index of every cell on a shortest route."""
        while self._queue:
            _, cost, node, came_x, came_y = heappop(self._queue)
            if node == self._goal:
                return self._route()
            if cost > self._costs[node]:
                continue
            for step_x, step_y in self._ways_on(node, came_x, came_y):
                if step_x and step_y:
                    yield self._run_diagonally(node, cost, step_x, step_y)
                else:
                    self._run_straight(node, cost, step_x, step_y)
            yield _CELLS_PER_EXPANSION
        return None

    def _ways_on(self, node: int, came_x: int, came_y: int) -> list[tuple[int, int]]:
        """Straight on, and round any corner that has just been passed."""
        if not (came_x or came_y):
            return list(_EVERY_WAY)
        cells, stride = self._grid.rows.cells, self._stride
        behind = node - came_x - came_y * stride
        ways = [(came_x, came_y)]
        for side_x, side_y in ((came_y, came_x), (-came_y, -came_x)):
            side = side_x + side_y * stride
            if cells[node + side] > cells[behind + side]:
                ways += (side_x, side_y), (came_x + side_x, came_y + side_y)
        return ways

    def _run_straight(self, node: int, cost: float, step_x: int, step_y: int) -> None:
        if step_x:
            lanes, here, goal = self._grid.rows, node, self._goal
        else:
            lanes, goal = self._grid.columns, self._goal_in_columns
            here = node % self._stride * lanes.stride + node // self._stride
        forward = step_x + step_y > 0
        stop = lanes.ahead.find(STOP, here + 1) if forward else lanes.back.rfind(STOP, 0, here)
        if here < goal <= stop or stop <= goal < here:
            stop = goal
        if lanes.cells[stop]:
            length = abs(stop - here)
            end = node + length * (step_x + step_y * self._stride)
            self._reach(end, node, cost + length, step_x, step_y)

    def _run_diagonally(self, node: int, cost: float, step_x: int, step_y: int) -> int:
        """Slide until blocked, looking along the row and column of each cell. The hot loop."""
        rows, columns, stride = self._grid.rows, self._grid.columns, self._stride
        cells, column_cells = rows.cells, columns.cells
        down = step_y * stride
        step, column_step = step_x + down, step_x * columns.stride + step_y
        goal, goal_in_columns = self._goal, self._goal_in_columns
        here, in_columns = node, node % stride * columns.stride + node // stride
        length = 0
        while cells[here + step] and cells[here + step_x] and cells[here + down]:
            here += step
            in_columns += column_step
            length += 1
            cost += DIAGONAL

            if step_x > 0:
                stop = rows.ahead.find(STOP, here + 1)
                stop = goal if here <= goal < stop else stop
            else:
                stop = rows.back.rfind(STOP, 0, here)
                stop = goal if stop < goal <= here else stop
            if cells[stop]:
                self._reach(stop, node, cost + abs(stop - here), step_x, 0)

            if step_y > 0:
                stop = columns.ahead.find(STOP, in_columns + 1)
                stop = goal_in_columns if in_columns < goal_in_columns < stop else stop
            else:
                stop = columns.back.rfind(STOP, 0, in_columns)
                stop = goal_in_columns if stop < goal_in_columns < in_columns else stop
            if column_cells[stop]:
                run = stop - in_columns
                self._reach(here + run * stride, node, cost + abs(run), 0, step_y)
        return length

    def _reach(self, node: int, parent: int, cost: float, came_x: int, came_y: int) -> None:
        if cost + _ROUNDING < self._costs.get(node, inf):
            self._costs[node] = cost
            self._parents[node] = parent
            y, x = divmod(node, self._stride)
            estimate = cost + octile_distance(x - self._goal_x, y - self._goal_y)
            heappush(self._queue, (estimate, cost, node, came_x, came_y))

    def _route(self) -> list[int]:
        """Walk back from the goal, filling in the straight and diagonal part of each jump."""
        stride, node = self._stride, self._goal
        route: list[int] = []
        while node in self._parents:
            parent = self._parents[node]
            across, down = parent % stride - node % stride, parent // stride - node // stride
            step_x, step_y = (1 if across > 0 else -1), (stride if down > 0 else -stride)
            bend = parent - min(abs(across), abs(down)) * (step_x + step_y)
            route += range(node, bend, step_x if abs(across) > abs(down) else step_y)
            if bend != parent:
                route += range(bend, parent, step_x + step_y)
            node = parent
        return [node, *reversed(route)]
