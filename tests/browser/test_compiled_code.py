"""The hot modules as WebAssembly. tests/released runs the same replays interpreted."""

import inspect
import json
from pathlib import Path

import pytest

from game.__main__ import main
from game.scenes.rts.sim.commands import UseAbility
from game.tools.bench.rig import install_bots
from game.tools.browser.tab import Tab
from game.tools.bundle import build_if_stale, game_compile
from game.tools.bundle.archives import under
from game.tools.bundle.game_archive import game_files
from game.tools.bundle.hot_code import hot_paths
from game.tools.bundle.stdlib import module_name
from game.tools.errors import ToolError
from game.tools.serve import serving
from tests.tools.autoplay import pawing

REPLAYS = sorted((Path(__file__).parents[1] / "released").rglob("replays/*.json"))
BATTLE = "scene=rts&units=300&seed=1"
# A bot plays in the page's interpreter, by the pointer, and one frame in every half second is drawn.
PLAY = """
from contextlib import suppress
from game.scenes.rts.request import Field
from game.scenes.night.request import Night
from game.scenes.rts.tools import bot as field
from game.scenes.night.tools import bot as night
from game.tools.player import Player

class TimeIsUp(Exception): pass

def play_field(player, seconds):
    scene, end = player.scene, player.seconds + seconds
    def watch():
        if player.seconds > end:
            raise TimeIsUp
    player.on_frame = watch
    with suppress(TimeIsUp):
        field.play(player)
    player.on_frame = lambda: None
    return scene.recorder.to_json()

def play_mission(name, seconds):
    request = Field(name, story=True, party=("sky", "orla", "finch", "tam"))
    player = Player(request, fps=10, draw_every=5)
    recording = play_field(player, seconds)
    if player.scene.name == "rts" and (checkpoint := player.scene.checkpoint()):
        player.scene.resume(checkpoint)
        player.scene.camera.step_zoom(1, player.scene.camera.centre)
        player.wait(2)
    return recording

def play_nights(count, seconds):
    player, recordings = Player(Night(3), fps=10, draw_every=5), []
    night.set_out(player)
    while player.scene.name != "night" and len(recordings) < count:
        if player.scene.name == "rts":
            recordings.append(play_field(player, seconds))
        else:
            night.play_part(player)
    return recordings[-1]
"""
# Compiled views enforce their annotations, on paths that a bot's neat play never takes.
PAW_AT = """
def paw_at(request, seconds):
    player = Player(request, fps=10, draw_every=3)
    while player.scene.name == "rts" and player.seconds < seconds:
        paw(player)
    return player.host.error is None and player.seconds
"""
WHOLE = 3600
MISSIONS = ("herd", "hold", "escort", "capture", "boss")
PLAYS = [
    "play_mission('capture', 45)",
    "play_nights(1, 45)",
    *(
        pytest.param(play, marks=pytest.mark.soak)
        for play in (
            *(f"play_mission({name!r}, {WHOLE})" for name in MISSIONS),
            f"play_nights(7, {WHOLE})",
        )
    ),
]


@pytest.fixture(scope="module")
def tab(browser, tmp_path_factory):
    with serving(build_if_stale(tmp_path_factory.mktemp("compiled") / "web", game_code="compile")) as url:
        tab = Tab(browser, url).open(BATTLE)
        yield tab
        tab.close()


def test_every_hot_module_is_imported_as_webassembly(tab):
    for path in hot_paths(game_files()):
        file = tab.python(f"import importlib; importlib.import_module({module_name(path)!r}).__file__")
        assert file.endswith(".so")


def test_a_compiled_battle_is_drawn_and_replays_interpreted(tab, tmp_path):
    tab.go(BATTLE).until(lambda state: state["tick"] > 160)
    (tmp_path / "replay.json").write_text(json.dumps(tab.recording()))
    assert main(["replay", str(tmp_path / "replay.json")]) == 0
    assert tab.problems == []


@pytest.mark.parametrize("play", PLAYS)
def test_a_field_is_played_and_drawn_compiled_and_replays_interpreted(play, tab, tmp_path):
    tab.go("")
    install_bots(tab)
    recording = tab.python(PLAY + play)
    assert UseAbility.stored_as in {name for _, name, _ in json.loads(recording)["commands"]}
    (tmp_path / "replay.json").write_text(recording)
    assert main(["replay", str(tmp_path / "replay.json")]) == 0


@pytest.mark.parametrize(
    ("field", "seconds"),
    [
        ("'escort'", 30),
        ("units=60", 15),
        *(pytest.param(repr(name), 400, marks=pytest.mark.soak) for name in MISSIONS),
    ],
)
def test_random_taps_raise_nothing_compiled(field, seconds, tab):
    tab.go("")
    install_bots(tab)
    tab.python(PLAY + inspect.getsource(pawing) + PAW_AT)
    assert tab.python(f"paw_at(Field({field}, party=('sky', 'orla', 'finch', 'tam')), {seconds})") > 10


@pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.stem)
def test_compiled_code_gives_the_pinned_digest(path, tab):
    text = path.read_text()
    tab.go("")
    assert tab.page.evaluate("lanternFerry.replay", text) == {"digest": json.loads(text)["digest"]}


def test_a_warm_build_compiles_nothing_after_an_edit_elsewhere(tab, monkeypatch):
    archive = under("assets", game_files())
    archive["assets/game/app/app.py"] += b"# edited\n"
    monkeypatch.setattr(game_compile, "_build", lambda *_: pytest.fail("it compiled again"))
    assert "assets/game/scenes/rts/hot__mypyc.so" in game_compile.with_compiled_code(archive)


@pytest.mark.parametrize(
    "line", [b"WHOLE: int = 1 / 2", b"ratio = 1 // len(__name__[:0])"], ids=["types", "import"]
)
def test_code_that_fails_compiled_stops_the_build_with_the_reason(line):
    packages = ("game", "game/scenes", "game/scenes/rts", "game/scenes/rts/sim")
    archive = {f"assets/{package}/__init__.py": b"" for package in packages}
    archive["assets/game/scenes/rts/sim/broken.py"] = line
    with pytest.raises(ToolError, match=r"(?s)broken\.py.*--game-code interpret"):
        game_compile.with_compiled_code(archive)
