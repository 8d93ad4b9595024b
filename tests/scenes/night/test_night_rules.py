from collections import Counter
from dataclasses import replace

import pytest

from game.core.geometry import Point
from game.core.rng import Rng
from game.scenes.jump import start as jump_start
from game.scenes.jump.request import Crossed
from game.scenes.night.sim import camp, crossing, hold
from game.scenes.night.sim.flow import apply_outcome
from game.scenes.night.sim.forecast import forecast
from game.scenes.night.sim.logbook import Logbook
from game.scenes.night.sim.run import new_run
from game.scenes.night.tools import strategies as night_bots
from game.scenes.rts import start as field_start
from game.scenes.rts.planned import changed
from game.scenes.rts.request import FieldEnded
from game.scenes.rts.sim import rehearsal
from game.scenes.rts.sim.commands import UseAbility
from game.scenes.rts.sim.events import ForceUsed, Reacted
from game.scenes.rts.sim.kinds import ticks
from game.scenes.rts.tools.strategies import commands_for
from game.scenes.rts.tools.tactician import Tactician
from tests.scenes.night.night_runs import ARMY, library, rules, run_at

SEEDS = range(1, 21)


def waves_of(run):
    return hold.request(rules(), run).plan.mission["stages"][0]["waves"]


def test_the_waves_are_exactly_the_forecast_and_grow():
    for seed in SEEDS:
        totals = []
        for night in range(7):
            run = run_at("hold", night, seed)
            sent = sum((Counter(wave["units"]) for wave in waves_of(run)), Counter())
            assert sent == forecast(rules(), run).foes
            totals.append(sent.total())
        assert totals[-1] > 5 * totals[0]
        assert totals == sorted(totals)


def test_a_run_sees_six_fields_whose_lanes_water_and_wind_vary_with_the_seed():
    nights = [[forecast(rules(), run_at(nights=night, seed=seed)) for night in range(7)] for seed in SEEDS]
    assert {len({night.ground.name for night in run}) for run in nights} == {6}
    for name in rules().grounds:
        seen = [night for run in nights for night in run if night.ground.name == name]
        assert len({night.lanes for night in seen}) > 2
        assert {night.flooded for night in seen} == {True, False}
        assert {bool(night.wind) for night in seen} == {True, False}


def test_choices_do_not_change_what_a_seed_holds():
    other = run_at(nights=3, army=ARMY, charms=("clapper", "tallow"), oil=500)
    assert forecast(rules(), other) == forecast(rules(), run_at(nights=3))
    assert crossing.request(rules(), other) == crossing.request(rules(), run_at(nights=3))


def test_every_light_woken_is_a_recruit_and_survivors_carry_over():
    before = run_at()
    woken = (("wisp", 17), ("drum", 2), ("oil", 9))
    run = apply_outcome(rules(), before, Crossed(17, 0, 5, 0, woken=woken))
    assert Counter(run.army) - Counter(before.army) == {"wisp": 17, "drum": 2}
    assert run.oil == before.oil + 9
    match = field_start.simulation(hold.request(rules(), run), library())
    assert Counter(unit.kind.name for unit in match.side.army) == +Counter(run.army)
    dawn = apply_outcome(rules(), replace(run, part="hold"), FieldEnded(True, {"bell": 3}, 4, {}))
    assert (dawn.nights, dawn.part, +Counter(dawn.army)) == (1, "cross", {"bell": 3})
    assert dawn.oil == 4 + rules().nights[0].pay


def test_a_camp_offers_three_new_charms_that_can_act():
    for seed in range(200):
        run = run_at("camp", seed % 7, seed, charms=("calling", "casks"), locked=("skittles",))
        names = [charm.name for charm in camp.charms_on_offer(rules(), run)]
        assert len(set(names)) == 3
        assert not {*names} & {"calling", "casks", "skittles", "echo", "true_note", "tallow", "stampede"}
        assert run.nights < 6 or "dark_bargain" not in names


def test_three_of_a_family_make_a_set_which_only_its_boss_smothers():
    def acts(seed, nights):
        run = run_at("hold", nights, seed, charms=("kindling", "hot_wind", "tallow"))
        return "charm_wildfire" in [each.icon for each in hold.request(rules(), run).plan.modifiers]

    smothered = [run_at(seed=seed).boss(rules()).smothers for seed in SEEDS]
    assert set(smothered) == {"fire", "water", "force"} and all(acts(seed, 5) for seed in SEEDS)
    assert [acts(seed, 6) for seed in SEEDS] == [family != "fire" for family in smothered]


def test_a_leader_wakes_their_own_kind_and_those_with_no_room_become_oil():
    before = run_at(leader="orla")
    run = apply_outcome(rules(), before, Crossed(0, 0, 0, 0, woken=(("wisp", 41),)))
    assert (run.army["wisp"], run.army["bell"], run.oil - before.oil) == (1, 10, 8)


def test_reactions_do_not_fill_the_field_with_wisps():
    run = run_at("hold", 3, army=ARMY)
    match = field_start.simulation(hold.request(rules(), run), library())
    for _ in range(30):
        match.side.ability_at["swarm"] = 0
        match.step([UseAbility("swarm", match.side.army[0].position)])
    assert 12 <= len(match.side.squads["swarm"]) - ARMY["wisp"] < 15


def test_a_force_that_is_only_tapped_takes_longer_to_come_back():
    def wait(at):
        match = field_start.simulation(hold.request(rules(), run_at("hold", army=ARMY)), library())
        match.battlefield.add(match.setup.kinds["smudge"], *match.side.squads["swarm"][0].position)
        while not match.side.aimed("swarm"):
            match.step([])
        match.step([UseAbility("swarm", at)])
        return match.side.ability_at["swarm"] - match.tick

    assert wait(None) > 2 * wait(Point(0, 0)) > 0


def test_a_preview_that_is_cut_short_leaves_nothing_to_the_next(monkeypatch):
    run = run_at("hold", army=ARMY, charms=("thunderhead",))
    match = field_start.simulation(hold.request(rules(), run), library())
    spot = match.side.squads["swarm"][0].position
    foe = match.battlefield.add(replace(match.setup.kinds["smudge"], health=10, mass=99.0), *spot)
    match.battlefield.near.rebuild([foe])
    monkeypatch.setattr(rehearsal, "LONGEST", 0)
    previews, push = rehearsal.Rehearsal(match), match.side.aimed("swarm", spot)
    assert previews.preview(push, True) == previews.preview(push, True) != []


def test_every_lesson_of_the_first_crossing_is_on_a_stone():
    for seed in SEEDS:
        request = crossing.request(rules(), run_at(seed=seed))
        stones = jump_start.simulation(request, library()).course.stones
        assert "night.cross.centre" in [stone.hint for stone in stones]


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 50), marks=pytest.mark.soak)])
def test_doing_nothing_on_the_field_holds_two_nights_at_most(seeds):
    assert (
        max(night_bots.play_run(library(), seed, night_bots.STYLES["idle"]).run.nights for seed in seeds) <= 2
    )


def test_a_stall_sells_no_more_than_its_stock_or_the_purse_allows():
    request = camp.request(rules(), run := run_at("camp", oil=60))
    visit, progress = request.visit, request.progress
    for stall in visit.stalls:
        for offer in sorted(stall.offers * 5, key=stall.offers.index):
            progress = visit.take(progress, stall, offer)
    after = camp.after(rules(), run, progress)
    assert len(after.charms) == len(run.charms) + 1
    assert (after.oil, after.army["wisp"]) == (15, run.army["wisp"] + 18)


def test_a_bargain_struck_in_camp_is_paid_from_the_next_night():
    request = camp.request(rules(), run := run_at("camp", 2))
    struck = replace(request.progress, variables={**request.progress.variables, "dread": 50})
    owing = camp.after(rules(), run, struck)
    assert forecast(rules(), owing).total == forecast(rules(), run).total
    tomorrow = hold.after(rules(), owing, FieldEnded(True, {}, 0, {}))
    assert forecast(rules(), tomorrow).total == forecast(rules(), owing, ahead=1).total
    assert forecast(rules(), tomorrow).total > 1.4 * forecast(rules(), run, ahead=1).total


@pytest.mark.parametrize(
    "name", [name for name, each in rules().charms.items() if not (each.acts_on_the_field or each.wakes)]
)
def test_a_charm_that_stays_off_the_field_changes_the_river_or_the_camp(name):
    def asked(*charms):
        run = run_at(nights=1, charms=charms)
        prices = [offer.price for offer in camp.request(rules(), run).visit.stall(camp.PEDLAR).offers]
        return crossing.request(rules(), run), prices[:4], forecast(rules(), run).total

    assert asked(name) != asked()


@pytest.mark.soak
def test_every_charm_of_the_field_is_seen_to_act_in_one_night():
    charms = [charm for charm in rules().charms.values() if charm.acts_on_the_field and not charm.lamps]
    waiting = {charm.name: set(charm.modifier.signs) for charm in charms if charm.modifier.signs}
    groups = [[c.name for c in charms if c.family == family] for family in {c.family: 0 for c in charms}]
    # A whole family may leave no occasion for one that answers losses, so each left over is tried alone.
    for names in (*groups, *([name] for name in waiting)):
        run = run_at("hold", 3, army=ARMY, oil=200, centres=8, charms=tuple(names))
        match = field_start.simulation(hold.request(rules(), run), library())
        bot = Tactician(match, Rng(1))
        while match.won is None and waiting.keys() & names:
            deed = bot.decide() if match.tick % ticks(1) == 0 else None
            for event in match.step(commands_for(match, deed) if deed else []):
                if isinstance(event, Reacted | ForceUsed):
                    source = event.name if isinstance(event, Reacted) else event.source
                    waiting = {
                        n: signs for n, signs in waiting.items() if n not in names or source not in signs
                    }
    assert not waiting


def test_a_boon_multiplies_replaces_and_adds():
    data = {"force": {"radius": 100, "spread": 0.5}, "role": "swarm"}
    changes = {"force": {"radius": "x1.1", "spread": "x2", "damage": 3}, "role": "heavy"}
    assert changed(data, changes, times=3) == {
        "force": {"radius": 130, "spread": 2.0, "damage": 3},
        "role": "heavy",
    }
    assert data["force"]["radius"] == 100


def test_steadier_jumping_wakes_a_larger_army():
    def worth(noise_ms):
        requests = (crossing.request(rules(), run_at(nights=3, seed=seed)) for seed in SEEDS)
        crossings = (
            night_bots.cross(library(), each, night_bots.Style(noise_ms), Rng(1)) for each in requests
        )
        return sum(
            n * rules().recruits[kind].worth for c in crossings for kind, n in c.woken if kind != "oil"
        )

    assert worth(20) > 1.2 * worth(80)


def test_a_win_opens_harder_nights():
    logbook = Logbook().written(run_at("lost", 6), 0).written(run_at("won", 3, daily=True), 0)
    assert logbook.depth == 0
    logbook = logbook.written(run_at("won", 7), 0)
    assert logbook.depth == 1
    assert forecast(rules(), run_at(depth=1)).total > forecast(rules(), run_at()).total


@pytest.mark.parametrize("leader", ["sky", "orla", "finch", "tam"])
def test_the_first_night_has_at_most_two_squads(leader):
    for seed in range(20):
        run = new_run(rules(), seed, leader)
        plan = crossing.request(rules(), run).plan
        offered = {prize.kind for prize in (*plan.prizes, *(prize for fork in plan.forks for prize in fork))}
        sold = {offer.name for panel in camp.request(rules(), run).visit.stalls for offer in panel.offers}
        held = {kind for kind, count in run.army.items() if count}
        assert len((offered | sold | held) & set(rules().kinds)) == 2
