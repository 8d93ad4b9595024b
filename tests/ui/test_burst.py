"""Runs of quick taps, in the real app."""

import pytest

from game.core.geometry import Point
from game.scenes.jump.request import Jump
from game.tools.player import Player
from game.ui.input import Key, Pointer
from tests.screens import catalogue


def mash(player, spot, taps, every=0.2):
    for _ in range(taps):
        player.tap(*spot)
        player.wait(every - 0.1)


def centre(player, key):
    return player.target(player.text(key)).rect.center


@pytest.mark.parametrize("every", [0.13, 0.3])
def test_tapping_through_a_line_buys_nothing_in_the_shop_behind_it(every):
    player = catalogue.meet(say="Hello.\nLook at these.", shop="landing")
    before = player.scene.sim.progress
    mash(player, (300, 720), 14, every)
    assert (player.state()["mode"], player.scene.sim.progress) == ("shop", before)
    assert player.target(player.text("party.sell"))


def test_a_slow_steady_tapper_is_given_one_tap_to_notice():
    player = catalogue.meet(say="Hello.\nLook.\nAt these.", shop="landing")
    while player.state()["mode"] != "shop":
        mash(player, (300, 720), 1, every=0.55)
    mash(player, (300, 720), 1)
    assert player.target(player.text("party.sell"))


def test_dialogue_takes_every_quick_tap_and_the_map_takes_none_of_the_spare_ones():
    player = catalogue.meet(say="\n".join(["A line that takes a good while to be spoken aloud."] * 3))
    stood = player.state()["leader"]
    mash(player, (200, 300), 5)
    assert player.state()["mode"] == "dialogue"
    mash(player, (200, 300), 1)
    assert player.state()["mode"] == "standing"
    mash(player, (200, 300), 6)
    assert player.state()["leader"] == stood
    player.wait(0.5)
    mash(player, (200, 470), 1)
    assert player.state()["leader"] != stood


@pytest.mark.parametrize("troop", ["landing_first", "landing_pair"])
def test_attack_tapped_without_pause_wins_the_fight_and_leaves_the_rewards_on_show(troop):
    player, battle = catalogue.fight(troop)
    spot = centre(player, "move.attack")
    mash(player, spot, 60)
    assert battle.phase == "won"
    assert player.target(player.text("battle.onward")).rect.collidepoint(spot[0], spot[1] - 8)


def test_taps_that_begin_on_a_disabled_button_work_it_once_it_is_enabled():
    player, battle = catalogue.fight("unlit", level=20)
    spot = centre(player, "move.guard")
    player.tap(*spot)
    player.wait(0.45)
    actor = battle.actor
    assert not player.target(player.text("move.guard"))
    mash(player, spot, 25)
    assert sum("guard" in each.statuses for each in battle.party if each is not actor) >= 2


def test_a_second_tap_elsewhere_is_taken_at_once():
    player = Player(Jump(), draw_every=99)
    player.tap(*centre(player, "pause.open"))
    player.tap(*centre(player, "pause.resume"))
    assert not player.state()["paused"]


def test_a_hold_is_never_a_stray_tap_and_keeps_its_whole_length():
    player = catalogue.SCREENS["jump_result"]()
    spot = centre(player, "jump.retry")
    player.tap(*spot)
    player.press(*spot, player.state()["hold_ms"])
    player.wait(1.5)
    assert player.state()["stones"] == 1


def test_enter_pressed_through_a_fight_leaves_the_rewards_on_show():
    player, battle = catalogue.fight("landing_first")
    for _ in range(50):
        player.host.post(Key("enter", True, player.host.time), Key("enter", False, player.host.time + 50))
        player.wait(0.2)
    assert player.state()["mode"] == "battle"
    assert battle.phase == "won"


@pytest.mark.parametrize(("ms", "slip"), [(450, 0), (70, 16), (900, 20)])
def test_dialogue_forgives_a_slow_or_slipping_tap(ms, slip):
    player = catalogue.meet(say="Hi.")
    player.wait(0.5)
    now, there = player.host.time, Point(200 + slip, 300)
    player.host.post(
        Pointer("down", Point(200, 300), now),
        Pointer("move", there, now + 30),
        Pointer("up", there, now + ms),
    )
    player.wait(1.2)
    assert player.state()["mode"] == "standing"
