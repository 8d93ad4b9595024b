"""Puzzles through the pointer, and through `check`."""

import pytest

from game.content.library import Library
from game.core.geometry import Cell
from game.core.replay import Replay
from game.scenes.rpg.request import Walk
from game.scenes.rpg.sim.terrain import centre_of
from game.scenes.rpg.tools.check import story_faults
from game.tools.player import Player
from game.tools.replay import run_replay
from tests.scenes.rpg.puzzle.small_puzzle import beginning, open_cells, tmx
from tests.scenes.rpg.small_story import pack

ROOM = "....## .O.~G# S...## ######"


def playing(picture=ROOM, **options):
    return Player(Walk(beginning()), pack=pack({"yard": tmx(picture, **options)}), draw_every=7)


def tap(player, cell):
    player.tap(*player.scene.explore.view.to_screen(centre_of(cell)))
    player.wait(1.3)


def press(player, key):
    player.tap_target(player.text(key))
    player.wait(0.6)


def test_hints_come_one_at_a_time_and_then_show_moves_that_solve_it():
    player = playing(hints="Look west.\nShove east.")
    player.wait(0.2)
    hints = player.scene.explore.puzzles.hints
    assert hints.next_tap() is None
    press(player, "puzzle.hint")
    assert player.target(player.text("puzzle.show_move")) is None
    press(player, "puzzle.another_hint")
    for _ in range(2):
        press(player, "puzzle.show_move")
        while cell := hints.next_tap():
            tap(player, cell)
        press(player, "puzzle.hint")
    assert "yard.room" in player.state()["flags"]


def test_a_dead_end_is_owned_up_to_and_undone_and_the_replay_holds():
    player = playing()
    first = open_cells(player.scene.sim)
    tap(player, Cell(1, 2))
    tap(player, Cell(1, 1))
    press(player, "puzzle.hint")
    press(player, "puzzle.show_move")
    assert player.scene.explore.puzzles.remark_shown == player.text("puzzle.dead_end")
    press(player, "puzzle.undo")
    assert open_cells(player.scene.sim) == first
    replay = Replay.from_json(player.scene.recorder.to_json())
    assert run_replay(replay, player.services.library) == replay.digest


def test_the_keyboard_works_a_puzzle():
    player = playing("SO~G")
    player.wait(0.1)
    for key, expected in (("space", "...."), ("r", ".##."), ("z", "....")):
        player.key(key)
        player.wait(1)
        assert open_cells(player.scene.sim) == expected


@pytest.mark.parametrize(
    ("picture", "options", "fault"),
    [
        ("SO~G", {}, None),
        ("SO~~G", {}, "cannot be solved"),
        ("S.G", {}, "can be crossed without a move"),
        ("S~PG", {}, "posts and vanes need it"),
        ("BSB*G", {"flames": 1}, "fewer than the braziers"),
        ("SO~G", {"goal": "nowhere"}, "nowhere"),
        ("SO~G", {"hnits": "Shove"}, "unknown key"),
        ("SO~G", {"hints": "no.such_string"}, "no.such_string"),
    ],
)
def test_check_names_what_is_wrong_with_a_puzzle(picture, options, fault):
    found = [str(each) for each in story_faults(Library(pack({"yard": tmx(picture, **options)}).vfs))]
    assert [fault in each and "yard.tmx" in each for each in found] == [True] * bool(fault), found
