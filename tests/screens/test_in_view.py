"""What a screen is about stays in view, in every window."""

import pytest
from pygame import Rect

from game.campaign.progress import Member, Place, Progress
from game.core.geometry import Point
from game.scenes.rpg.request import Walk
from tests.scenes.rpg.puzzle.test_our_puzzles import ROOMS
from tests.screens.catalogue import EVERYONE, start
from tests.screens.every_screen import SCREENS
from tests.screens.test_layout import show_in

WINDOWS = [(320, 568), (390, 844), (568, 320), (844, 390), (1280, 720), (1920, 1080)]


def test_a_list_of_skills_hides_no_fighter():
    player = SCREENS["battle_boss_skills"]()
    mode = player.scene.mode
    for size in WINDOWS:
        show_in(player, size)
        covers = [mode._menu.panel, *mode._cards()]
        assert max(y for _, y in mode._view.layout.feet) < min(rect.top for rect in covers), size


def test_the_chart_has_most_of_the_height_and_keeps_its_stop_when_the_phone_is_turned():
    player = SCREENS["chart"]()
    for size in WINDOWS:
        show_in(player, size)
        assert player.target(player.text("place.source")), size
        if river := player.target(player.text("ui.list")):
            assert river.rect.height > player.host.viewport().height * 0.55, size


@pytest.mark.parametrize("name", ROOMS)
def test_a_phone_on_its_side_shows_every_piece_from_the_way_in(name):
    for room in ROOMS[name]:
        place = Place(name, f"{room}_start", facing="up")
        progress = Progress(tuple(map(Member, EVERYONE)), place, frozenset({f"{name}.arrival"}))
        player = start(Walk(progress), size=(844, 390))
        view, board = player.scene.explore.view, player.scene.sim.loaded_map.board_here()
        for _, piece in board.usable():
            x, y = board.puzzle.grid.cell(piece)
            assert Rect(0, 0, 844, 390).collidepoint(view.to_screen(Point(x + 0.5, y + 0.5))), room
