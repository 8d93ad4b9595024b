"""What a rule set adds: buying, reactions, the ways to lose, medals, veterans and the fuller digest."""

from dataclasses import replace

import pytest

from game.core.geometry import Point
from game.core.rng import Rng
from game.files.errors import ContentError
from game.formats.record import Record
from game.plugins import game_of
from game.scenes.rts import load
from game.scenes.rts.plugin import FieldPlugin
from game.scenes.rts.request import Field
from game.scenes.rts.sim.commands import Attack, BuyWare, MoveUnits, Stand, UseAbility
from game.scenes.rts.sim.events import ArmyNearlySpent, Flung, Joined, Reacted, UnitFell
from game.scenes.rts.sim.kinds import LIGHT, SHADOW, ticks
from game.scenes.rts.sim.mission import Band, Medal, Stage, Wave
from game.scenes.rts.start import setup_for, simulation
from game.scenes.rts.tools.strategies import Tapper, play_out
from game.scenes.rts.tools.tactician import Tactician

MEADOW = """
    ##################
    #................#
    #.H.....L......B.#
    #................#
    #................#
    #................#
    #.A.....M......C.#
    #..........~~~~~~#
    #..........~~~~~~#
    ##################
"""
STORY = ("herd", "hold", "escort", "capture", "boss")


def of(events, kind):
    return [event for event in events if isinstance(event, kind)]


def ids(units):
    return tuple(unit.id for unit in units)


def test_a_lit_lamp_sells_a_group_that_marches_after_its_squad(arena):
    field = arena(MEADOW, lamps=("L",), oil=45, limit=40)
    shop, sites, bells = field.match.shop, field.match.state.sites, field.ours("A", bell=1)
    assert [ware.name for ware in shop.offers(sites["L"])] == ["heavy", "ranged", "pulse"]
    assert shop.offers(sites["M"]) == []
    refused = BuyWare("M", "swarm"), BuyWare("L", "swarm"), BuyWare("nowhere", "heavy")
    events = field.play(0.1, MoveUnits(ids(bells), field.spots["C"]), *refused, *[BuyWare("L", "heavy")] * 2)
    assert [event.count for event in of(events, Joined)] == [2] and field.side.spent == 30
    assert len({unit.order for unit in field.side.army[1:]}) == 1
    assert field.side.army[1].order.goal == field.spots["C"]


def test_recruits_stop_at_the_limit_and_a_pulse_must_recharge(arena):
    field = arena(MEADOW, lamps=("L",), oil=500)
    shop, site = field.match.shop, field.match.state.sites["L"]
    field.ours("A", bell=2)
    field.foes("L", smudge=5)
    field.play(0.2)
    assert len(of(field.play(0.1, BuyWare("L", "pulse"), BuyWare("L", "pulse")), Flung)) == 5
    assert [shop.refusal(site, ware) for ware in shop.offers(site)] == ["limit", "limit", "waiting"]


def test_stand_braces_a_spread_squad_where_it_is(arena):
    field = arena(MEADOW)
    wisps = field.ours("A", wisp=5) + field.ours("B", wisp=5)
    before = [unit.position for unit in wisps]
    field.play(3, Stand(ids(wisps)))
    assert all(unit.position.distance_to(was) < 24 for unit, was in zip(wisps, before, strict=True))
    assert all(unit.order.stance == "hold" and unit.resting for unit in wisps)


@pytest.fixture
def charmed(arena, library, story_rules):
    def make(**reactions):
        read = load.read_rules(
            library, "", Record({"reactions": reactions}, "test"), load.kinds(library)
        ).reactions
        return arena(MEADOW, replace(story_rules, reactions=read))

    return make


def test_a_charm_sets_the_flung_on_fire(charmed):
    field = charmed(fire={"on": "flung", "side": "shadow", "burn": 5, "damage": 10})
    (foe,), (wisp,) = field.foes("B", smudge=1), field.ours("A", wisp=1)
    field.battlefield.impacts.knock(foe, LIGHT, -200.0, 0.0)
    field.battlefield.impacts.knock(wisp, SHADOW, 200.0, 0.0)
    events = field.play(5)
    assert [event.name for event in of(events, Reacted)] == ["fire"]
    assert [(event.unit, event.by) for event in of(events, UnitFell)] == [(foe, "burn")]


def test_a_charm_pays_for_every_second_drowning(charmed):
    field = charmed(toll={"on": "drowned", "every": 2, "oil": 100})
    for foe in field.foes("C", smudge=4):
        field.battlefield.fell(foe, drowned=True)
    field.play(0.1)
    assert field.side.oil == 200


def test_a_games_own_python_chooses_a_reactions_effects_within_the_limits_of_data(
    charmed, library, monkeypatch
):
    def last_of_them(happened):
        return None if happened.friends else {"oil": 10 * happened.times}

    monkeypatch.setattr(game_of(library), "reactions", {})
    with pytest.raises(ContentError, match="last_of_them"):
        charmed(toll={"on": "drowned", "python": "last_of_them"})
    game_of(library).add_reaction(last_of_them)
    field = charmed(toll={"on": "drowned", "python": "last_of_them"})
    foes = field.foes("C", smudge=3)
    field.play(0.1)
    for foe in foes:
        assert field.side.oil == 0
        field.battlefield.fell(foe, drowned=True)
        field.play(0.1)
    assert field.side.oil == 30
    field.match.reactor.counts["toll"] = 10**6
    field.battlefield.fell(field.foes("C", smudge=1)[0], drowned=True)
    with pytest.raises(ContentError, match=r"last_of_them.*oil"):
        field.play(0.1)


def test_a_charm_bursts_the_fallen(charmed):
    force = {"shape": "shock", "radius": 80, "impulse": 400}
    field = charmed(burst={"on": "fell", "kinds": ["wisp"], "force": force})
    foes, (wisp,) = field.foes("M", smudge=4), field.ours("M", wisp=1)
    field.play(0.1)
    field.battlefield.fell(wisp)
    assert {event.unit for event in of(field.play(0.1), Flung)} == set(foes)


def test_reactions_that_feed_each_other_cannot_hang_a_tick(charmed):
    force = {"shape": "shock", "radius": 600, "impulse": 900, "friendly": True}
    field = charmed(echo={"on": "used", "force": force}, breed={"on": "struck", "spawn": {"smudge": 2}})
    field.ours("M", wisp=3)
    field.play(0.2)
    assert 0 < len(of(field.match.step([UseAbility("swarm", field.spots["L"])]), Reacted)) < 450


def test_a_hopeless_field_is_lost_within_a_minute_unless_the_army_recovers(arena):
    def outcome(recovers):
        field = arena(MEADOW)
        wisps = field.ours("A", wisp=30)
        field.play(0.5)
        for wisp in wisps[2:]:
            field.battlefield.fell(wisp)
        assert of(field.play(5), ArmyNearlySpent)
        field.ours("A", wisp=10 * recovers)
        field.play(50)
        return field.match.defeat

    assert (outcome(recovers=False), outcome(recovers=True)) == ("hopeless", "")


@pytest.mark.parametrize("assisted", [False, True])
def test_losing_a_kept_lamp_is_defeat_without_help(arena, assisted):
    field = arena(MEADOW, lamps=("L",), stages=(Stage("hold", "", seconds=60, keep=("L", "M")),))
    field.match.setup = replace(field.match.setup, assisted=assisted)
    field.play(1)
    assert field.match.won is None, "a site that was never lit cannot go out"
    field.battlefield.fell(field.match.state.sites["L"].lamp)
    field.play(1)
    assert field.match.defeat == ("" if assisted else "lamp")


def test_a_deadline_decides_a_stalled_field(arena):
    field = arena(MEADOW, deadline=10)
    field.play(11)
    assert (field.match.defeat, field.match.decided_at) == ("time", ticks(10))


def test_a_timed_hold_is_won_with_medals_and_a_wave_flings_the_rest(arena):
    won = Medal("lamps_lost", 0), Medal("drowned", 1), Medal("seconds", 5)
    field = arena(
        MEADOW,
        medals=won,
        camps=(Band("B", {"smudge": 6, "shutter": 2}),),
        stages=(Stage("hold", "", seconds=2),),
    )
    events = field.play(6)
    assert field.match.medals == ("lamps_lost", "seconds")
    assert len({event.unit for event in of(events, Flung)}) == len(of(events, UnitFell)) == 8


def test_a_waves_route_runs_by_its_stop_to_its_lamp(arena):
    field = arena(MEADOW, lamps=("L",))
    route = field.match.waves.route(Wave("B", {}, to="A", lamp="L"))
    assert (route[0], route[-1]) == (field.spots["B"], field.spots["L"]) and field.spots["A"] in route


def test_the_digest_covers_orders_and_cooldowns_only_when_the_rules_say_so(arena, story_rules):
    def digests(rules):
        fields = [arena(MEADOW, rules) for _ in range(3)]
        wisps = [field.ours("A", wisp=1)[0] for field in fields]
        wisps[1].order.stance = "hold"
        fields[2].side.ability_at["swarm"] = 99
        return len({field.match.digest() for field in fields})

    assert (digests(story_rules), digests(replace(story_rules, full_digest=False))) == (3, 1)


def test_whole_numbers_in_commands_give_one_digest_with_or_without_a_point(library):
    def digests(number):
        match = simulation(Field("hold"), library)
        army = tuple(unit.id for unit in match.side.army)
        x, y = (number(round(side)) for side in match.side.army[0].position)
        commands = [MoveUnits(army, Point(x + 40, y - 40)), Attack(army, Point(x, y - 90))]
        commands += [UseAbility(role, Point(x - 30, y - 60)) for role in match.side.roles]
        for command in commands:
            for tick in range(12):
                match.step([] if tick else [command])
                yield match.digest()

    assert list(digests(int)) == list(digests(float))


def test_survivors_of_earlier_fields_join_the_last(library):
    def joining(survivors):
        stages = setup_for(Field("boss", veterans=survivors), library).mission.stages
        return sum(sum(band.units.values()) for stage in stages for band in stage.allies)

    veterans = load.mission(library, "boss").veterans
    assert [joining(count) for count in (0, 17, 10**6)] == [veterans.least, 17, veterans.most]


@pytest.mark.parametrize(("leash", "chases"), [(0, True), (44, False)])
def test_a_leash_keeps_a_squad_at_its_post(arena, story_rules, leash, chases):
    field = arena(MEADOW, replace(story_rules, leash=leash))
    wisps, (x, y) = field.ours("M", wisp=3), field.spots["M"]
    field.battlefield.add(field.kinds["snuffer"], x + 150, y).order.calm_until = 10**9
    field.play(3)
    assert any(wisp.x > x + 80 for wisp in wisps) == chases


@pytest.mark.parametrize(("place", "fights"), [("road", False), ("ford", True)])
def test_nobody_fights_outside_the_arena(library, place, fights):
    match = simulation(Field("hold", story=True, party=("sky", "finch")), library)
    x, y = match.state.places[place]
    moth = match.battlefield.add(match.setup.kinds["moth"], x, y)
    match.battlefield.add(match.setup.kinds["spark"], x, y + 60)
    for _ in range(ticks(2)):
        match.step([])
    assert (moth.health < moth.kind.health) == fights


def test_a_stage_that_is_never_met_ends_after_its_patience(arena):
    field = arena(
        MEADOW, stages=(Stage("capture", "", places=("L",), patience=2), Stage("hold", "", seconds=9))
    )
    field.play(1.5)
    assert field.match.stage == 0
    field.play(1)
    assert field.match.stage == 1


@pytest.mark.parametrize("name", STORY)
def test_a_story_mission_has_three_medals_in_words(library, name):
    words = FieldPlugin().medals(name, library).values()
    assert len(set(words)) == 3 and all(" " in text and "{" not in text for text in words)


@pytest.mark.parametrize("name", STORY[1:])
def test_from_the_second_mission_waves_come_by_two_routes_at_once(library, name):
    waves = [(wave.after, wave.at) for stage in load.mission(library, name).stages for wave in stage.waves]
    assert any(one[0] == other[0] and one[1] != other[1] for one in waves for other in waves)


@pytest.mark.slow
def test_both_bots_win_the_first_mission_and_only_the_one_that_aims_drowns_many(library):
    tapped, aimed = (simulation(Field("herd"), library) for _ in range(2))
    play_out(tapped, Tapper(tapped), Rng(1), ticks(300))
    play_out(aimed, Tactician(aimed, Rng(1)), Rng(1), ticks(300))
    assert tapped.won and aimed.won
    assert aimed.tally.drowned > 20 > 2 * tapped.tally.drowned
