"""Run these with `pytest`. A `Player` works the real game by tapping, with no window."""

from pathlib import Path

from game.tools.api import Player, open_game
from game.tools.autoplay.campaign import play_campaign

GAME = Path(__file__).parents[1]


def test_a_tap_turns_a_tile():
    player = Player("scene=relay", pack=open_game(GAME, trust=True))
    player.tap_target("tile 0")
    player.wait(0.2)
    assert (player.state()["moves"], player.state()["solved"]) == (1, False)


def test_the_story_can_be_finished():
    result = play_campaign(pack=open_game(GAME, trust=True))
    assert (result.stuck, result.ending) == ("", "night")
