"""docs/modding.md from `new` to `build`, with an installed wheel, and its site played to an ending."""

import os
import re
import subprocess
import sys
import time
import venv

import pytest

from game.tools.serve import serving
from tests.making.guide import follow

MOST_BYTES = 7_000_000
LONGEST_SECONDS = 900
ONWARD = (
    "Next",
    "Hop to it!",
    "Share it here",
    "Onward",
    "Continue",
    "Try with help",
    "Try again",
    "Lead the way",
)
PLAYS = ("Attack", "Buzz", "Goal", "Objective")


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.fixture(scope="module")
def site(pytestconfig, tmp_path_factory):
    folder = tmp_path_factory.mktemp("maker")
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, pytestconfig.rootpath)
    venv.create(folder / "env")
    scripts, wheel = folder / "env" / ("Scripts" if os.name == "nt" else "bin"), next(folder.glob("*.whl"))
    run(sys.executable, "-m", "pip", "--python", scripts / "python", "install", "--no-compile", wheel)

    def command(arguments):
        if arguments[0] != "play":  # It would wait for its window to be closed.
            run(scripts / "lantern-ferry", *arguments, cwd=folder, env={**os.environ, "PYTHONPATH": ""})

    follow(folder, command)
    return folder / "site"


def test_the_site_is_small_and_names_only_its_own_game(site):
    files = [file for file in site.rglob("*") if file.is_file()]
    assert sum(file.stat().st_size for file in files) < MOST_BYTES
    assert "<title>Honey Hunt</title>" in (site / "index.html").read_text(encoding="utf-8")
    for file in files:
        if file.suffix in (".html", ".webmanifest", ".json"):
            assert not re.search(r"(?i)(?<!made with )lantern ferry", file.read_text(encoding="utf-8")), file
    assert (site / "licences.txt").read_text(encoding="utf-8").index("A game by Robin.") < 200


def take_a_turn(tab, state):
    """Whatever the screen invites, as a player who reads nothing would."""
    labels = [target["label"] for target in state["targets"]]
    if label := next((label for label in ONWARD if label in labels), None):
        tap(tab, state, label)
    elif state.get("hold_ms"):
        tab.press(195, 500, state["hold_ms"])
    elif state.get("mode") == "standing" and state["objective"]:
        tap(tab, state, labels[0])
    elif label := next((label for label in PLAYS if label in labels), None):
        tap(tab, state, label)
        tab.wait(2 if label == "Goal" else 0)
    tab.wait(0.45)


def tap(tab, state, label):
    target = next(target for target in state["targets"] if target["label"] == label)
    tab.tap(target["x"] + target["width"] / 2, target["y"] + target["height"] / 2)


def test_a_browser_plays_it_to_an_ending(site, new_tab):
    with serving(site) as url:
        tab, scenes, deadline = new_tab(url=url).open(), [], time.monotonic() + LONGEST_SECONDS
        assert not tab.target("Packs")
        tab.tap_target("New Game")
        while not tab.target("Back to title"):
            state = tab.until(lambda state: state.get("mode") not in ("walking", "script"), 60)
            assert time.monotonic() < deadline, state
            scenes += [state["scene"]] * (scenes[-1:] != [state["scene"]])
            take_a_turn(tab, state)
        assert scenes[-5:] == ["rpg", "jump", "rts", "rpg", "title"] and tab.state()["ending"]
        assert tab.problems == []
