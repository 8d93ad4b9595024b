"""The starters and docs/modding.md, from `new` to a site, with a wheel installed outside the checkout."""

import json
import os
import re
import subprocess
import sys
import time
import venv
import zlib

import pytest

from game.tools.bench.rig import install_bots
from game.tools.bundle.archives import read_folder, read_zip
from game.tools.serve import serving
from tests.making.guide import follow, replace_in

pytestmark = pytest.mark.slow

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
# In the page's interpreter and from the site's files, on a clock of its own. It leaves its last walk saved.
LET_THE_BOT_PLAY = """
import json, pathlib
# This site has no Long Night for these tools to import.
pathlib.Path("game/scenes/night/tools/__init__.py").write_text("register_tools = id")
from game.tools.autoplay.campaign import play_campaign
result = play_campaign(pack=app.director.pack)
if result.finished:
    app.director.services.saves.claim(1)
    last_walk = next(save for save in result.saves if "hollow" in save.place.map and not save.itinerary)
    app.director.services.saves.write(1, last_walk)
json.dumps([result.stuck, result.ending])
"""


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.fixture(scope="module")
def maker(pytestconfig, tmp_path_factory):
    folder = tmp_path_factory.mktemp("maker")
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, pytestconfig.rootpath)
    venv.create(folder / "env")
    scripts, wheel = folder / "env" / ("Scripts" if os.name == "nt" else "bin"), next(folder.glob("*.whl"))
    run(sys.executable, "-m", "pip", "--python", scripts / "python", "install", "--no-compile", wheel)

    def command(arguments):
        if arguments[0] != "play":  # It would wait for its window to be closed.
            run(scripts / "lantern-ferry", *arguments, cwd=folder, env={**os.environ, "PYTHONPATH": ""})

    return folder, command


@pytest.fixture(scope="module")
def site(maker):
    folder, command = maker
    command(["new", "honey-hunt"])
    (folder / "honey-hunt/LICENSE.txt").write_text("The bees keep all rights.")
    replace_in(folder / "honey-hunt/data/game.plist", "A game by you.", "A game by Robin.")
    command(["build", "--pack", "honey-hunt", "--out", "honey-site"])
    return folder / "honey-site"


def test_the_wheel_carries_station(maker):
    folder, command = maker
    command(["new", "halcyon", "--from", "station"])
    command(["check", "halcyon"])
    assert (folder / "halcyon/.gitignore").exists() and not list(folder.glob("halcyon/**/*.pyc"))


def test_the_guide_leads_to_a_site_that_plays_its_scene(maker, new_tab):
    follow(*maker)
    with serving(maker[0] / "site") as url:
        tab = new_tab(url=url).open()
        tab.tap_target("New Game")
        tab.tap_target("tailor")
        tab.until(lambda state: state.get("mode") == "question" or press_on(tab, state, "Next"))
        tab.page.locator("#typing").fill("Robin")
        tab.tap_target("OK")
        tab.until(lambda state: state["scene"] == "hunt" or press_on(tab, state, "Next", "At once"))
        tab.until(lambda state: state["scene"] == "rpg" or press_on(tab, state, "moth"))
        assert "helped" in tab.state()["flags"] and tab.problems == []


def press_on(tab, state, *labels):
    targets = {target["label"]: target for target in state["targets"]}
    if label := next((label for label in labels if label in targets), None):
        box = targets[label]
        tab.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        tab.wait(0.6)


def test_the_site_is_small_and_is_only_that_game(site):
    files = read_folder(site)
    assert sum(map(len, files.values())) < 7_000_000
    page, [manifest] = files["index.html"].decode(), site.glob("manifest.*")
    assert "<title>Honey Hunt</title>" in page
    assert '<meta property="og:title" content="Honey Hunt">' in page
    assert json.loads(manifest.read_bytes())["name"] == "Honey Hunt"
    assert not re.search("Lantern|lanterns|wicks|river", page + manifest.read_text())
    notices = files["licences.txt"].decode()
    assert notices.startswith("Honey Hunt")
    assert all(text in notices for text in ("A game by Robin", "The bees keep all rights", "pygame-ce"))

    parts = (files[name] for name in files if name.startswith(("game.", "rest.", "editions")))
    names = [name for part in parts for name in read_zip(zlib.decompress(part))]
    ours = r"assets/assets/(maps/|editions/|data/(scripts|game\.|strings/story)|images/(logo|ferry|faces))"
    assert [name for name in names if re.match(ours, name)] == []
    assert len(list(site.glob("music.*"))) == 2


def test_it_plays_to_an_ending_and_keeps_its_own_saves(site, new_tab):
    with serving(site) as url:
        tab = new_tab(url=url).open()
        assert tab.target("Packs") is None
        tab.page.evaluate("ferryBridge.fetchLateNow('rest')")
        install_bots(tab)
        assert json.loads(tab.in_app(LET_THE_BOT_PLAY)) == ["", "picnic"]

        tab.go("").tap_target("Continue")
        tab.until(
            lambda state: state.get("ending") or press_on(tab, state, "Run to the fair", "Next", "bear"),
            seconds=90,
        )
        tab.page.locator("#announcements", has_text="First prize").wait_for(state="attached")
        assert all(key.startswith("honey-hunt") for key in tab.page.evaluate("Object.keys(localStorage)"))
        assert tab.problems == []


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


@pytest.mark.soak
def test_it_can_be_played_from_start_to_end_by_touch_alone(site, new_tab):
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
