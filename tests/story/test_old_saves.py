"""A version 1 save opens in today's story with all that it had, and the story can be finished from it."""

import json
from dataclasses import replace

import pytest

from game.__main__ import main
from game.campaign.saves import Save
from game.scenes.rpg.sim.conditions import holds
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.sim.terrain import cell_of
from game.tools.autoplay.campaign import play_campaign
from tests.story.journey import OLD_SAVES, old_save, story


@pytest.mark.parametrize("name", OLD_SAVES)
def test_it_opens_whole_with_nobody_in_a_wall(name):
    saved = replace(old_save(name), itinerary=())
    sim = RpgSimulation(story(), saved)
    area, leader = sim.loaded_map.area, sim.loaded_map.leader
    assert sim.progress == saved
    assert set(saved.bag) <= set(story().catalogue.items)
    place = saved.place
    assert leader.position == (area.to_tiles(place.position) if place.position else area.spawns[place.spawn])
    solid = {cell for npc in area.npcs if npc.solid and holds(npc.condition, saved) for cell in npc.cells}
    for actor in sim.loaded_map.party.actors:
        assert area.is_open(cell_of(actor.position))
        assert cell_of(actor.position) not in solid


@pytest.mark.soak
@pytest.mark.parametrize("name", OLD_SAVES)
def test_autoplay_finishes_from_it_and_loses_nothing(name):
    before = old_save(name)
    result = play_campaign(save=Save(before))
    assert result.finished, result.stuck
    after = result.saves[-1]
    levels = {member.id: member.level for member in after.party}
    assert before.flags <= after.flags
    assert all(levels[member.id] >= member.level for member in before.party)
    assert before.survivors.items() <= after.survivors.items()
    assert after.tally.beacons == 5


@pytest.mark.soak
def test_the_command_finishes_from_a_save(capsys):
    assert main(["autoplay", "--json", "--from", str(OLD_SAVES["5-spring"])]) == 0
    assert json.loads(capsys.readouterr().out)["chapters"] == 5


def test_the_command_names_a_file_that_is_no_save(tmp_path, capsys):
    (path := tmp_path / "notes.json").write_text("{}")
    assert main(["autoplay", "--from", str(path)]) != 0
    assert "notes.json: is not a save" in capsys.readouterr().err
