import io
import json
import plistlib
from pathlib import Path

import pygame
import pytest

from game.campaign.store import MemoryStorage, StorageError
from game.content.library import Library
from game.content.packs import open_pack, own_pack
from game.core.replay import Replay
from game.files.mounts import Listed
from game.files.vfs import Vfs
from game.plugins import game_of, run_replay
from game.scenes.night.challenge import Challenge
from game.scenes.night.request import Night
from game.scenes.night.sim import camp
from game.scenes.night.tools import bot as night
from game.scenes.night.tools.check import faults
from game.tools.player import Player
from tests.scenes.night.night_runs import (
    ARMY,
    KEY,
    in_camp,
    library,
    logbook_in,
    playing,
    rules,
    run_at,
    storage_with,
    take_a_charm,
)

ROOT = Path(__file__).parents[3]
NOBODY = dict.fromkeys(ARMY, 0)


def tap(player, *keys, **fields):
    for key in keys:
        player.tap_target(player.text(key, **fields))
        player.wait(0.2)


def saved(player, seed=7):
    return logbook_in(player.host.storage).find(seed)


@pytest.mark.slow
def test_a_night_is_played_from_the_title_and_each_part_replays():
    player = Player(fps=10, draw_every=10_000)
    tap(player, "night.name", "night.new")
    night.set_out(player)
    for name in ("jump", "rpg", "rts"):
        player.until(lambda: player.scene.name == name)  # noqa: B023
        recorder = player.scene.recorder
        night.play_part(player)
        replay = Replay.from_json(recorder.to_json())
        assert replay.commands
        assert run_replay(replay, library()) == replay.digest
    (logged,) = logbook_in(player.host.storage).under_way
    assert (logged.run.nights, len(logged.run.charms)) == (1, 2)
    assert [key for key in player.host.storage.texts if "slot" in key] == []


def test_a_reload_in_camp_keeps_what_was_taken_and_offers_no_second_charm():
    player = in_camp()
    first, second, _ = player.scene.modes.stall.offers
    player = playing(storage=take_a_charm(player).host.storage)
    player.wait(0.2)
    assert player.state()["variables"][f"charm.{first.name}"] == 1
    assert player.target(player.text(second.about.text)) is None


def test_a_visitor_trades_with_the_run():
    seed = next(s for s in range(99) if "bao" not in camp.request(rules(), run_at("camp", 1, s)).visit.absent)
    player = take_a_charm(in_camp(1, seed=seed, oil=5, army={"wisp": 5}))
    tap(player, "visit.guest", name="Bao")
    player.until(lambda: player.target(player.text("night.say.bao_oil")))
    tap(player, "night.say.bao_oil")
    player.until(lambda: player.scene.modes.stall)
    tap(player, "visit.guest.scout")
    player.until(lambda: player.scene.modes.stall)
    tap(player, "visit.done")
    tap(player, "night.camp.begin")
    player.until(lambda: player.scene.name == "rts")
    assert saved(player, seed).run.oil == player.scene.request.plan.mission["oil"] == 30


def test_a_field_resumes_paused_and_cannot_be_restarted():
    player = playing(run_at("hold", 1, army=ARMY))
    player.wait(11)
    player = playing(storage=player.host.storage)
    assert player.state()["paused"]
    assert player.scene.match.tick >= 200
    assert player.target(player.text("pause.restart")) is None


def test_a_charm_pulses_in_its_tray_when_it_acts():
    player = playing(run_at("hold", army=ARMY, charms=("calling",)))
    tray = player.scene.hud.tray
    player.until(lambda: player.scene.match.side.aimed("swarm"))
    assert tray.glows == [0] and not player.scene.camera.stage.colliderect(tray.slots[0])
    tap(player, "field.force.pull")
    player.until(lambda: tray.glows[0] > 0, seconds=1)


@pytest.mark.slow
def test_losing_the_hearth_ends_the_run_at_once_and_its_card_is_shared():
    player = playing(run_at("hold", 4, army=NOBODY, depth=1))
    player.until(lambda: player.scene.match.won is False, seconds=90)
    player.frame()
    logbook = logbook_in(player.host.storage)
    assert (logbook.under_way, [each.run.part for each in logbook.history]) == ((), ["lost"])
    player.until(lambda: player.scene.sheet)
    tap(player, "field.continue")
    player.until(lambda: player.state().get("page") == "result")
    assert len(logbook_in(player.host.storage).history) == 1
    tap(player, "night.share", "night.picture")
    link = Challenge.read(game_of(player.services.library).route_request(player.host.shared[0]).run)
    assert (link.seed, link.leader, link.depth) == (7, "sky", 1)
    (png,) = player.host.files.values()
    assert pygame.image.load(io.BytesIO(png)).size == (1000, 524)


def test_a_link_leaves_the_run_under_way_alone():
    storage = storage_with(under_way := run_at("camp", 4))
    player = Player("scene=night&seed=8", storage=storage, draw_every=10_000)
    night.set_out(player)
    assert [each.run.seed for each in logbook_in(storage).under_way] == [8, 7]
    assert saved(player).run == under_way


def test_a_tab_stops_writing_once_another_has_taken_up_its_run():
    first = in_camp()
    second = playing(storage=first.host.storage)
    second.app.hide()
    theirs = saved(second)
    take_a_charm(first)
    first.app.hide()
    assert saved(first) == theirs
    assert first.text("night.unsaved.conflict") in first.host.announced


@pytest.mark.parametrize("text", ["{", "[]", json.dumps({"version": 2}), '{"version": 1, "history": 3}'])
def test_a_logbook_that_cannot_be_read_is_set_aside(text):
    storage = MemoryStorage()
    storage.write(KEY, text)
    night.set_out(Player(Night(3), storage=storage, draw_every=10_000))
    assert storage.read(f"{KEY}.unread") == text
    assert logbook_in(storage).find(3)


def test_a_run_that_the_data_no_longer_fits_is_not_offered():
    player = Player(Night(), storage=storage_with(run_at("camp", 2, charms=("gone",))))
    assert player.target(player.text("night.resume", night=3)) is None


def test_a_run_is_played_without_storage_and_says_so():
    class Denied(MemoryStorage):
        def read(self, key):
            raise StorageError("denied")

    player = Player(Night(3), storage=Denied(), draw_every=10_000)
    night.set_out(player)
    assert player.scene.name == "jump"
    assert player.text("night.unsaved.storage") in player.host.announced


@pytest.mark.parametrize("path", ["tests/released/packs/rebalanced", "starters/honey"])
def test_a_game_without_its_data_does_not_offer_it(path):
    pack = open_pack(ROOT / path)
    player = Player(Night(3), pack=pack)
    assert player.scene.name == "title"
    player.restart()
    assert not [target for target in player.targets() if "night" in target.label.lower()]
    assert list(faults(Library(pack.vfs))) == []


@pytest.mark.slow
def test_check_names_the_charm_whose_change_the_field_refuses():
    charm = {"echo": {"family": "force", "units": {"drum": {"helth": "x2"}}}}
    files = {"data/charms/mine.plist": plistlib.dumps(charm)}
    (fault,) = faults(Library(Vfs(Listed(files, files.__getitem__), *own_pack().vfs.mounts)))
    assert (fault.file, fault.place) == ("data/charms/mine.plist", "echo.units.drum.helth")


@pytest.mark.soak
def test_autoplay_plays_a_whole_run_with_a_reload_before_each_part():
    result = night.play_night(2, reload=True)
    assert result.nights >= 3
    assert result.won == (result.nights == 7)
    assert result.most_units > 150
