"""Fights in the real scene, by pointer and by key."""

import json
from itertools import combinations

import pytest

from game.core.replay import Replay
from game.plugins import run_replay
from game.scenes.rpg.request import Walk
from game.scenes.rpg.tools.bot import battle as bot
from game.tools.player import Player
from game.ui.viewport import TARGET
from tests.scenes.rpg.battle.fights import CATALOGUE, party
from tests.scenes.rpg.small_story import pack, tmx

EVERYONE = ("sky", "wick", "orla", "finch", "tam")
SUPPLIES = {item.id: 1 for item in CATALOGUE.items.values() if item.use}


def ambush(troop, progress, size=(390, 844), **options):
    small = pack({"yard": tmx(a={"trigger": "enter", "battle": troop})})
    player = Player(Walk(progress), size, pack=small, **{"draw_every": 12, **options})
    player.until(lambda: player.scene.mode)
    return player, player.scene.mode.battle


def my_turn(player, battle):
    player.until(lambda: battle.phase == "choosing")
    player.frame()


def labels(player):
    return [target.label for target in player.targets()]


def test_the_bot_wins_by_pointer_gains_levels_and_the_replay_agrees():
    player, battle = ambush("market_hard", party("sky", "wick", "orla", level=3, bag={"tea": 1}))
    bot.play(player)
    player.wait(0.2)
    after = player.scene.sim.saved()
    assert [member.level for member in after.party] == [5, 3, 5]
    assert (battle.losses, after.money, player.scene.mode) == (0, 96, None)
    recording = player.recording()
    assert run_replay(Replay.from_json(recording), player.services.library) == json.loads(recording)["digest"]


def test_the_boss_takes_the_pointer_bot_under_90_seconds():
    player, battle = ambush("unlit", party(*EVERYONE, level=11), (844, 390), draw_every=30)
    bot.play(player)
    assert battle.result.won
    assert player.seconds < 90
    assert [(each.hp, each.enemy.fate) for each in battle.enemies[:2]] == [(0, "escaped"), (0, "beaten")]


def test_a_clumsy_player_retries_takes_the_help_and_wins():
    player, battle = ambush("market_hard", party("sky", "orla"), clumsiness=1, draw_every=30)
    bot.play(player)
    assert (battle.result.won, battle.losses >= 2, battle.assist) == (True, True, True)


def test_a_tap_on_a_shadow_attacks_it():
    player, battle = ambush("landing_pair", party("sky", level=2))
    my_turn(player, battle)
    player.tap_target("Smudge")
    player.wait(0.5)
    assert [enemy.hp < enemy.stats.hp for enemy in battle.enemies] == [False, True]


def test_the_keyboard_alone_picks_a_skill_and_its_target():
    player, battle = ambush("landing_pair", party("sky", level=2))
    my_turn(player, battle)
    for key in ("3", "enter", "down", "enter"):
        player.key(key)
    player.wait(0.5)
    assert ["burn" in enemy.statuses for enemy in battle.enemies] == [False, True]


def test_escape_and_a_tap_on_the_sky_each_go_back_one_step():
    player, battle = ambush("landing_pair", party("sky", level=2))
    my_turn(player, battle)
    player.tap_target("Skill")
    player.tap_target("Flare")
    player.key("escape")
    assert "Mend" in labels(player)
    player.tap(200, 100)
    assert "Attack" in labels(player)
    assert not player.state()["paused"]


def test_fleeing_returns_to_the_map():
    player, battle = ambush("landing_first", party("sky"))
    my_turn(player, battle)
    player.tap_target("Flee")
    player.until(lambda: player.scene.mode is None, 1)
    assert not battle.result.won


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (667, 375), (1280, 720)])
def test_every_menu_fits_the_screen_with_large_targets_that_do_not_overlap(size):
    player, battle = ambush("gorge_hard", party(*EVERYONE, level=12, bag=SUPPLIES), size)
    my_turn(player, battle)
    safe = player.host.viewport().safe
    pages = 4 if size == (667, 375) else 3
    for label in ("Attack", "Back", "Skill", "Back", "Item", *["More"] * pages, "River Tea"):
        player.tap_target(label)
        player.app.draw()
        shadows = () if player.scene.mode.aiming else ("Knell", "Tatter", "Smudge")
        rects = [
            target.rect
            for target in player.targets()
            if target.label not in (*shadows, player.text("ui.list"))
        ]
        assert all(safe.contains(rect) and min(rect.size) >= TARGET for rect in rects)
        assert not any(one.colliderect(other) for one, other in combinations(rects, 2))


def test_turning_the_phone_keeps_the_open_list():
    player, battle = ambush("landing_pair", party("sky", level=2))
    my_turn(player, battle)
    player.tap_target("Skill")
    player.host.resize((844, 390))
    player.frame()
    assert player.target("Flare").rect.right > 390


def test_waiting_for_a_choice_renders_no_text_anew():
    player, battle = ambush("gorge_hard", party(*EVERYONE, level=9), draw_every=1)
    my_turn(player, battle)
    player.wait(0.5)
    rendered = player.app.ui.font.rendered
    player.wait(0.5)
    assert player.app.ui.font.rendered == rendered


def test_a_pack_with_nobody_to_fight_can_step_back():
    player, battle = ambush("landing_first", party("wick"))
    player.until(lambda: battle.phase == "lost")
    player.tap_target("Step back")
    player.until(lambda: player.scene.mode is None, 1)
    assert not battle.result.won
