import json
import plistlib

import pytest

from game.app.probe import PageProbe
from game.campaign.profile import Profile
from game.campaign.store import MemoryStorage
from game.content.library import Library
from game.content.packs import own_pack
from game.core.geometry import Point
from game.files import mounts
from game.files.vfs import Vfs
from game.scenes.jump.bests import Best
from game.scenes.jump.play import LONGEST_REPLAY
from game.scenes.jump.request import Crossed, Jump
from game.scenes.jump.tools.bot import play
from game.scenes.jump.tools.check import faults
from game.tools.player import Player
from game.ui.input import Away, Key, Pointer

PATH = "data/crossings.plist"
SPOT = Point(150, 300)


def player_for(request, **options):
    return Player(request, **{"fps": 20, "draw_every": 10, **options})


def hop(player, error_ms=0):
    player.until(lambda: player.state()["status"] == "idle")
    player.press(*SPOT, player.state()["hold_ms"] + error_ms)


def settle(player):
    player.until(lambda: player.state()["status"] != "jump")


def lose(player):
    hop(player, 900)
    player.until(lambda: player.target("Jump again"))


def test_the_same_presses_land_alike_at_any_frame_rate_by_pointer_or_space_bar():
    digests = set()
    for fps, by_key in ((20, False), (60, False), (144, False), (20, True), (144, True)):
        player, time = player_for(Jump(crossing="marsh"), fps=fps, draw_every=1000), 103.0
        for held_ms in (641, 688, 703, 540, 690):
            for down, at in ((True, time), (False, time + held_ms)):
                player.host.post(
                    Key("space", down, at) if by_key else Pointer("down" if down else "up", SPOT, at)
                )
            time += 1500
        player.until(lambda player=player: player.scene.run.tick >= 470)
        run = player.scene.run
        digests.add((run.current.index, run.tally.score, run.standing_at(500), bytes(run.leaps.packed)))
    ((stones, *_),) = digests
    assert stones == 5


@pytest.mark.parametrize(
    "interruption", [Pointer("cancel", SPOT, 300), Away(False, 300), Key("escape", True, 300)]
)
def test_an_interrupted_press_does_not_jump(interruption):
    player = player_for(Jump(seed=7))
    player.host.post(Pointer("down", SPOT, 0), interruption, Pointer("up", SPOT, 600))
    player.wait(0.1)
    assert player.state()["status"] == "pressed"
    player.wait(0.6)
    assert player.state()["status"] == "idle" and not player.scene.run.leaps


def test_a_press_begun_in_the_air_is_not_a_charge():
    player = player_for(Jump(seed=7))
    hop(player)
    player.press(*SPOT, 1200)
    assert (player.state()["status"], len(player.scene.run.leaps)) == ("idle", 1)


def test_a_miss_is_measured_and_a_retry_is_offered_within_a_second():
    player = player_for(Jump(seed=7))
    hop(player)
    hop(player, 300)
    settle(player)
    fell = player.seconds
    player.until(lambda: player.target("Jump again"))
    assert "Held 0.30 s too long" in player.host.announced[-1]
    player.tap_target("Jump again")
    assert player.seconds - fell < 1
    assert (player.state()["status"], player.state()["score"]) == ("idle", 0)
    assert player.scene.run.course.seed != 7
    assert player.scene.services.profile.best("jump.endless") == 2


def test_the_daily_river_comes_from_the_date_and_keeps_its_own_best():
    player = player_for(Jump(seed=7))
    player.tap_target("Daily")
    hop(player)
    lose(player)
    player.tap_target("Jump again")
    assert player.scene.run.course.seed == player.host.date
    profile = player.scene.services.profile
    assert (Best(profile, player.host.date, False).score, Best(profile, 0, False).score) == (2, 0)


def test_each_days_best_takes_the_place_of_the_last():
    storage = MemoryStorage()
    profile = Profile(storage, "profile", pytest.fail)
    for date, score in ((20261231, 500), (20270101, 3), (20270102, 40)):
        best = Best(profile, date, assisted=False)
        assert best.score == 0
        best.record(score)
        best.record(score - 1)
        assert (best.score, Best(profile, date, assisted=True).score) == (score, 0)
    assert len(json.loads(storage.read("profile"))["bests"]) == 1


def test_a_shared_link_races_a_ghost_that_comes_back_to_start_level():
    player = player_for(Jump(seed=7))
    for error_ms in (0, 0, 60):
        hop(player, error_ms)
    lose(player)
    player.tap_target("Challenge")
    rival = player_for(player.host.shared[0])
    rival.until(lambda: rival.state()["ghost"] == player.state()["score"] == 7)
    hop(rival)
    assert rival.state()["ghost"] == 0
    for _ in range(2):
        hop(rival)
    lose(rival)
    assert "Ghost beaten!" in rival.host.announced[-1]


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        (Jump(run="1.AAAA"), "damaged"),
        (Jump(run="1." + "A" * 15_000), "too long"),
        (Jump(crossing="styx"), "'styx'"),
    ],
)
def test_a_bad_link_ends_at_the_title_with_a_message(request_, words):
    player = player_for(request_)
    player.wait(0.2)
    assert player.scene.name == "title"
    assert any(words in said for said in player.host.announced)


def test_a_recording_replays_to_the_same_digest():
    player = player_for(Jump(crossing="marsh"))
    for error_ms in (0, 400, 400, 400):
        hop(player, error_ms)
    player.until(lambda: player.target("Yes, please"))
    player.tap_target("Yes, please")
    assert json.loads(PageProbe(player.app).replay(player.recording())) == {
        "digest": player.scene.run.digest()
    }


def test_a_very_long_run_gives_up_its_replay_instead_of_growing():
    player = player_for(Jump(seed=7))
    player.host.post(
        *[Pointer(phase, SPOT, 0) for _ in range(LONGEST_REPLAY // 2) for phase in ("down", "cancel")]
    )
    player.frame()
    assert len(json.loads(player.recording())["commands"]) == LONGEST_REPLAY
    hop(player)
    settle(player)
    assert (player.recording(), player.state()["score"]) == ("null", 2)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["landing", "market", "marsh", "gorge", "source", "dawn"])
def test_a_steady_player_crosses_dry(name):
    player = player_for(Jump(crossing=name), fps=10, draw_every=20)
    scene = player.scene
    play(player)
    assert isinstance(scene.exit, Crossed) and scene.exit.falls == 0
    assert 0.3 < scene.exit.bonus <= 0.4 or (name, scene.exit.bonus) == ("dawn", 0)


def test_a_clumsy_player_is_offered_help_and_gets_across():
    player = player_for(Jump(crossing="source"), size=(844, 390), fps=10, draw_every=20, clumsiness=1)
    scene = player.scene
    play(player)
    assert scene.run.course.assisted and scene.exit.falls >= 3


def test_assist_switched_on_in_mid_crossing_helps_at_once():
    player = player_for(Jump(crossing="market"))
    hop(player)
    player.scene.services.profile.change(assist=True)
    hop(player)
    hop(player, 900)
    player.wait(2.5)
    assert (player.scene.run.tally.falls, player.state()["stones"]) == (1, 2)


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1280, 720), (120, 90)])
def test_the_window_can_change_under_the_result_card(size):
    player = player_for(Jump(seed=7), draw_every=3)
    lose(player)
    player.host.resize(size)
    player.wait(0.4)
    viewport = player.scene.viewport
    if min(size) >= 320:
        for _, rect in player.scene.targets():
            assert viewport.safe.contains(rect) and not rect.colliderect(viewport.pause_corner)
    player.key("space")
    assert player.state()["status"] == "idle"


def test_the_games_own_crossings_have_no_faults():
    assert list(faults(Library(own_pack().vfs))) == []


@pytest.mark.parametrize(
    ("stone", "complaint"),
    [
        ("crait right 5", "Did you mean 'crate'"),
        ("crate up 5", "side"),
        ("crate right", "gap"),
        ("crate right 12", "at most 9.2"),
        ("crate right 3.3 level=2", "at least 4.2"),
        ("crate right 6 level=3", "too steep"),
        ("crate right 6 sise=2", "Did you mean 'size'"),
        ("sinking_leaf right 6 checkpoint", "is a leaf"),
        ("crate right 6 hint=jump.hint.restt", "Did you mean 'jump.hint.rest'"),
    ],
)
def test_a_faulty_stone_is_named(stone, complaint):
    files = {PATH: plistlib.dumps({"ford": {"stones": ["pier", stone]}})}
    (fault,) = faults(Library(Vfs(mounts.memory(files), *own_pack().vfs.mounts)))
    assert str(fault).startswith(f"{PATH}, ford") and complaint in str(fault)


def test_a_beacon_that_is_no_character_is_named():
    files = {PATH: plistlib.dumps({"ford": {"beacon": "iris_lanturn", "stones": ["pier", "beacon left 6"]}})}
    (fault,) = faults(Library(Vfs(mounts.memory(files), *own_pack().vfs.mounts)))
    assert "iris_lanturn" in str(fault)
