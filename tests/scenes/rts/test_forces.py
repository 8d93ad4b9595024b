"""`F = ma`, the steering behaviours and their budget."""

from dataclasses import replace
from math import hypot

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.scenes.rts.sim import motion, steering
from game.scenes.rts.sim.combat import knock
from game.scenes.rts.sim.kinds import TICK
from game.scenes.rts.sim.terrain import Current, FieldTerrain
from game.scenes.rts.sim.unit import Unit

PLAIN = FieldTerrain([[1.0] * 20] * 20)
BANK = """
    ##########
    #....~~~~#
    #..A.~~~~#
    #....~~~~#
    ##########
"""


def unit_at(kind, x, y, **fields):
    unit = Unit(1, kind, x, y, PLAIN.tile_at(x, y))
    for name, value in fields.items():
        setattr(unit, name, value)
    return unit


def pushed(kind, force, ticks):
    unit = unit_at(kind, 100.0, 100.0, force_x=force[0], force_y=force[1])
    for _ in range(ticks):
        motion.integrate(unit, PLAIN, flung=False)
        unit.x, unit.y, unit.vx, unit.vy = unit.next_x, unit.next_y, unit.next_vx, unit.next_vy
    return unit


@given(st.floats(1, 20), st.floats(0, 30), st.floats(0, 30), st.integers(1, 40))
def test_a_constant_force_follows_the_integrators_closed_form(kinds, mass, force_x, force_y, ticks):
    unit = pushed(replace(kinds["wisp"], mass=mass), (force_x, force_y), ticks)
    travel = TICK * TICK * ticks * (ticks + 1) / 2 / mass
    assert (unit.x, unit.y) == pytest.approx((100 + force_x * travel, 100 + force_y * travel))
    assert unit.vx == pytest.approx(force_x / mass * ticks * TICK)


def test_doubling_the_mass_halves_the_acceleration(kinds):
    light, heavy = (pushed(replace(kinds["wisp"], mass=mass), (90, 0), 5) for mass in (3, 6))
    assert light.vx == 2 * heavy.vx > 0


def test_speed_is_clamped(kinds):
    unit = pushed(kinds["wisp"], (3000, 4000), 20)
    assert hypot(unit.vx, unit.vy) == pytest.approx(kinds["wisp"].speed)


wishes = st.floats(-200, 200)


@given(st.floats(49, 70), wishes, wishes, wishes, st.lists(st.tuples(st.floats(-20, 20), st.floats(-20, 20))))
def test_steering_never_exceeds_the_budget(kinds, x, want_x, want_y, flock, offsets):
    wisp = kinds["wisp"]
    friends = [unit_at(wisp, x + across, 100 + down) for across, down in offsets]
    unit = unit_at(wisp, x, 100.0, want_x=want_x, want_y=want_y, flock_x=flock, friends=friends)
    motion.steer(unit, PLAIN)
    assert hypot(unit.force_x, unit.force_y) <= wisp.force * 1.000001


def test_walls_and_separation_are_paid_first(kinds):
    wisp = kinds["wisp"]
    unit = unit_at(wisp, 50.0, 100.0, want_y=500.0, flock_x=-500.0, friends=[unit_at(wisp, 50.0, 102.0)])
    motion.steer(unit, PLAIN)
    assert unit.force_x == wisp.force * motion.WALL_SHARE, "the flock got none of the budget"
    assert unit.force_y < 0, "it backs off from its friend, though it wants to go on"


def test_the_behaviours_point_the_right_way(kinds):
    wisp = kinds["wisp"]
    unit, quarry = unit_at(wisp, 100.0, 100.0), unit_at(wisp, 200.0, 100.0, vy=50.0)
    assert steering.seek(unit, 130, 140, 50) == (30, 40)
    assert steering.flee(unit, 130, 140, 50) == (-30, -40)
    assert steering.arrive(unit, 400, 100, 50) == (50, 0)
    assert 0 < steering.arrive(unit, 105, 100, 50)[0] < 15
    assert steering.pursue(unit, quarry, 100, 50)[1] > 0, "it aims ahead of the quarry"
    toward, along = steering.flock(unit, [quarry])
    assert toward > 0 and along > 0
    strolls = {steering.wander(unit, tick, 10) for tick in range(0, 500, 10)}
    assert len(strolls) > 6
    assert all(hypot(*stroll) == pytest.approx(10) for stroll in strolls)


@pytest.mark.parametrize("element", ["wind", "current"])
def test_wind_and_water_move_the_light_and_hardly_the_heavy(yard, element):
    def blown(name, stance="attack"):
        currents = [Current(0, 0, 999, 999, (0.0, 200.0))] if element == "current" else []
        field = yard("####### #%%%%%# #%%%%%# #%%%%%# #%%%%%# #%%%%%# #######", currents=currents)
        field.spots["A"] = field.terrain.centre(17)
        (unit,) = field.group("A", **{name: 1})
        unit.order.stance = stance
        if element == "wind":
            field.battlefield.unit_ai.wind = (0.0, 200.0)
        field.run(seconds=4)
        return unit.y - unit.post_y

    assert blown("wisp") > 10 and blown("wisp") > 2 * blown("bell") > 0
    assert blown("wisp", "hold") < blown("wisp") / 2


def test_one_blow_flings_a_smudge_into_the_river_but_not_a_snuffer(yard):
    def drowns(name):
        field = yard(BANK)
        unit = field.battlefield.add(field.kinds[name], 215.0, 120.0)
        knock(unit, 1, 0, impulse=250, tick=0)
        field.run(seconds=2)
        return [fall.drowned for fall in field.battlefield.events] == [True]

    assert drowns("smudge")
    assert not drowns("snuffer")


def test_a_running_bell_knocks_harder_than_a_standing_one(yard):
    def knock_back(speed):
        field = yard(BANK)
        bell, foe = (
            field.battlefield.add(field.kinds[name], x, 120.0) for name, x in (("bell", 80), ("knell", 105))
        )
        bell.vx, bell.target = speed, foe
        field.battlefield.combat.resolve([bell], 0, [])
        return foe.vx

    assert knock_back(60.0) > 2 * knock_back(0.0) > 0
