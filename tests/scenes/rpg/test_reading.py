"""The log, the speed of the text, and skipping what was read."""

import pytest

from game.scenes.rpg.request import Walk
from tests.screens.catalogue import choices, meet, story, tap


def read_on(player, lines):
    for _ in range(lines):
        player.wait(0.5)
        tap(player, "ui.next")


def said(player):
    return player.scene.sim.runner.line.text


def test_skipping_outlasts_a_reload_and_stops_at_the_first_new_line():
    player = meet(say="One.\nTwo.\nThree.\nFour.")
    assert not player.target("Skip read")
    read_on(player, 2)
    player.restart(Walk(story()))
    player.until(lambda: player.target("Skip read"))
    tap(player, "talk.skip").wait(3)
    assert said(player) == "Three."
    assert not player.target("Skip read")


def test_a_question_is_never_skipped_and_its_answer_is_logged():
    player = choices(["Left", "Right"])
    player.tap_target("Right")
    player.wait(1)
    assert player.target("Left") and not player.target("Skip read")
    assert [text for _, text in player.app.ui.said] == ["Which way?", "You chose: Right", "Which way?"]


def test_the_log_holds_the_talk_still_and_shows_what_went_before():
    player = meet(say="One.\nTwo.")
    read_on(player, 1)
    player.key("q")
    player.app.draw()
    assert "One." in player.host.announced[-1] and not player.target(player.text("ui.next"))
    player.key("escape")
    assert said(player) == "Two." and player.target(player.text("ui.next"))


@pytest.mark.parametrize(("speed", "speaking"), [("slow", True), ("normal", False), ("unheard of", False)])
def test_the_speed_is_the_players(speed, speaking):
    player = meet(say="word " * 10)
    player.services.profile.change(text_speed=speed)
    player.wait(1.2)
    assert player.scene.modes.dialogue.speaking == speaking
