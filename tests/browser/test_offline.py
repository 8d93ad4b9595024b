"""The installable app. A server that goes away stands for a lost network."""

import plistlib
import shutil

import pytest

from game.content.packs import open_pack
from game.tools.bundle import build
from game.tools.bundle.archives import write_folder
from game.tools.serve import serving
from tests.browser.test_languages import KEPT as PART_KEPT
from tests.browser.test_languages import words

ADDRESS = "https://example.org/leap"
KEPT = "navigator.serviceWorker.ready.then(() => true)"
FETCHED = "(names) => Promise.all(names.map(async (name) => (await fetch(name)).ok))"
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
        await new Promise((resolve) => setTimeout(resolve, 50));
    return worker.state;
}"""
COPIES = "caches.keys()"


@pytest.fixture(scope="module")
def next_version(tmp_path_factory):
    """A bundle whose title has a different button."""
    folder = tmp_path_factory.mktemp("next")
    strings = b"<plist><dict><key>settings.title</key><string>Leap</string></dict></plist>"
    manifest = plistlib.dumps({"page": {"address": ADDRESS}})
    japanese = 'msgctxt "title.new_game"\nmsgid "New Game"\nmsgstr "はじめ"\n'.encode()
    write_folder(
        folder / "leap",
        {"data/strings/title.plist": strings, "data/game.plist": manifest, "languages/ja.po": japanese},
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
        assert visit(tab, url).target("Settings")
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
        assert tab.open().target("Settings"), "the version that is whole plays"
        shutil.copy(next(next_version.glob("game.*")), site)
        assert tab.page.evaluate(UPDATE) == "activated"
        assert old_cache in tab.page.evaluate(COPIES), "the page that is open still needs its files"
    tab.devtools.send("Network.clearBrowserCache")
    tab.page.reload()
    assert tab.started().target("Leap"), "in the same tab, and offline"
    tab.until(lambda _: old_cache not in tab.page.evaluate(COPIES))
    assert saves
    assert saves.items() <= tab.page.evaluate("({ ...localStorage })").items()


def test_an_update_that_lacks_the_players_language_falls_back_to_the_kept_version(
    new_tab, bundle, next_version, tmp_path
):
    site = shutil.copytree(bundle, tmp_path / "site")
    tab = new_tab(locale="ja-JP", service_workers="allow")
    with serving(site) as url:
        visit(tab, url).page.evaluate(PART_KEPT, "languages-ja")
        shutil.rmtree(site)
        shutil.copytree(
            next_version, site, ignore=shutil.ignore_patterns("languages-ja.*"), copy_function=shutil.copy
        )
        assert tab.open().target(words("ja")("title.new_game"))


def test_a_language_that_never_loaded_is_not_waited_for_at_the_next_start(new_tab, bundle):
    tab = new_tab(service_workers="allow")
    with serving(bundle) as url:
        visit(tab, url)
    for label in ("Settings", "Language", "日本語"):
        tab.tap_target(label)
    tab.page.wait_for_selector("#waiting[open]")
    assert tab.open().target("New Game") and tab.page.is_hidden("#waiting")


def test_uploads_in_a_frame_leave_no_copies_and_share_the_games_address(
    new_tab, bundle, next_version, tmp_path
):
    shutil.copytree(bundle, tmp_path / "html/1041")
    shutil.copytree(next_version, tmp_path / "html/1042-77")
    frame = '<iframe src="html/1042-77/index.html" width="390" height="700"></iframe>'
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}')
    tab = new_tab(service_workers="allow")
    with serving(tmp_path) as url:
        assert visit(tab, url + "html/1041/").page.evaluate(COPIES)
        tab.page.goto(url)
        game = tab.page.frames[1]
        game.wait_for_selector("html[data-scene]", state="attached")
        game.evaluate("""async () => {
            for (let tries = 0; tries < 100 && (await caches.keys()).length; tries++)
                await new Promise((resolve) => setTimeout(resolve, 100));
        }""")
        assert game.evaluate(COPIES) == []
        assert game.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)") == 0
        game.evaluate("() => { navigator.share = async ({ url }) => { window.sharedLink = url; }; }")
        game.evaluate("ferryBridge.share('Beat 12', 'scene=jump&seed=7')")
        assert game.wait_for_function("window.sharedLink").json_value() == f"{ADDRESS}#scene=jump&seed=7"


def test_it_plays_in_a_sandboxed_frame_on_another_origin(in_frame):
    tab, game = in_frame("scene=jump&seed=7")
    tab.press(200, 400, game.evaluate("lanternFerry.state().hold_ms"))
    game.wait_for_function("lanternFerry.state().score > 0")
    assert tab.problems == []
