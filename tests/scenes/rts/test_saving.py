"""A story's field across reloads, through the real app."""

from pathlib import Path

import pytest

from game.campaign.saves import read_save
from game.scenes.rts.sim.kinds import ticks
from game.tools.player import Player

SAVE = Path(__file__).parents[2] / "campaign/fixtures/journey-v1/2-field.json"


@pytest.fixture
def player():
    player = Player(fps=10, draw_every=50)
    player.host.storage.texts["story.slot-1"] = SAVE.read_text()
    player.restart("scene=rpg&continue")
    return player


def saved(player):
    return read_save(player.host.storage.texts["story.slot-1"]).progress


@pytest.mark.slow
def test_a_field_resumes_paused_where_it_was_and_restart_forgets_that(player):
    player.tap_target(player.text("field.kind.wisp"))
    player.tap_target(player.text("field.site"))
    player.until(lambda: player.scene.match.tick > ticks(10))
    before = player.scene.match
    player.restart("scene=rpg&continue")
    player.wait(1)
    match = player.scene.match
    assert player.state()["paused"] and match.tick == ticks(10)
    assert (match.stage, match.side.built) == (before.stage, before.side.built) == (1, 1)
    player.tap_target(player.text("pause.restart"))
    player.tap_target(player.text("pause.restart_now"))
    player.restart("scene=rpg&continue")
    assert player.scene.match.side.built == 0


def test_a_win_is_saved_before_its_card_shows(player):
    match = player.scene.match
    match.stage, match.goal.judge, match.goal.score = len(match.mission.stages) - 1, lambda: None, 99
    player.until(lambda: match.won)
    player.frame()
    assert player.scene.sheet is None and saved(player).survivors["hold"] == len(match.side.army)
    player.restart("scene=rpg&continue")
    assert player.scene.name == "rpg"
