"""Forces, flights, and the shadows that only they can beat."""

from dataclasses import replace

import pytest

from game.core.geometry import Point
from game.scenes.rts.sim.commands import BuyWare, MoveUnits, SetOff, UseAbility
from game.scenes.rts.sim.events import BlowEnded, Flung, ForceUsed, GuardBroken, Slammed, UnitFell
from game.scenes.rts.sim.kinds import LIGHT, SHADOW
from game.scenes.rts.sim.mission import DevicePlace, Stage, Wave
from game.scenes.rts.sim.rehearsal import Rehearsal

BANK = """
    ####################
    #H.................#
    #..................#
    #..................#
    #..................#
    #....A...B...C...D.#
    #..................#
    #~~~~~~~~W~~~~~~~~~#
    #~~~~~~~~~~~~~~~~~~#
    #~~~~~~~~~~~~~~~~~~#
    ####################
""".replace("W", "~")
RIVER = Point(9.5 * 48, 8.5 * 48)
SQUADS = {"swarm": "wisp", "heavy": "bell", "ranged": "spark", "shock": "drum"}


def of(events, kind):
    return [event for event in events if isinstance(event, kind)]


def facing(arena, role, **foes):
    field = arena(BANK)
    field.ours("A", **{SQUADS[role]: 6})[0].order.calm_until = 10**9
    shadows = field.foes("B", **foes)
    field.play(0.3)
    return field, shadows


def test_one_flung_unit_passes_the_blow_on_and_a_faster_one_does_more_harm(arena):
    def bowl(speed):
        field = arena(BANK)
        crowd, (x, y) = field.foes("C", smudge=24), field.spots["C"]
        ball = field.battlefield.add(field.kinds["smudge"], x - 110, y)
        field.play(0.2)
        field.battlefield.impacts.knock(ball, LIGHT, speed, 0.0)
        flung = of(field.play(2), Flung)
        return len(flung) - 1, sum(unit.kind.health - unit.health for unit in crowd)

    (few, little), (many, much) = bowl(300.0), bowl(600.0)
    assert few < many >= 5 and little < much


def test_a_wall_hurts_by_the_speed_of_the_blow(arena):
    def harm(speed):
        field = arena(BANK)
        unit = field.battlefield.add(replace(field.kinds["smudge"], health=999), 900.0, 250.0)
        field.battlefield.impacts.knock(unit, LIGHT, speed, 0.0)
        assert len(of(field.play(1), Slammed)) == 1
        return 999 - unit.health

    assert harm(600.0) == pytest.approx(2 * harm(300.0), abs=1)


def test_a_lure_drowns_a_crowd_only_if_it_is_aimed_at_the_water(arena):
    def drowned(at):
        field, _ = facing(arena, "swarm", smudge=12)
        events = field.play(2, UseAbility("swarm", at))
        count = sum(event.drowned for event in of(events, UnitFell))
        assert [event.felled for event in of(events, BlowEnded)] == [count] == [field.match.tally.best_blow]
        return count

    assert drowned(Point(RIVER.x, RIVER.y - 30)) >= 6 and drowned(None) == 0


@pytest.mark.parametrize("role", SQUADS)
def test_the_preview_changes_nothing_and_comes_true(arena, role):
    field, shadows = facing(arena, role, smudge=30, snuffer=3)
    at = Point(field.spots["B"].x - 10, field.spots["B"].y + {"shock": -40, "swarm": 130}.get(role, 70))
    before = field.match.digest()
    paths = Rehearsal(field.match).preview(field.side.aimed(role, at))
    assert field.match.digest() == before
    field.battlefield.impacts.use(field.side.aimed(role, at), "test")
    fell = {event.unit: event for event in of(field.play(1.5), UnitFell)}
    doomed = {path.unit: path for path in paths if path.fate in ("falls", "drowns")}
    seen = {unit for unit in shadows if unit in doomed or unit in fell}
    assert doomed and len(doomed.keys() & fell.keys()) >= 0.8 * len(seen)
    assert all(fell[unit].drowned == (doomed[unit].fate == "drowns") for unit in doomed.keys() & fell.keys())


def test_each_force_sends_a_unit_its_own_way(arena):
    def heading(role):
        field, (foe,) = facing(arena, role, smudge=1)
        above = Point(foe.x, foe.y - (50 if role in ("swarm", "shock") else 0))
        (path,) = (p for p in Rehearsal(field.match).preview(field.side.aimed(role, above)) if p.unit is foe)
        across, down = path.end.x - path.start.x, path.end.y - path.start.y
        return "on" if across > abs(down) else "down" if down > 0 else "up"

    assert [heading(role) for role in ("swarm", "shock", "ranged")] == ["up", "down", "on"]


def test_chargers_stop_at_the_water_and_go_back_to_their_posts(arena):
    field, _ = facing(arena, "heavy", smudge=1)
    bells = field.side.army
    field.play(0.4, UseAbility("heavy", Point(bells[0].x, RIVER.y)))
    assert min(bell.y for bell in bells) > field.spots["A"].y + 20
    field.play(4)
    assert field.side.army == bells
    assert all(abs(bell.y - bell.post_y) < 8 for bell in bells)


def test_a_tap_with_nothing_in_reach_spends_nothing_and_a_far_aim_falls_short(arena):
    field = arena(BANK)
    field.ours("A", wisp=3)
    assert not of(field.play(0.2, UseAbility("swarm")), ForceUsed) and field.side.ready("swarm")
    (used,) = of(field.play(0.2, UseAbility("swarm", Point(1e200, 250))), ForceUsed)
    assert used.push.origin.distance_to(used.at) == pytest.approx(used.push.force.range)
    assert not of(field.play(0.2, UseAbility("swarm", RIVER)), ForceUsed), "it must recharge"


def test_our_units_keep_back_from_the_brink_unless_flung_hard(arena):
    field = arena(BANK)
    wisps = field.ours("A", wisp=20)
    field.play(5, MoveUnits(tuple(unit.id for unit in wisps), RIVER))
    assert max(unit.y for unit in wisps) < 7 * 48 - 20
    shoved, flung = sorted(wisps, key=lambda unit: unit.y)[-2:]
    field.battlefield.impacts.knock(shoved, SHADOW, 0.0, 240.0)
    field.battlefield.impacts.knock(flung, SHADOW, 0.0, 600.0)
    assert [event.unit for event in of(field.play(2), UnitFell)] == [flung]


def test_only_force_breaks_a_shield(arena):
    field = arena(BANK)
    field.ours("B", spark=8)
    (shield,) = field.foes("B", shutter=1)
    field.play(6)
    assert shield.health == shield.kind.health and field.side.army[0].struck_at > 0
    assert of(field.play(0.1, UseAbility("ranged")), GuardBroken) and shield.kind.name == "unshuttered"
    field.play(8)
    assert shield.health <= 0


def test_a_great_mass_splits_when_struck_and_its_pieces_stay_in_its_wave(arena):
    field = arena(BANK, stages=(Stage("hold", "", waves=(Wave("B", {"murk": 1}),)),))
    field.ours("A", drum=1)
    field.play(0.4)
    field.play(0.5, UseAbility("shock"))
    assert [unit.kind.name for unit in field.match.waves.bands[0] if unit.health > 0] == ["clot"] * 3
    assert field.match.won is None and field.match.tally.kills == 0


MOAT = """
    ################
    #H....~~~......#
    #.....~~~..B...#
    #.....~~~......#
    #.....~~~......#
    #..A..~~~......#
    #.....~~~......#
    #.....~~~......#
    #..L...........#
    ################
"""


def test_fliers_cross_water_and_a_gust_scatters_them(arena):
    field = arena(MOAT, stages=(Stage("hold", "", waves=(Wave("B", {"flitter": 8}),)),))
    field.ours("A", spark=1)[0].order.calm_until = 10**9
    field.play(1.8)
    fliers = field.match.waves.bands[0]
    assert len(fliers) == 8 and any(not field.terrain.open[unit.tile] for unit in fliers)
    fell = of(field.play(2, UseAbility("ranged", fliers[0].position)), UnitFell)
    assert len(fell) > 4 and not any(event.drowned for event in fell)


def test_a_hunter_runs_past_the_army_for_a_lamp(arena):
    field = arena(MOAT, lamps=("L",), stages=(Stage("hold", "", waves=(Wave("B", {"douser": 3}),)),))
    (bell,) = field.battlefield.add_group([field.kinds["bell"]], Point(10.5 * 48, 6.5 * 48))
    bell.order.calm_until = 10**9
    field.play(9)
    lamp = field.match.state.sites["L"].lamp
    assert lamp.health < lamp.kind.health and bell.health == bell.kind.health


@pytest.mark.parametrize(
    ("phase", "answer"), [("unlit_shelled", "heavy"), ("unlit_veiled", "ranged"), ("unlit", "shock")]
)
def test_each_phase_of_the_boss_gives_way_to_one_force(arena, phase, answer):
    def hurt_by(role):
        field = arena(BANK, stages=(Stage("boss", "", places=("B",), boss=phase),))
        field.ours("A", **{SQUADS[role]: 4})
        boss = field.match.goal.boss
        field.play(0.3)
        field.play(1.5, UseAbility(role, boss.position))
        return boss.health < boss.kind.health

    assert [role for role in SQUADS if hurt_by(role)] == [answer]


@pytest.mark.parametrize(("kind", "at"), [("sluice", "B"), ("cask", "B"), ("bell", "C")])
def test_a_device_needs_someone_near_and_then_recharges(arena, kind, at):
    field = arena(BANK, devices=(DevicePlace(kind, at, "D"),))
    field.foes("C", smudge=12)
    (wisp,) = field.ours("H", wisp=1)
    assert not of(field.play(5.5, SetOff(0, (wisp.id,)), SetOff(7), SetOff(-1)), ForceUsed)
    events = field.play(2, SetOff(0))
    assert len(of(events, Flung)) >= 6 and [event.source for event in of(events, ForceUsed)] == [kind]
    assert not of(field.play(0.2, SetOff(0)), ForceUsed)


def test_a_battle_of_every_force_gives_its_digest(arena):
    """A change to the rules that moves this moves replays too, and belongs behind a key in data."""
    wave = Wave("D", {"smudge": 30, "shutter": 3, "murk": 1, "flitter": 5, "douser": 2, "knell": 1})
    devices = DevicePlace("cask", "B", "D"), DevicePlace("sluice", "B", "C")
    field = arena(BANK, devices=devices, oil=60, limit=99, stages=(Stage("hold", "", waves=(wave,)),))
    field.ours("A", wisp=12, bell=3, spark=3, drum=2)
    field.play(3)
    aims = [UseAbility(role, Point(470 - 30 * turn, 300)) for turn, role in enumerate(SQUADS)]
    for command in (SetOff(0), BuyWare("home", "swarm"), *aims, SetOff(1), BuyWare("home", "pulse")):
        field.play(0.8, command)
    field.play(4)
    assert field.match.tally.force_kills > 10
    assert field.match.digest() == "358646c5e28cda76"
