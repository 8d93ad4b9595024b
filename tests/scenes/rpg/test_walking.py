import math
import random
from itertools import dropwhile, pairwise

import pytest

from game.core.geometry import Cell, Point
from game.core.rng import Rng
from game.scenes.rpg.sim import walker as walker_module
from game.scenes.rpg.sim.actor import PARTY_STEP, TICK_RATE, Actor
from game.scenes.rpg.sim.fences import FencedTerrain
from game.scenes.rpg.sim.terrain import REACH, Terrain, cell_of, centre_of
from game.scenes.rpg.sim.trail import SPACING, Party
from game.scenes.rpg.sim.walker import Walker
from game.scenes.rpg.tools.bench.paths import SIDE, rooms


def grid(*lines):
    return [[cell != "#" for cell in line] for line in lines]


def walk(walker, limit=3000):
    """For each tick, every point passed, starting with where it began."""
    ticks = []
    while not walker.idle:
        assert len(ticks) < limit
        ticks.append([walker.position, *walker.step()])
    return ticks


def tapped(rows, start, goal):
    walker = Walker(Terrain(rows), Point(*start))
    walker.walk_to(Point(*goal))
    return walker


def length(points):
    return sum(math.dist(*pair) for pair in pairwise(points))


def samples(points):
    return [a.blend(b, i / 4) for a, b in pairwise(points) for i in range(5)]


def under(point):
    reach = REACH - 1e-6
    return {
        (math.floor(point.x + x), math.floor(point.y + y)) for x in (-reach, reach) for y in (-reach, reach)
    }


def reachable(start, can_step):
    seen, edge = {start}, [start]
    for x, y in edge:
        for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if cell not in seen and can_step((x, y), cell):
                seen.add(cell)
                edge.append(cell)
    return seen


def random_map(rng):
    width, height, density = rng.randint(2, 16), rng.randint(2, 16), rng.uniform(0, 0.4)
    rows = [[rng.random() > density for _ in range(width)] for _ in range(height)]
    rows[0][0] = True
    return rows, {(x, y) for y in range(height) for x in range(width) if rows[y][x]}


@pytest.mark.slow
@pytest.mark.parametrize("fenced", [False, True], ids=["walls", "fences"])
@pytest.mark.parametrize("seed", range(3))
def test_any_tap_is_walked_at_one_speed_clear_of_walls_to_the_nearest_place_there_is_a_way_to(seed, fenced):
    rng = random.Random(seed)
    for _ in range(25):
        rows, floor = random_map(rng)
        sides = [((x, y), other) for x, y in sorted(floor) for other in ((x + 1, y), (x, y + 1))]
        fences = {frozenset(side) for side in sides if fenced and rng.random() < 0.15}

        def can_step(a, b, floor=floor, fences=fences):
            return b in floor and frozenset((a, b)) not in fences

        terrain = FencedTerrain(rows, can_step) if fenced else Terrain(rows)
        walker = Walker(terrain, centre_of(rng.choice(sorted(floor))))
        region = reachable(cell_of(walker.position), can_step)
        for _ in range(6):
            goal = Point(rng.uniform(-2, len(rows[0]) + 2), rng.uniform(-2, len(rows) + 2))
            walker.walk_to(goal)
            ticks = list(dropwhile(lambda tick: not length(tick), walk(walker)))  # A long search comes first.
            for cells in (under(point) for tick in ticks for point in samples(tick)):
                assert cells <= floor
                assert not any(frozenset((a, b)) in fences for a in cells for b in cells)
            assert [length(tick) for tick in ticks[:-1]] == pytest.approx([PARTY_STEP] * (len(ticks) - 1))
            assert all(length(tick) <= PARTY_STEP + 1e-9 for tick in ticks)
            best = min(math.dist(cell, cell_of(goal)) for cell in region)
            assert math.dist(cell_of(walker.position), cell_of(goal)) == pytest.approx(best)


@pytest.mark.parametrize("seed", range(3))
def test_steering_at_random_keeps_one_speed_and_out_of_walls(seed):
    rng = random.Random(seed)
    for _ in range(12):
        rows, floor = random_map(rng)
        walker = Walker(Terrain(rows), centre_of(rng.choice(sorted(floor))))
        for tick in range(240):
            if tick % 20 == 0:
                walker.steer(rng.uniform(-1, 1), rng.uniform(-1, 1))
            step = [walker.position, *walker.step()]
            assert round(length(step) / PARTY_STEP, 6) in (0, 1)
            assert all(under(point) <= floor for point in samples(step))


def test_a_clear_tap_is_one_straight_line_at_any_angle():
    ticks = walk(tapped(grid(*["." * 9] * 5), (0.5, 0.5), (7.9, 3.2)))
    assert ticks[-1][-1] == (7.9, 3.2)
    assert sum(map(length, ticks)) == pytest.approx(math.dist((0.5, 0.5), (7.9, 3.2)))


def test_the_party_crosses_a_tile_in_a_quarter_of_a_second():
    ticks = walk(tapped(grid("." * 9), (0.5, 0.5), (8.49, 0.5)))
    assert len(ticks) / TICK_RATE == 8 * 0.25


def test_a_route_round_a_wall_is_pulled_taut():
    walker = tapped(
        grid(".........", ".........", "....#....", "....#....", "....#...."), (0.5, 4.5), (8.5, 4.5)
    )
    walker.step()
    assert len(walker.route) <= 3
    assert sum(map(length, walk(walker))) + PARTY_STEP < 6 * math.sqrt(2) + 2 + 1e-9


def test_the_body_does_not_slip_between_two_corners():
    walker = tapped(grid(".#", "#."), (0.5, 0.5), (1.5, 1.5))
    walk(walker)
    assert walker.position == (0.5, 0.5)


@pytest.mark.parametrize("goal", [(-0.5, 0.5), (0.5, -0.5), (-1e12, 1e12)])
def test_a_tap_off_the_edge_does_not_wrap_round_to_the_far_side(goal):
    walker = tapped(grid("..#..", "#####", "....."), (1.5, 0.5), goal)
    walk(walker)
    assert walker.position == (0.5, 0.5)


def test_a_new_tap_owes_nothing_to_the_last():
    rows = grid(".....#.", ".###.#.", ".#...#.", ".#.###.", ".......")
    used = tapped(rows, (0.5, 0.5), (6.5, 0.5))
    for _ in range(9):
        used.step()
    fresh = tapped(rows, used.position, (2.5, 2.5))
    used.walk_to(Point(2.5, 2.5))
    assert walk(used) == walk(fresh)


@pytest.mark.parametrize("width", [10, 200])
def test_a_new_obstacle_starts_a_detour_with_no_stop_or_bounce(width):
    terrain = Terrain(grid(*["." * width] * 5))
    walker = Walker(terrain, Point(0.5, 2.5))
    walker.walk_to(Point(width - 0.5, 2.5))
    for _ in range(8):
        walker.step()
    terrain.block([Cell(5, 2)])
    ticks = walk(walker)
    assert walker.position == (width - 0.5, 2.5)
    assert all(tick[-1].x > tick[0].x and length(tick) == pytest.approx(PARTY_STEP) for tick in ticks[:-1])
    assert not any((5, 2) in under(point) for tick in ticks for point in samples(tick))


def test_steering_slides_along_a_wall_and_into_a_gap_it_just_misses():
    walker = Walker(Terrain(grid("......", "####.#", "......")), Point(0.5, 0.5))
    walker.steer(1, 1)
    for _ in range(15):
        walker.step()
    assert walker.position.x > 2
    walker = Walker(Terrain(grid("......", "####.#", "......")), Point(4.05, 0.5))
    walker.steer(0, 1)
    for _ in range(30):
        walker.step()
    assert cell_of(walker.position) == (4, 2)


def test_a_tap_on_a_huge_map_is_planned_a_little_at_a_time(monkeypatch):
    rows = rooms(Rng(1))
    for offset in range(1, 9):
        rows[-8][-offset] = rows[-offset][-8] = False
    terrain, spent = Terrain(rows), []
    terrain.survey(Point(1.5, 1.5))
    plan = terrain.plan

    def counted(start, goal):
        work = plan(start, goal)
        try:
            while True:
                spent[-1] += (cells := next(work))
                yield cells
        except StopIteration as end:
            return end.value

    monkeypatch.setattr(terrain, "plan", counted)
    walker = Walker(terrain, Point(1.5, 1.5))
    walker.walk_to(Point(SIDE - 3.5, SIDE - 3.5))
    while not walker.route:
        spent.append(0)
        walker.step()
    assert len(spent) > 1
    assert max(spent) < walker_module.CELLS_PER_TICK + SIDE
    assert math.dist(walker.route[-1], (SIDE - 3.5, SIDE - 3.5)) <= 5


def test_followers_keep_to_the_leaders_trail_at_an_even_spacing():
    walker = tapped(grid(".......", "######.", "......."), (0.5, 0.5), (5.5, 2.5))
    party = Party(["sky", "wick", "orla", "tam"], [walker.position], "down")
    while not walker.idle:
        party.follow(walker.step())
        assert all(walker.terrain.fits(actor.position) for actor in party.actors)
    assert [actor.position for actor in party.actors[:3]] == [
        pytest.approx(place) for place in ((5.5, 2.5), (5.5 + SPACING, 2.5), (6.5, 3.5 - 2 * SPACING))
    ]


def test_nobody_walks_on_the_spot_when_idle_or_pushing_at_a_wall():
    walker = Walker(Terrain(grid("...#")), Point(0.5, 0.5))
    party = Party(["sky", "orla"], [walker.position], "down")
    walker.steer(1, 0)
    moving = []
    for _ in range(30):
        party.follow(walker.step())
        moving.append([actor.moving for actor in party.actors])
    assert (moving[0], moving[12], moving[-1]) == ([True, False], [True, True], [False, False])


def test_turning_keeps_the_walk_phase():
    actor = Actor("sky", Point(0, 0))
    for point in ((1, 0), (2, 0), (2, 1), (1, 1)):
        actor.go(Point(*point))
    assert (actor.facing, actor.paces) == ("left", 3)


@pytest.mark.parametrize("fenced", [False, True])
def test_closing_cells_one_at_a_time_is_the_same_as_all_at_once(fenced):
    rows, rng, closed = [[1] * 5] * 5, Rng(3), set()
    one, whole = (FencedTerrain(rows, lambda a, b: True) if fenced else Terrain(rows) for _ in range(2))
    for _ in range(60):
        closed ^= {cell := Cell(rng.below(5), rng.below(5))}
        one.block_one(cell, cell in closed)
        whole.block(closed)
        assert one._navigator._grid.rows.cells == whole._navigator._grid.rows.cells
