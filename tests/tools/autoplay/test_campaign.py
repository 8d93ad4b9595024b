import json

import pytest

from game.__main__ import main
from game.tools.autoplay.campaign import play_campaign

# Each takes minutes. test_reloads.py plays the whole story in every run.
pytestmark = pytest.mark.soak


def test_a_thorough_player_takes_eighty_minutes_and_walks_or_puzzles_for_a_third_of_the_villages(capsys):
    assert main(["autoplay", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["finished"], result["chapters"]) == (True, 5)
    assert result["minutes"] >= 80
    assert result["free_share"] >= 1 / 3
    assert result["crossing_share"] >= 0.15 and result["talk_share"] <= 0.25


def test_a_clumsy_player_finishes():
    result = play_campaign(clumsy=True)
    assert result.finished, result.stuck
    assert result.saves[-1].tally.falls > 0


def test_the_story_survives_a_reload_at_every_transition():
    result = play_campaign(reload=True, seed=2)
    assert result.finished, result.stuck
    assert result.reloads >= 30
