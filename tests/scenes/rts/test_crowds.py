"""Never jam: crowds arrive, pass each other, keep out of walls and come to rest."""

from itertools import combinations

import pytest

from game.core.geometry import Point
from game.core.rng import Rng
from game.scenes.rts.sim.battlefield import Battlefield
from game.scenes.rts.sim.routes import TILES_A_TICK

BRIDGE = """
    ########################
    #..........~~..........#
    #..........~~..........#
    #..........~~.....#....#
    #..........~~..........#
    #....A.....~~.....B....#
    #..........~~..........#
    #......#...~~..........#
    #......................#
    #......................#
    #..........~~..........#
    #..........~~..........#
    ########################
"""
LANE = """
    ####################
    #.....########.....#
    #..................#
    #..A......C.....B..#
    #.....########.....#
    ####################
"""
MUD = """
    ###############
    #.............#
    #....%%%%%....#
    #.A..%%%%%..B.#
    #....%%%%%....#
    ###############
"""


def all_at_their_posts(units):
    return all(unit.position.distance_to(Point(unit.post_x, unit.post_y)) < 8 for unit in units)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
def test_two_hundred_cross_a_two_tile_bridge_and_stand_still(yard, seed):
    field = yard(BRIDGE)
    army = field.group("A", seed, wisp=130, bell=20, spark=35, drum=15)
    field.battlefield.send(army, field.spots["B"], ("move", "attack")[seed % 2])
    assert field.settle(seconds=45)
    assert len(field.battlefield.units) == 200
    assert all(unit.x > 13 * 48 for unit in army)
    assert all_at_their_posts(army)
    before = [unit.position for unit in army]
    field.run(seconds=2)
    assert [unit.position for unit in army] == before
    assert min(a.distance_to(b) for a, b in combinations(before, 2)) > 14


@pytest.mark.parametrize("seed", range(12))
def test_two_groups_pass_through_each_other_in_a_lane(yard, seed):
    field = yard(LANE)
    west, east = field.group("A", seed, wisp=32, bell=8), field.group("B", seed, spark=30, drum=10)
    stance = ("move", "attack")[seed % 2]
    field.battlefield.send(west, field.spots["B"], stance)
    field.battlefield.send(east, field.spots["A"], stance)
    assert field.settle(seconds=35)
    assert max(unit.x for unit in east) < min(unit.x for unit in west)
    assert all_at_their_posts(west + east)


@pytest.mark.parametrize("seed", range(6))
def test_idle_heavies_step_aside_and_go_back(yard, seed):
    field = yard(LANE)
    idlers, runners = field.group("C", seed, bell=24), field.group("A", seed, wisp=20)
    field.settle(seconds=2)
    posts = [(unit.post_x, unit.post_y) for unit in idlers]
    field.battlefield.send(runners, field.spots["B"], "move")
    assert field.run(seconds=10, until=lambda: not all(unit.resting for unit in idlers))
    assert field.settle(seconds=30)
    assert all_at_their_posts(runners + idlers)
    assert [(unit.post_x, unit.post_y) for unit in idlers] == posts


@pytest.mark.parametrize("seed", range(25))
def test_any_order_on_cluttered_ground_is_carried_out(yard, seed):
    rng = Rng(seed)
    rows = ["".join(rng.choice("#~%.........") for _ in range(16)) for _ in range(16)]
    field = yard("\n".join(rows))
    field.spots["A"] = Point(rng.uniform(0, 768), rng.uniform(0, 768))
    army = field.group("A", seed, wisp=16, bell=4)
    for _ in range(2):
        field.battlefield.send(army, Point(rng.uniform(-50, 820), rng.uniform(-50, 820)), "move")
        assert field.settle(seconds=60)
        assert all_at_their_posts(army)


def test_a_route_goes_round_costly_ground(yard):
    field = yard(MUD)
    (wisp,) = field.group("A", wisp=1)
    field.battlefield.send([wisp], field.spots["B"], "move")
    assert field.run(seconds=10, until=lambda: wisp.x > 7.5 * 48)
    assert field.terrain.costs[wisp.tile] == 1
    assert field.settle(seconds=10)
    assert all_at_their_posts([wisp])


def test_a_group_shares_one_flow_field_built_over_several_ticks(yard):
    field = yard("\n".join(["." * 40] * 19 + ["..A" + "." * 34 + "B.."] + ["." * 40] * 20))
    army = field.group("A", wisp=30)
    field.battlefield.send(army, field.spots["B"], "move")
    (flow,) = {unit.flow for unit in army}
    field.battlefield.step()
    assert sum(cost < 1e9 for cost in flow.costs) == TILES_A_TICK
    assert field.run(seconds=0.5, until=lambda: flow.finished)


class ShuffledWorld(Battlefield):
    def turn_order(self):
        rng = Rng(self.tick)
        return sorted(super().turn_order(), key=lambda _: rng.random())


def fight(field, step):
    lights = field.group("A", wisp=30, bell=5, spark=8, drum=4)
    shadows = field.group("B", smudge=30, snuffer=5, moth=8, knell=4)
    field.battlefield.send(lights, field.spots["B"], "attack")
    field.battlefield.send(shadows, field.spots["A"], "attack")
    for _ in range(300):
        step(field.battlefield)
    assert 0 < len(field.battlefield.units) < 80
    return [(u.id, u.x, u.y, u.vx, u.vy, u.health) for u in field.battlefield.units.values()]


def test_update_order_does_not_change_a_battle(yard):
    assert fight(yard(BRIDGE, battlefield=ShuffledWorld), Battlefield.step) == fight(
        yard(BRIDGE), Battlefield.step
    )


def test_preparing_a_tick_in_pieces_changes_nothing(yard):
    def in_pieces(battlefield):
        before = [(u.x, u.y, u.vx, u.vy, u.health) for u in battlefield.units.values()]
        for share in (0.1, 0.55, 0.8, 1.0)[: battlefield.tick % 5]:
            battlefield.prepare(share)
        assert [(u.x, u.y, u.vx, u.vy, u.health) for u in battlefield.units.values()] == before
        battlefield.step()

    assert fight(yard(BRIDGE), in_pieces) == fight(yard(BRIDGE), Battlefield.step)
