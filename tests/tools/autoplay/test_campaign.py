import json

import pytest

from game.__main__ import main
from game.tools.autoplay.campaign import play_campaign

# Each takes minutes. test_reloads.py plays the whole story in every run.
pytestmark = pytest.mark.soak


def test_a_steady_player_reaches_the_credits_in_no_less_than_half_an_hour(capsys):
    assert main(["autoplay", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["finished"], result["chapters"]) == (True, 5)
    assert result["minutes"] >= 30


def test_a_clumsy_player_finishes():
    result = play_campaign(clumsy=True)
    assert result.finished, result.stuck
    assert result.saves[-1].tally.falls > 0


def test_the_story_survives_a_reload_at_every_transition():
    result = play_campaign(reload=True, seed=2)
    assert result.finished, result.stuck
    assert result.reloads >= 30
