import heapq
import math
import random
from itertools import pairwise

import pytest

from game.core.navigation import Job, Navigator, finish
from game.core.navigation.jump_points import octile_distance


def grid(*lines):
    return [[cell != "#" for cell in line] for line in lines]


def random_grid(rng):
    width, height, density = rng.randint(1, 18), rng.randint(1, 18), rng.uniform(0, 0.45)
    return [[rng.random() > density for _ in range(width)] for _ in range(height)]


def cells_of(rows):
    return [(x, y) for y, row in enumerate(rows) for x, walkable in enumerate(row) if walkable]


def dijkstra(rows, start):
    """The slow and obvious answer: the distance to every reachable cell."""
    walkable, distances, queue = set(cells_of(rows)), {}, [(0.0, start)]
    while queue:
        distance, (x, y) = heapq.heappop(queue)
        if (x, y) not in distances:
            distances[x, y] = distance
            for next_x in (x - 1, x, x + 1):
                for next_y in (y - 1, y, y + 1):
                    if {(next_x, next_y), (next_x, y), (x, next_y)} <= walkable:
                        step = math.hypot(next_x - x, next_y - y)
                        heapq.heappush(queue, (distance + step, (next_x, next_y)))
    return distances


def legal_length(rows, route):
    for (x0, y0), (x1, y1) in pairwise(route):
        assert max(abs(x1 - x0), abs(y1 - y0)) == 1
        assert min(x1, y1) >= 0
        assert all((rows[y1][x1], rows[y0][x1], rows[y1][x0]))
    return sum(math.dist(*step) for step in pairwise(route))


@pytest.mark.parametrize("seed", range(4))
def test_routes_are_as_short_as_dijkstras_whatever_obstacles_come_and_go(seed):
    rng = random.Random(seed)
    for _ in range(30):
        terrain = random_grid(rng)
        navigator, everywhere = Navigator(terrain), cells_of(terrain)
        for count in (0, len(everywhere) // 8, len(everywhere) // 20):
            obstacles = rng.sample(everywhere, count)
            navigator.set_obstacles(obstacles)
            rows = [list(row) for row in terrain]
            for x, y in obstacles:
                rows[y][x] = False
            for start in rng.sample(cells_of(rows), min(1, len(everywhere))):
                distances = dijkstra(rows, start)
                for goal in rng.choices(everywhere, k=15):
                    route = navigator.find_path(start, goal)
                    assert (route is None) == (goal not in distances)
                    if route:
                        assert (route[0], route[-1]) == (start, goal)
                        assert legal_length(rows, route) == pytest.approx(distances[goal])


def test_a_search_toward_anywhere_ends_on_the_nearest_reachable_cell():
    rng = random.Random(9)
    for _ in range(150):
        rows = random_grid(rng)
        if len(everywhere := cells_of(rows)) < 4:
            continue
        navigator = Navigator(rows)
        start, *obstacles = rng.sample(everywhere, 4)
        navigator.set_obstacles(obstacles)
        for x, y in obstacles:
            rows[y][x] = False
        distances, goal = dijkstra(rows, start), (rng.randint(-3, 20), rng.randint(-3, 20))
        route = finish(navigator.search_toward(start, goal))
        least = min(math.dist(cell, goal) for cell in distances)
        assert math.dist(route[-1], goal) == pytest.approx(least)
        assert legal_length(rows, route) == pytest.approx(distances[route[-1]])


@pytest.mark.parametrize(("across", "down"), [(5, -5), (-5, 5), (-5, -5), (5, 5)])
def test_the_signs_in_the_heuristic_do_not_cancel(across, down):
    assert octile_distance(across, down) == pytest.approx(5 * math.sqrt(2))


def test_nothing_is_left_over_from_a_failed_or_abandoned_search():
    rows = grid("......#.", ".####.#.", "......#.")
    used = Navigator(rows)
    assert used.find_path((0, 0), (7, 0)) is None
    next(used.search((5, 2), (0, 0)))
    assert used.find_path((0, 1), (5, 2)) == Navigator(rows).find_path((0, 1), (5, 2))


@pytest.mark.parametrize("goal", [(2, 0), (1, 0), (-1, 0), (0, -1), (3, 0), (0, 9)])
def test_an_unreachable_goal_has_no_route_and_no_index_wraps_round(goal):
    assert Navigator(grid(".#.", ".#.")).find_path((0, 0), goal) is None


def test_corners_are_not_cut():
    assert Navigator(grid(".#", "..")).find_path((0, 0), (1, 1)) == [(0, 0), (0, 1), (1, 1)]
    assert Navigator(grid(".#", "#.")).find_path((0, 0), (1, 1)) is None


def test_the_route_to_where_one_stands_is_that_cell():
    assert Navigator(grid("..")).find_path((1, 0), (1, 0)) == [(1, 0)]


def test_an_empty_grid_has_no_routes_and_a_ragged_one_is_refused():
    assert Navigator([]).find_path((0, 0), (0, 0)) is None
    with pytest.raises(ValueError, match="same length"):
        Navigator(grid("..", "."))


def test_a_job_is_spread_over_ticks_and_ends_with_the_same_route():
    rng = random.Random(1)
    rows = [[x != 60 and rng.random() > 0.1 for x in range(64)] for _ in range(64)]
    rows[0][0] = rows[1][0] = rows[0][1] = True
    job, ticks = Job(Navigator(rows).search_toward((0, 0), (63, 63))), 1
    while (route := job.advance(100)) is None:
        ticks += 1
    assert ticks > 10
    assert route == finish(Navigator(rows).search_toward((0, 0), (63, 63)))
