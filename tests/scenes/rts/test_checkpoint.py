"""A field under way is saved, and goes on from where it was."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from game.core.codec import DecodeError
from game.core.rng import Rng
from game.scenes.rts import checkpoint
from game.scenes.rts.request import Field
from game.scenes.rts.sim.kinds import ticks
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.start import setup_for, simulation
from game.scenes.rts.tools.strategies import play_out
from game.scenes.rts.tools.tactician import Tactician


def played(match, seconds):
    play_out(match, Tactician(match, Rng(1)), Rng(1), match.tick + ticks(seconds))
    return match


def standing(match):
    units = match.battlefield.units.values()
    return (
        (match.tick, match.stage, match.side.oil, match.side.limit, match.side.ability_at, match.tally),
        Counter((unit.kind.name, unit.health) for unit in units),
        (len(match.side.army), len(match.state.strays), [site.team for site in match.state.sites.values()]),
        [(coming.wave, coming.due) for coming in match.waves.coming],
        sum(unit.health > 0 for band in match.waves.bands for unit in band),
        [device.ready_at for device in match.state.devices],
    )


@pytest.mark.parametrize(("name", "stage"), [("herd", 1), ("escort", 3), ("boss", 3)])
def test_a_checkpoint_holds_how_things_stand(library, name, stage):
    setup = setup_for(Field(name), library)
    setup = replace(setup, mission=replace(setup.mission, stages=setup.mission.stages[stage:]))
    match = played(Match(setup), 3 if name == "herd" else 16)
    resumed = checkpoint.restore(setup, checkpoint.save(match))
    assert standing(resumed) == standing(match)
    assert (resumed.goal.score, resumed.goal.total) == (match.goal.score, match.goal.total)
    assert resumed.goal.focus.distance_to(match.goal.focus) < 48


@pytest.mark.slow
def test_a_field_reloaded_every_few_seconds_is_still_won(library):
    match = simulation(Field("herd"), library)
    while played(match, 7).won is None:
        match = simulation(Field("herd", checkpoint=checkpoint.save(match)), library)
    assert match.won


def test_a_checkpoint_of_another_mission_is_refused(library):
    saved = checkpoint.save(simulation(Field("herd"), library))
    for request in (Field("hold", checkpoint=saved), Field("herd", checkpoint=saved[:-9])):
        with pytest.raises(DecodeError):
            simulation(request, library)


@pytest.mark.slow
def test_a_damaged_checkpoint_is_refused_or_plays(library):
    setup, rng = setup_for(Field("herd"), library), Rng(5)
    saved = checkpoint.save(played(Match(setup), 25))
    for _ in range(150):
        data = holder = json.loads(saved)
        key = rng.choice(list(holder))
        while isinstance(holder[key], list | dict) and holder[key] and rng.chance(0.9):
            holder = holder[key]
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = rng.choice([-7, 10**12, 0, 99, "", "hearth", "barge", "smudge", [], None])
        try:
            match = checkpoint.restore(setup, json.dumps(data))
        except DecodeError:
            continue
        for _ in range(12):
            match.step([])
