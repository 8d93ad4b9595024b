"""What `new --from` writes."""

import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from game.content.library import Library
from game.core.replay import Replay
from game.files.mounts import Folder, Listed
from game.files.vfs import Vfs
from game.plugins import run_replay
from game.tools.api import Player, open_game
from game.tools.autoplay.campaign import Playthrough, play_campaign
from game.tools.bundle.archives import read_folder
from game.tools.check import faults
from game.tools.new import write_game
from game.tools.reachable import reachable
from game.ui.font import Font
from tests.making.test_new import OURS


@pytest.fixture
def station(tmp_path):
    write_game(folder := tmp_path / "halcyon", "station")
    return folder


def test_blank_is_one_room_in_thirty_files_and_can_be_finished(tmp_path):
    write_game(folder := tmp_path / "room", "blank")
    files, pack = read_folder(folder), open_game(folder)
    assert {".gitignore", ".github/workflows/pages.yml"} < set(files)
    assert len(files) <= 30 and faults(pack) == []
    assert play_campaign(pack=pack).finished


@pytest.mark.slow
def test_station_is_trusted_and_is_finished_through_reloads_with_its_sites_files(station, monkeypatch):
    pack = open_game(station)
    assert faults(pack) == []
    kept, shown, render = reachable(pack), set(), Font.render
    assert {"sounds/turn.ogg", "sounds/online.ogg"} < kept, "only its Python names them"
    monkeypatch.setattr(
        Font, "render", lambda font, text, *rest, **more: shown.add(text) or render(font, text, *rest, **more)
    )
    own = [mount for mount in pack.vfs.mounts if isinstance(mount, Folder)]
    mounts = (
        Listed(kept & set(mount.names()), mount.read) if mount in own else mount for mount in pack.vfs.mounts
    )
    player = Player(fps=15, pack=replace(pack, vfs=Vfs(*mounts)), draw_every=15)
    player.services.library.on_fault = pytest.fail
    result = Playthrough(player, reload=True).play()
    assert (result.stuck, result.ending) == ("", "night")
    assert result.saves[-1].texts == {"callsign": "Vega"}
    assert result.saves[-1].custom["online"] == ["core", "dish", "garden"]
    assert {text for text in shown if OURS.search(text)} <= {"Made with Lantern Ferry"}


def test_its_minigame_is_played_by_keys_and_replayed(station):
    player = Player("scene=relay&seed=3", pack=(pack := open_game(station)), draw_every=30)
    for key in ("tab", "enter", "tab", "enter"):
        player.key(key)
    player.wait(0.1)
    replay = Replay.from_json(player.recording())
    assert len(replay.commands) == 2 and run_replay(replay, Library(pack.vfs)) == replay.digest


@pytest.mark.slow
def test_stations_own_tests_pass(station):
    subprocess.run([sys.executable, "-m", "pytest", "-q", station], check=True)


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_workflow_keeps_githubs_rules(station):
    subprocess.run(["actionlint", station / ".github/workflows/pages.yml"], check=True)
