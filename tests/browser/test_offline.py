"""The installable app. A server that goes away stands for a lost network."""

import shutil

import pytest

from game.content.packs import open_pack
from game.tools.bundle import build
from game.tools.bundle.archives import write_folder
from game.tools.serve import serving

KEPT = "navigator.serviceWorker.ready.then(() => true)"
FETCHED = "(names) => Promise.all(names.map(async (name) => (await fetch(name)).ok))"
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 50));
    return worker?.state;
}"""


@pytest.fixture(scope="module")
def next_version(tmp_path_factory):
    """A bundle whose title has a different button."""
    folder = tmp_path_factory.mktemp("next")
    strings = b"<plist><dict><key>title.jump</key><string>Leap</string></dict></plist>"
    write_folder(
        folder / "leap", {"data/strings/title.plist": strings, "data/game.plist": b"<plist><dict/></plist>"}
    )
    build(folder / "web", open_pack(folder / "leap"))
    return folder / "web"


def visit(tab, url):
    tab.url = url
    tab.open().page.evaluate(KEPT)
    return tab


def test_it_can_be_installed(open_game):
    tab = open_game(service_workers="allow")
    tab.page.evaluate(KEPT)
    errors = tab.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert tab.devtools.send("Page.getAppManifest")["manifest"]["startUrl"] == tab.url


def test_two_copies_on_one_origin_both_play_offline_after_one_visit(new_tab, bundle, next_version, tmp_path):
    shutil.copytree(bundle, tmp_path / "site")
    shutil.copytree(next_version, tmp_path / "site/beta")
    tab = new_tab(service_workers="allow")
    with serving(tmp_path / "site") as url:
        assert visit(tab, url + "beta/").target("Leap")
        assert visit(tab, url).target("Jump")
    tab.devtools.send("Network.clearBrowserCache")
    assert visit(tab, url + "beta/").target("Leap")
    tab.url = url
    assert tab.open("scene=jump", query="?from=home-screen").scene == "jump"
    music = [file.name for file in bundle.glob("music.*")]
    assert set(tab.page.evaluate(FETCHED, music)) == {True}


def test_an_update_is_whole_or_not_at_all_and_leaves_saves_alone(new_tab, bundle, next_version, tmp_path):
    site = shutil.copytree(bundle, tmp_path / "site")
    tab = new_tab(service_workers="allow")
    with serving(site) as url:
        visit(tab, url).tap_target("New Game")
        tab.until(lambda state: state["scene"] == "rpg")
        tab.go("")
        saves = tab.page.evaluate("({ ...localStorage })")
        [old_cache] = tab.page.evaluate("caches.keys()")

        shutil.rmtree(site)
        shutil.copytree(
            next_version, site, ignore=shutil.ignore_patterns("game.*"), copy_function=shutil.copy
        )
        assert tab.page.evaluate(UPDATE) == "redundant", "half an upload must not be kept"
        assert tab.open().target("Jump"), "the version that is whole plays"
        shutil.copy(next(next_version.glob("game.*")), site)
        assert tab.page.evaluate(UPDATE) == "installed"
    tab.devtools.send("Network.clearBrowserCache")
    tab.page.goto("about:blank")
    tab.wait(1)  # The new worker takes over once no page uses the old one.
    assert tab.open().target("Leap")
    assert old_cache not in tab.page.evaluate("caches.keys()")
    assert saves
    assert saves.items() <= tab.page.evaluate("({ ...localStorage })").items()


def test_it_plays_in_a_sandboxed_frame_on_another_origin(in_frame):
    tab, game = in_frame("scene=jump&seed=7")
    tab.press(200, 400, game.evaluate("lanternFerry.state().hold_ms"))
    game.wait_for_function("lanternFerry.state().score > 0")
    assert tab.problems == []
