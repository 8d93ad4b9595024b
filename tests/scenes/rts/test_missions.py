"""Goals, waves, lamps and armies, driven by commands alone."""

from dataclasses import replace

import pytest

from game.core.geometry import Point
from game.scenes.rts.request import Field
from game.scenes.rts.sim.commands import Attack, Build, MoveUnits, Populate, Stand, UseAbility
from game.scenes.rts.sim.events import Decided, Gusted, LampLit, Shocked, WaveAnnounced
from game.scenes.rts.sim.kinds import LIGHT, SHADOW, ticks
from game.scenes.rts.sim.side import cost_of
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.start import setup_for, simulation


@pytest.fixture
def library(plain_library):
    return plain_library


def run(match, seconds, *commands, until=lambda: False):
    events = match.step(commands)
    for _ in range(ticks(seconds)):
        if until():
            break
        events += match.step([])
    return events


def everyone(match):
    return tuple(unit.id for unit in match.side.army)


def one_stage(library, name, number, **changes):
    setup = setup_for(Field(name), library)
    stages = (replace(setup.mission.stages[number], **changes),)
    return Match(replace(setup, mission=replace(setup.mission, stages=stages, camps=())))


def test_squads_come_from_the_party_and_missing_ones_are_made_up_in_wisps(library):
    def side(*party):
        return simulation(Field("boss", story=True, party=party), library).side

    assert side("sky").roles == side().roles == ["swarm"]
    assert side("sky", "finch").roles == ["swarm", "ranged"]
    whole = side("sky", "orla", "finch", "tam")
    assert [squad[0].kind.name for squad in whole.squads.values()] == ["wisp", "bell", "spark", "drum"]
    assert cost_of(whole.army) == cost_of(side("sky").army)


def test_the_crossings_bonus_enlarges_the_army(library):
    plain, blessed = (simulation(Field("hold", bonus=bonus), library).side for bonus in (0, 0.4))
    assert cost_of(blessed.army) == round(cost_of(plain.army) * 1.4)
    assert blessed.limit > plain.limit


def test_a_lamp_costs_oil_and_gives_income_sight_and_recruits(library):
    match = one_stage(library, "hold", 2)
    side, site = match.side, match.state.sites["bridgehead"]
    side.oil, limit = 0, side.limit
    run(match, 10, Build(everyone(match), site.name))
    assert site.team is None, "it waits for oil"
    assert LampLit(site.at, LIGHT) in run(match, 45, until=lambda: site.team == LIGHT)
    assert side.oil < 3 and side.price > 20 and side.limit > limit
    bells, oil = len(side.squads["heavy"]), side.oil
    run(match, 20, MoveUnits(everyone(match), match.state.places["home"]))
    assert side.oil - oil == 20
    assert len(side.squads["heavy"]) > bells
    assert (
        match.battlefield.sight.seen[LIGHT][match.battlefield.terrain.tile_at(site.at.x, site.at.y - 200)]
        == "1"
    )


def test_passing_a_site_spends_nothing(library):
    match = simulation(Field("hold"), library)
    run(match, 12, MoveUnits(everyone(match), match.state.places["bridgehead"]))
    assert match.side.built == 0


def test_a_wave_is_announced_before_it_appears_and_lamps_can_be_lost(library):
    match = one_stage(library, "hold", 1)
    events = run(match, 9)
    assert [event.at for event in events if isinstance(event, WaveAnnounced)] == [match.state.places["road"]]
    assert not match.waves.bands
    for unit in match.side.army:
        match.battlefield.remove(unit)
    match.side.base_limit = 0
    assert Decided(won=False) in run(match, 240, until=lambda: match.won is not None)


def test_fog_hides_foes_from_orders(library):
    match = simulation(Field("hold"), library)
    hidden = match.state.sides[SHADOW].army[0]
    run(match, 0.5)
    assert not match.battlefield.sight.sees(LIGHT, hidden)
    run(match, 0.1, Attack(everyone(match), Point(600, 1000), hidden.id))
    assert {(unit.order.goal, unit.order.quarry) for unit in match.side.army} == {(Point(600, 1000), None)}


def test_commands_for_foes_the_dead_and_unknown_sites_do_nothing(library):
    plain, meddled = (simulation(Field("hold"), library) for _ in range(2))
    foes = tuple(unit.id for unit in meddled.state.sides[SHADOW].army)
    run(plain, 2)
    run(
        meddled,
        2,
        Stand((*foes, 9999)),
        Build(foes, "nowhere"),
        Build((), "home"),
        UseAbility("boss"),
        Populate(5),
    )
    assert plain.digest() == meddled.digest()


def test_an_attack_follows_its_quarry_and_a_stand_does_not(library):
    def travelled(command):
        match = one_stage(library, "herd", 4)
        home = match.state.places["home"]
        foe = match.battlefield.add(replace(match.setup.kinds["snuffer"], health=9999), home.x, home.y - 200)
        run(match, 0.3)
        match.battlefield.send([foe], match.state.places["knoll"], "move")
        foe.order.calm_until = 9999
        army = match.side.army
        run(match, 8, command(match, foe))
        return home.y - min(unit.y for unit in army)

    assert travelled(lambda match, foe: Attack(everyone(match), foe.position, foe.id)) > 400
    assert travelled(lambda match, foe: Stand(everyone(match))) < 130


def test_an_ability_speeds_the_squad_and_then_must_recharge(library):
    match = simulation(Field("hold"), library)
    bell = match.side.squads["heavy"][0]
    run(match, 1.5, MoveUnits((bell.id,), match.state.places["bridge"]), UseAbility("heavy"))
    assert abs(bell.vy) > 1.5 * bell.kind.speed
    until = bell.boosted_until
    run(match, 3, UseAbility("heavy"))
    assert bell.boosted_until == until < match.tick


def test_the_barge_sails_only_in_company_and_its_loss_is_defeat(library):
    match = one_stage(library, "escort", 1, waves=())
    barge = match.state.barge
    run(match, 8)
    assert match.goal.score == 0
    run(match, 12, MoveUnits(everyone(match), match.state.places["quay"]))
    assert match.goal.score > 0
    match.battlefield.fell(barge)
    assert Decided(won=False) in run(match, 1)


def test_the_boss_warns_before_it_strikes_and_can_be_dodged(library):
    def hurt(dodges):
        match = one_stage(library, "boss", 1, waves=())
        boss = match.goal.boss
        (wisp,) = match.battlefield.add_group([match.setup.kinds["wisp"]], Point(boss.x, boss.y + 90))
        match.side.enlist([wisp])
        run(match, 5, until=lambda: match.battlefield.combat.shots)
        events = run(match, 3, *[MoveUnits((wisp.id,), match.state.places["home"])] * dodges)
        assert any(isinstance(event, Shocked) for event in events)
        return wisp.health < wisp.kind.health

    assert hurt(dodges=False) and not hurt(dodges=True)


def test_gusts_come_from_either_side_in_turn(library):
    match, winds = simulation(Field("capture"), library), []
    for _ in range(ticks(35)):
        if Gusted() in match.step([]):
            winds.append(match.battlefield.unit_ai.wind[0])
    assert winds == [230, -230]


@pytest.mark.parametrize("total", [2, 61, 300])
def test_the_sandbox_fights_and_holds_its_total(library, total):
    match = simulation(Field(units=total), library)
    for _ in range(ticks(12)):
        match.step([])
        assert match.unit_count == total
    assert max(match.battlefield.units) > total, "some have fallen and been replaced"
    run(match, 0.1, Populate(40))
    assert match.unit_count == 40
