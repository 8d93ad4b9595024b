import io
from itertools import combinations

import pygame
import pytest

from game.campaign.progress import Member, Place, Progress, Tally
from game.scenes.title.request import Ending
from game.tools.player import Player

SIZES = [(320, 568), (390, 844), (844, 390), (568, 320), (1280, 720), (1920, 1080)]
FINISHED = Progress((Member("sky"),), Place("landing"), tally=Tally(3000, 140, 31, 4, 5, 12))


def assert_tappable(player):
    buttons = [rect for label, rect in player.targets() if label != "List"]
    assert all(min(rect.size) >= 44 and player.host.viewport().safe.contains(rect) for rect in buttons)
    assert not any(one.colliderect(other) for one, other in combinations(buttons, 2))


@pytest.mark.parametrize("size", SIZES)
def test_every_panel_fits_the_window(size):
    player = Player(size=size, draw_every=5)
    for panel in ("Saves", "Packs", "Settings"):
        assert_tappable(player)
        if panel != "Settings":
            player.tap_target("More")
        player.tap_target(panel)
        assert_tappable(player)
        player.key("escape")


@pytest.mark.slow
@pytest.mark.parametrize(("label", "scene"), [("New Game", "rpg"), ("Jump", "jump"), ("Skirmish", "rts")])
def test_each_scene_is_on_the_title_or_under_more_and_leads_back(label, scene):
    player = Player(draw_every=5)
    if scene != "rpg":
        player.tap_target("More")
    player.tap_target(label)
    assert player.scene.name == scene
    player.host.resize((844, 390))
    player.frame()
    player.tap_target("Pause")
    player.tap_target("Back to title")
    assert player.scene.name == "title"


def test_settings_are_set_by_keyboard_and_kept():
    player = Player(draw_every=5)
    to_settings, to_music = "down down down down right right enter", "down"
    for key in f"{to_settings} {to_music} left down down down enter".split():
        player.key(key)
    player.restart()
    settings = player.services.profile.settings
    assert (settings.music, settings.assist) == (0.6, True)


def test_the_ending_offers_the_long_night():
    player = Player(Ending(FINISHED, results_only=True), draw_every=30)
    player.tap_target("The Long Night")
    player.until(lambda: player.scene.name == "night")


def test_the_ending_gives_a_picture_of_the_river():
    player = Player(Ending(FINISHED), draw_every=30)
    player.until(lambda: player.target("Save picture"))
    player.tap_target("Save picture")
    picture = pygame.image.load(io.BytesIO(player.host.files["lantern-ferry.png"]))
    assert picture.size == (1000, 524)
    assert len({tuple(picture.get_at((x, 100))) for x in range(1000)}) > 20
    assert "Wisps woken: 140" in player.host.announced[-1]
