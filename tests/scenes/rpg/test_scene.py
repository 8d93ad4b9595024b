import json
from dataclasses import replace

import pygame
import pytest

from game.content.library import Library
from game.core.geometry import Point
from game.core.replay import Replay
from game.plugins import run_replay
from game.scenes.rpg.request import Walk
from game.scenes.rpg.sim.actor import Actor
from game.scenes.rpg.tools.bot import village
from game.scenes.rpg.view.silhouette import show_if_hidden
from game.scenes.rpg.view.sprites import step_shown
from game.scenes.rpg.view.street_lamps import lamp_cells
from game.tools.player import Player
from tests.scenes.rpg.small_story import pack, task, tmx, world_of

LONG = ("#" * 40, "#.@.a.#" + "." * 30 + "b.#", "#" + "." * 38 + "#", "#" * 40)


def playing(small, request=None, **options):
    player = Player(request or Walk(), pack=small, draw_every=options.pop("draw_every", 10), **options)
    player.wait(0.1)
    return player


def on_screen(player, x, y):
    return player.scene.explore.view.to_screen(Point(x, y))


def settle(player):
    player.until(lambda: player.state()["mode"] == "standing")
    return player.state()["leader"]


@pytest.mark.parametrize("ms", [70, 450], ids=["quick", "slow"])
def test_a_tap_walks_to_where_it_fell(ms):
    player = playing(pack({"yard": tmx()}))
    player.press(*on_screen(player, 6.5, 4.5), ms)
    player.wait(0.1)
    assert settle(player) == [6.5 * 48, 4.5 * 48]


def test_holding_steers_past_the_edge_of_the_screen_and_letting_go_stops():
    player = playing(pack({"yard": tmx(["@" + "." * 39])}))
    player.press(380, on_screen(player, 0, 0.5).y, 4000)
    assert settle(player)[0] == pytest.approx(16.5 * 48, abs=24)


def test_keys_walk_and_talk():
    player = playing(pack({"yard": tmx(a={"character": "pip", "say": "Hello"})}))
    player.key("right", 1500)
    player.key("space")
    assert player.state()["mode"] == "dialogue"


def test_a_key_held_through_a_door_walks_on_beyond_it():
    player = playing(pack({"yard": tmx(["@a"], a={"door": "shed start"}), "shed": tmx(["@...."])}))
    player.key("right", 2000)
    assert (player.state()["map"], settle(player)[0] > 4 * 48) == ("shed", True)


def test_a_long_frame_does_not_tunnel_through_a_wall():
    player = playing(pack({"yard": tmx(["@.#...."])}), fps=0.5)
    player.key("right", 6000)
    assert 48 < player.state()["leader"][0] < 2 * 48


def test_the_press_that_starts_a_talk_does_not_hurry_its_first_line():
    player = playing(pack({"yard": tmx(["@a"], a={"character": "pip", "say": "Words " * 20})}))
    player.press(*player.target("a").rect.center, 200)
    assert player.scene.modes.dialogue.speaking
    player.tap(100, 100)
    assert not player.scene.modes.dialogue.speaking


def test_the_pointer_and_the_hint_both_lead_to_a_goal_out_of_view():
    quests = [{"title": "Far", "steps": [task("yard", "b", "yard.b")]}]
    player = playing(pack({"yard": tmx(LONG, b={"chest": "tea"})}, {}, quests))
    assert player.target("Lead the way").rect.right > 370
    player.tap_target("Go to b")
    assert "It is on yard" in player.host.announced[-1]
    player.tap_target("Lead the way")
    player.until(lambda: player.state()["bag"] == {"tea": 1})
    player.wait(1)
    assert (player.state()["objective"], player.target("Lead the way")) == ("", None)


def test_assist_switched_on_during_a_walk_reaches_the_next_fight():
    player = playing(pack({"yard": tmx(["@a"], a={"character": "smudge", "battle": "landing_first"})}))
    player.services.profile.change(assist=True)
    player.tap_target("a")
    player.until(lambda: player.scene.mode)
    assert player.scene.mode.battle.assist


def test_a_leader_behind_a_roof_shows_through_it():
    player = playing(pack({"yard": tmx()}))
    sprites, screen = player.scene.explore.view.sprites, pygame.Surface((400, 400))
    sprite = sprites.of(player.scene.sim.loaded_map.leader)

    def changes(*drawn):
        screen.fill("black")
        screen.blits(drawn)
        before = pygame.image.tobytes(screen, "RGB")
        show_if_hidden(screen, sprite, (0, 0))
        return pygame.image.tobytes(screen, "RGB") != before

    assert changes()
    assert not changes((sprite.picture, sprite.rect))


def test_a_door_snaps_the_camera():
    player = playing(pack({"yard": tmx(LONG, a={"door": "yard on_b"})}))
    player.tap_target("a")
    player.until(lambda: player.state()["leader"][0] > 1000)
    assert 0 < on_screen(player, 37.5, 1.5).x < 390


def test_a_foreign_map_of_small_tiles_needs_no_spawn_and_is_never_saved():
    small = pack(
        {"yard": tmx(), "wild": tmx(["#####", "#...#", "#...#", "#####"], 16, {"ambient": "forest"})}
    )
    player = playing(small, Walk(map="maps/wild.tmx"), draw_every=1)
    player.tap(*on_screen(player, 3.5, 2.5))
    assert settle(player) == [3.5 * 16, 2.5 * 16]
    player.tap_target("Pause")
    assert not any(slot.text for slot in player.services.saves.slots())


def test_frames_play_in_order_while_walking_and_idle_shows_the_middle_one():
    sheet, actor, shown = (
        Library(pack({"yard": tmx()}).vfs).cast.walk_sheet("sky"),
        Actor("sky", Point(0, 0)),
        [],
    )
    for tick in range(1, 24):
        actor.go(Point(tick, 0))
        shown.append(step_shown(sheet, actor, 0.1))
    actor.go(actor.position)
    assert "".join(map(str, shown)) == "00000111122222111100000"
    assert step_shown(sheet, actor, 0) == 1
    sheet.walk = replace(sheet.walk, restore_original_frame=False)
    assert step_shown(sheet, actor, 0) == 0


def test_the_lesson_is_for_a_new_story_only():
    small = pack({"yard": tmx()})
    new = playing(small)
    resumed = playing(small, Walk(new.scene.sim.saved()))
    assert brightness(new) != brightness(resumed)
    for player in (new, resumed):
        player.key("right", 200)
    assert brightness(new) == brightness(resumed)


def brightness(player):
    player.app.draw()
    return sum(pygame.transform.average_color(player.host.screen())[:3])


def test_an_npc_brings_the_dawn_gradually_and_a_reload_keeps_it():
    people = {"a": {"script": "dawn"}, "b": {"ambient": "#f0d0c0", "if": "dawn"}}
    small = pack({"yard": tmx(properties={"ambient": "#404080"}, **people)}, {"dawn": ["set dawn"]})
    player = playing(small)
    night = brightness(player)
    player.tap_target("a")
    player.until(lambda: player.state()["flags"])
    player.wait(1)
    halfway = brightness(player)
    player.wait(1.1)
    assert night < halfway < brightness(player)
    assert brightness(playing(small, Walk(player.scene.sim.saved()))) > halfway


def test_a_won_field_is_brighter_and_has_a_lamp_for_each_survivor():
    rows = ["." * 14] * 3 + ["@" + "." * 13] + ["." * 14] * 3
    small = pack({"yard": tmx(rows, properties={"ambient": "#404080"})}, fields={"yard": "herd"})
    sim = world_of(small)

    def after(survivors):
        return brightness(playing(small, Walk(replace(sim.saved(), survivors=survivors))))

    assert after({}) < after({"herd": 0}) < after({"herd": 4})
    lamps = lamp_cells(sim.loaded_map.area, 4, lambda cell: cell.y == 1)
    assert (len(set(lamps)), [cell for cell in lamps if cell.y == 1]) == (4, [])


@pytest.mark.parametrize(("size", "clumsiness"), [((390, 844), 0), ((844, 390), 1)])
def test_the_bot_plays_a_whole_village_by_pointer_and_its_replay_holds(size, clumsiness):
    maps = {
        "yard": tmx(
            LONG,
            a={"character": "tallow", "shop": "landing"},
            b={"character": "smudge", "battle": "landing_first", "script": "onward"},
        ),
        "shed": tmx(
            a={"chest": "tea"},
            b={"character": "pip", "script": "ask"},
            d={"character": "dobb", "script": "go"},
        ),
    }
    ask = {"choose": "pip: Help?", "options": [{"text": "Yes", "then": ["set helped"]}, {"text": "No"}]}
    scripts = {"onward": ["warp shed start"], "ask": [ask], "go": ["set gone", "ending"]}
    quests = [
        {"title": "Main", "steps": [task("yard", "b", "yard.b"), task("shed", "d", "gone")]},
        {"title": "Errand", "optional": True, "if": "yard.b", "steps": [task("shed", "b", "helped")]},
    ]
    small = pack(maps, scripts, quests, money=100)
    player = playing(small, size=size, clumsiness=clumsiness, fps=15, draw_every=60)
    scene = player.scene
    village.play(player)
    progress = scene.exit.progress
    assert progress.flags == {"yard.b", "shed.a", "helped", "gone"}
    assert progress.party[0].equipment
    recording = scene.recorder.to_json()
    assert run_replay(Replay.from_json(recording), Library(small.vfs)) == json.loads(recording)["digest"]
