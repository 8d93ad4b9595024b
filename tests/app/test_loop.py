import asyncio
import json

import pytest

from game.__main__ import main
from game.app import run
from game.app.probe import PageProbe
from game.campaign.exits import Title
from game.content.packs import Pack, open_pack, own_pack
from game.core.geometry import Point
from game.core.rng import Rng
from game.files.mounts import memory
from game.files.vfs import Vfs
from game.host.headless import HeadlessHost
from game.scenes.jump.request import Jump
from game.scenes.rpg.request import Walk
from game.scenes.rts.request import Field
from game.tools.player import Player
from game.ui.input import Pointer, Quit

REQUESTS = [Walk(), Jump(seed=7), Field("hold", seed=3)]
SECONDS = 14


def touches():
    """Taps, long presses and drags in the open middle of the screen, at times that fit no frame rate."""
    rng, time = Rng(5), 100.0
    while time < SECONDS * 1000 - 1500:
        start = Point(rng.uniform(40, 350), rng.uniform(200, 600))
        end = Point(start.x + 60, start.y - 40) if rng.chance(0.2) else start
        length = rng.choice((61.7, 83.1, 97.9, 512.3))
        yield Pointer("down", start, time)
        yield Pointer("move", end, time + length / 2)
        yield Pointer("up", end, time + length)
        time += length + rng.uniform(50, 250)


def recording(request, fps):
    player = Player(request, fps=fps, draw_every=20)
    player.host.post(*touches())
    for _ in range(SECONDS * fps):
        player.frame()
    return json.loads(player.recording())


@pytest.mark.slow
@pytest.mark.parametrize("request_", REQUESTS, ids=lambda request: type(request).__name__)
def test_one_input_gives_one_digest_at_any_frame_rate_and_replays_to_it(request_, tmp_path, capsys):
    slow, usual, fast = (recording(request_, fps) for fps in (30, 60, 144))
    assert slow["commands"]
    assert slow == usual == fast
    (tmp_path / "run.json").write_text(json.dumps(slow))
    assert main(["replay", str(tmp_path / "run.json")]) == 0
    assert capsys.readouterr().out == slow["digest"] + "\n"


@pytest.mark.parametrize(("request_", "rests"), [(Title(), True), (Jump(seed=7), False)])
def test_a_game_that_only_waits_is_seldom_drawn_until_it_is_touched(request_, rests):
    player = Player(request_, fps=60, draw_every=10**6)

    def pictures_in_a_second():
        return sum((player.frame(), player.app.wants_picture())[1] for _ in range(60))

    assert pictures_in_a_second() == 60
    player.wait(45)
    assert pictures_in_a_second() == (2 if rests else 60)
    player.host.post(Pointer("move", Point(5, 5), player.host.now()))
    assert pictures_in_a_second() == 60
    player.app.hide()
    player.wait(2)
    assert (pictures_in_a_second() <= 2) is not rests  # The title has no pause.


def test_a_long_stall_is_not_caught_up_on():
    player = Player(Jump())
    player.host.time += 60_000
    player.frame()
    assert player.state()["tick"] == 6


def play(host, *arguments):
    host.post(Quit(500))
    return asyncio.run(run(host, *arguments))


def test_a_bad_route_opens_the_title_and_says_why():
    host = HeadlessHost(route="scene=rts&units=many")
    play(host)
    assert host.shown == "title"
    assert "units" in host.announced[-1]


def test_a_bad_asset_is_named_on_the_error_screen():
    host = HeadlessHost()
    play(host, Pack(Vfs(memory({"images/logo.png": b"\x89PNG"}), *own_pack().vfs.mounts), "", ""))
    assert host.error[0].startswith("images/logo.png")


def test_the_error_screen_offers_a_report_that_reproduces_the_fault(monkeypatch, tmp_path, capsys):
    simulation = type(Player(Jump()).scene.recorder.sim)
    obey = simulation.obey

    def faulty(sim, commands):
        if commands:
            raise ArithmeticError("the stone is too round")
        return obey(sim, commands)

    monkeypatch.setattr(simulation, "obey", faulty)
    host = HeadlessHost(route="scene=jump")
    host.post(Pointer("down", Point(200, 500), 200))
    assert play(host) is None
    (tmp_path / "report.json").write_text(host.error[1])
    assert main(["replay", str(tmp_path / "report.json")]) == 1
    assert "ArithmeticError: the stone is too round" in capsys.readouterr().err


def test_a_saved_file_reloads_in_the_running_game_and_a_broken_one_is_only_reported(tmp_path):
    strings = tmp_path / "data" / "strings" / "mine.plist"
    strings.parent.mkdir(parents=True)
    strings.write_text("<plist><dict/></plist>")
    player = Player(pack=open_pack(tmp_path))
    strings.write_text("<plist><dict><key>night.daily</key><string>Leap</string></dict></plist>")
    player.app.reload()
    strings.write_text("<plist><dict>")
    player.app.reload()
    assert player.target("Leap")
    assert "mine.plist" in player.app.ui.notices[-1]


def test_a_recording_taken_between_a_press_and_the_next_tick_replays_to_its_digest():
    player = Player(Jump(), fps=240)
    player.host.post(Pointer("down", Point(200, 500), 1))
    player.frame()
    played = json.loads(player.recording())
    assert played["commands"][-1][0] == played["ticks"]
    assert json.loads(PageProbe(player.app).replay(json.dumps(played))) == {"digest": played["digest"]}
