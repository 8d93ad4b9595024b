"""Scripts that ask for a number or for text."""

import pygame
import pytest

from game.content.library import Library
from game.core.replay import Replay
from game.host.desktop.events import type_with
from game.plugins import run_replay
from game.tools.api import Player, open_game
from game.tools.autoplay.campaign import play_campaign
from game.tools.check import faults
from game.tools.new import write_game

SCRIPT = """
friend:
    say: Who goes there?
    ask_text name Open Sesame
    say: Hello, {name}. How many?
    ask_number count_of -5 20 12
    if count_of = 12 and typed:name,open_sesame
        ending
"""


@pytest.fixture
def game(tmp_path):
    write_game(folder := tmp_path / "game", "blank")
    (folder / "data/scripts/room.script").write_text(SCRIPT)
    return folder


def read_on(player):
    while player.state()["mode"] != "question":
        player.wait(0.3)
        if player.target("Next"):
            player.tap_target("Next")
    player.wait(0.1)


@pytest.fixture
def player(game):
    player = Player(pack=open_game(game), draw_every=10)
    player.tap_target("New Game")
    player.until(lambda: player.target("friend"))
    player.tap_target("friend")
    read_on(player)
    return player


def test_autoplay_types_the_answers_that_the_script_gives(game):
    assert faults(open_game(game)) == [] and play_campaign(pack=open_game(game)).finished


@pytest.mark.parametrize("name", ["{money} <b>", "ui.ok", "{noun.coin}", "ゆき"])
def test_what_is_typed_stays_text_and_is_replayed_and_saved(player, game, name):
    player.type(f"  {name}\x07 ")
    read_on(player)
    assert f"Hello, {name}. How many?" in player.host.announced
    player.type("－３")
    player.wait(1)
    replay = Replay.from_json(player.recording())
    assert run_replay(replay, Library(open_game(game).vfs)) == replay.digest
    saved = player.services.saves.latest().save.progress
    assert (saved.texts, saved.variables) == ({"name": name}, {"count_of": -3})


def test_what_is_no_answer_leaves_the_question_open(player):
    player.type("   ")
    assert not player.target("OK")
    player.type("Ann")
    read_on(player)
    for typed in ("", "21", "1.5", "many"):
        player.type(typed)
        assert player.state()["mode"] == "question" and not player.target("OK")


def test_a_keyboard_types_and_a_pause_closes_the_field_but_keeps_its_text(player):
    typing, event = player.host.typing, pygame.event.Event
    assert type_with(event(pygame.TEXTINPUT, text="Zoë p"), typing)
    assert type_with(event(pygame.KEYDOWN, scancode=pygame.KSCAN_BACKSPACE), typing)
    assert not type_with(event(pygame.KEYDOWN, scancode=pygame.KSCAN_ESCAPE), typing)
    player.key("escape")
    player.wait(1)
    assert typing.field is None
    player.tap_target("Resume")
    player.until(lambda: player.target("OK"))
    player.tap_target("OK")
    player.wait(0.2)
    assert player.scene.sim.progress.texts == {"name": "Zoë"}


def test_a_gamepad_dials_a_reply(player):
    for button in ("up", "up", "right", "right", "left", "a"):
        player.key(f"pad_{button}")
    player.wait(0.2)
    assert player.scene.sim.progress.texts == {"name": "BA"}


def test_check_refuses_an_answer_out_of_range(game):
    (game / "data/scripts/room.script").write_text(SCRIPT.replace("20 12", "10 12"))
    assert "12 is not from -5 to 10" in str(faults(open_game(game))[0])
