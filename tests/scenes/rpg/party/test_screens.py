"""The shop and the party screen in the real scene, by pointer."""

import json
from dataclasses import replace

import pytest

from game.campaign.progress import Member
from game.core.replay import Replay
from game.plugins import run_replay
from game.scenes.rpg.request import Walk
from game.scenes.rpg.tools.bot import battle as bot
from game.tools.player import Player
from tests.scenes.rpg.battle.fights import party
from tests.scenes.rpg.small_story import pack, tmx

SIZES = pytest.mark.parametrize("size", [(390, 844), (667, 375)])


def in_shop(shop, progress, size=(390, 844)):
    player = Player(
        Walk(progress), size, pack=pack({"yard": tmx(a={"trigger": "enter", "shop": shop})}), draw_every=6
    )
    player.until(lambda: player.scene.mode)
    return player


def on_party_screen(progress, size=(390, 844)):
    player = Player(Walk(progress), size, pack=pack({"yard": tmx()}), draw_every=6)
    player.wait(0.1)
    tap(player, player.text("rpg.bag"))
    return player


def tap(player, *labels):
    for label in labels:
        player.tap_target(label)
        player.wait(0.1)


@SIZES
def test_the_bot_buys_and_wears_gear_and_the_replay_agrees(size):
    player = in_shop("market", party("sky", "orla", money=145), size)
    bot.shop(player)
    after = player.scene.sim.saved()
    assert [member.equipment for member in after.party] == [{"tool": "brass_pole"}, {"tool": "iron_hammer"}]
    assert (after.money, after.bag, player.scene.mode) == (5, {"tea": 1}, None)
    recording = player.recording()
    assert run_replay(Replay.from_json(recording), player.services.library) == json.loads(recording)["digest"]


def test_what_cannot_be_afforded_cannot_be_tapped():
    player = in_shop("landing", party("sky", money=12))
    tap(player, "River Tea", "Buy one")
    assert player.target("Buy one") is None
    assert player.scene.sim.saved().bag == {"tea": 1}


def test_selling_lists_no_keepsakes():
    player = in_shop("landing", party("sky", bag={"letter": 1, "oil": 1}))
    tap(player, "Sell")
    assert player.target("Letter") is None
    tap(player, "Lamp Oil", "Sell one", "Back")
    assert (player.scene.sim.saved().money, player.target("Lamp Oil")) == (8, None)


@SIZES
def test_the_bot_wears_what_it_finds_in_the_bag(size):
    player = on_party_screen(
        party("sky", "wick", "tam", bag={"letter": 1, "oak_drum": 1, "silk_kite": 1}), size
    )
    bot.outfit(player)
    after = player.scene.sim.saved()
    assert (after.party[2].equipment, after.bag) == ({"tool": "oak_drum"}, {"letter": 1, "silk_kite": 1})


def test_a_slot_puts_gear_on_and_takes_it_off():
    player = on_party_screen(party("sky", bag={"reed_coat": 1}))
    tap(player, "Coat", "Reed Coat")
    assert player.scene.sim.saved().party[0].equipment == {"coat": "reed_coat"}
    tap(player, "Reed Coat", "Take off")
    assert player.scene.sim.saved().bag == {"reed_coat": 1}


def test_tea_is_offered_only_to_the_hurt():
    player = on_party_screen(replace(party(bag={"tea": 1}), party=(Member("sky"), Member("orla", hurt=35))))
    tap(player, "Bag", "River Tea")
    assert player.target("Sky") is None
    tap(player, "Orla")
    assert player.scene.sim.saved().party[1].hurt == 5


def test_another_can_walk_in_front_and_escape_goes_back_a_page_at_a_time():
    player = on_party_screen(party("sky", "wick", "orla"))
    tap(player, "Orla", "Walk in front", "Charm")
    assert [member.id for member in player.scene.sim.saved().party] == ["orla", "sky", "wick"]
    player.key("escape")
    assert player.target("Charm")
    player.key("escape")
    player.wait(0.1)
    assert (player.scene.mode, player.state()["paused"]) == (None, False)
