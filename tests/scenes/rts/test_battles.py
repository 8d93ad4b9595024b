"""Counters, and the skirmish opponent."""

import pytest

from game.scenes.rts.request import Field
from game.scenes.rts.sim.commands import Attack, Build, MoveUnits
from game.scenes.rts.sim.kinds import LIGHT, SHADOW, SQUADS, roster, ticks
from game.scenes.rts.sim.opponent import STYLES, Opponent
from game.scenes.rts.start import simulation
from game.scenes.rts.tools.bench.field import counter_holds, skirmish

MAPS = ("bridges", "crags", "fen")


@pytest.fixture
def library(plain_library):
    return plain_library


@pytest.mark.parametrize("team", [LIGHT, SHADOW])
@pytest.mark.parametrize("role", SQUADS)
def test_each_kind_beats_its_prey_at_equal_cost(kinds, team, role):
    hunter = roster(kinds, team)[role]
    prey = roster(kinds, 1 - team)[hunter.beats]
    assert all(counter_holds(hunter, prey, seed) for seed in range(3))
    assert not counter_holds(prey, hunter, seed=3)


@pytest.mark.slow
@pytest.mark.parametrize("name", MAPS)
@pytest.mark.parametrize("strength", range(len(STYLES)))
def test_an_idle_player_loses(library, name, strength):
    assert skirmish(library, name, None, strength, seed=strength).won is False


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_the_strongest_beats_the_weakest_from_either_side(library, seed):
    player, opponent = (2, 0) if seed % 2 else (0, 2)
    assert skirmish(library, MAPS[seed % 3], player, opponent, seed).won is (player > opponent)


def test_the_opponent_scouts_builds_and_only_then_attacks(library):
    match = simulation(Field("bridges", strength=2), library)
    mind, match.opponent = match.opponent, None
    shadows, first = match.state.sides[SHADOW], {}
    while "attack" not in first:
        match.step([])
        for command in mind.commands():
            shadows.obey(command)
            if isinstance(command, MoveUnits) and len(command.units) == 1:
                first.setdefault("scout", match.tick)
            elif isinstance(command, Build):
                first.setdefault("build", match.tick)
            elif isinstance(command, Attack) and command.to == match.state.places["home"]:
                first["attack"] = match.tick
    assert first["scout"] <= first["build"] < ticks(5) < ticks(60) < first["attack"]
    assert shadows.built >= 2


def test_the_opponent_picks_the_lamp_that_it_saw_least_guarded(library):
    def chosen(guarded, lookouts):
        match = simulation(Field("bridges"), library)
        match.opponent, state, battlefield, kinds = None, match.state, match.battlefield, match.setup.kinds
        shadows = state.sides[SHADOW]
        for name, site in state.sites.items():
            team = LIGHT if name in ("meadow", "orchard") else SHADOW if name.startswith("far") else None
            if team is not None:
                site.lamp = battlefield.add_fixture(roster(kinds, team)["lamp"], site.at)
        state.sides[LIGHT].enlist(battlefield.add_group([kinds["bell"]] * 6, state.places[guarded]))
        shadows.enlist(battlefield.add_group([kinds["snuffer"]] * 16, state.places["lair"]))
        for name in lookouts:
            battlefield.add(kinds["moth"], state.places[name].x, state.places[name].y - 190)
        battlefield.tick = ticks(200)
        for _ in range(10):
            match.step([])
        (command,) = Opponent(state, SHADOW, strength=0).commands()
        return next(name for name, site in state.sites.items() if site.at == command.to)

    assert chosen("meadow", lookouts=("meadow", "orchard")) == "orchard"
    assert chosen("orchard", lookouts=("meadow", "orchard")) == "meadow"
    assert chosen("meadow", lookouts=()) == "home", "it cannot know of lamps that it has not seen"
