"""The starter game as a site of its own."""

import json
import re
import zlib
from pathlib import Path

import pytest

import game
from game.__main__ import main
from game.tools.bundle.archives import read_folder, read_zip
from game.tools.serve import serving

pytestmark = pytest.mark.slow

BOT_FILES = re.compile(r"host/headless|tools/(errors|player|autoplay/(?!__init__))")
# In the page's interpreter and from the site's files, on a clock of its own. It leaves its last walk saved.
LET_THE_BOT_PLAY = """
import json, pathlib, sys
for name, text in json.loads({sources!r}).items():
    path = pathlib.Path("game", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
sys.path_importer_cache.clear()
from game.tools.autoplay.campaign import play_campaign
result = play_campaign(pack=app.director.pack)
if result.finished:
    app.director.services.saves.claim(1)
    last_walk = next(save for save in result.saves if "hollow" in save.place.map and not save.itinerary)
    app.director.services.saves.write(1, last_walk)
json.dumps([result.stuck, result.ending])
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    assert main(["new", str(folder / "honey-run")]) == 0
    (folder / "honey-run/LICENSE.txt").write_text("The bees keep all rights.")
    assert main(["build", "--pack", str(folder / "honey-run"), "--out", str(folder / "web")]) == 0
    return folder / "web"


def press_on(tab, state):
    targets = {target["label"]: target for target in state["targets"]}
    if label := next((label for label in ("Run to the fair", "Next", "bear") if label in targets), None):
        box = targets[label]
        tab.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        tab.wait(0.6)


def test_the_site_is_small_and_is_only_that_game(site):
    files = read_folder(site)
    assert sum(map(len, files.values())) < 7_000_000
    page, [manifest] = files["index.html"].decode(), site.glob("manifest.*")
    assert "<title>Honey Run</title>" in page
    assert '<meta property="og:title" content="Honey Run">' in page
    assert json.loads(manifest.read_bytes())["name"] == "Honey Run"
    assert not re.search("Lantern|lanterns|wicks|river", page + manifest.read_text())
    notices = files["licences.txt"].decode()
    assert notices.startswith("Honey Run")
    assert all(text in notices for text in ("A game by you", "The bees keep all rights", "pygame-ce"))

    parts = (files[name] for name in files if name.startswith(("game.", "rest.", "editions")))
    names = [name for part in parts for name in read_zip(zlib.decompress(part))]
    ours = r"assets/assets/(maps/|editions/|data/(scripts|game\.|strings/story)|images/(logo|ferry|faces))"
    assert [name for name in names if re.match(ours, name)] == []
    assert len(list(site.glob("music.*"))) == 2


def test_it_plays_to_an_ending_and_keeps_its_own_saves(site, new_tab):
    code = read_folder(Path(game.__file__).parent, "*.py")
    sources = json.dumps({name: text.decode() for name, text in code.items() if BOT_FILES.match(name)})
    with serving(site) as url:
        tab = new_tab(url=url).open()
        assert tab.target("Packs") is None
        tab.page.evaluate("ferryBridge.fetchLateNow('rest')")
        assert json.loads(tab.in_app(LET_THE_BOT_PLAY.format(sources=sources))) == ["", "picnic"]

        tab.go("").tap_target("Continue")
        tab.until(lambda state: state.get("ending") or press_on(tab, state), seconds=90)
        tab.page.locator("#announcements", has_text="First prize").wait_for(state="attached")
        assert all(key.startswith("honey-run") for key in tab.page.evaluate("Object.keys(localStorage)"))
        assert tab.problems == []
