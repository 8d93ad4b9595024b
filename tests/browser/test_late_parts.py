"""What arrives after the title, and what the game does until it has."""

import json
from pathlib import Path

import pytest

from game.tools.bundle.archives import read_folder
from game.tools.serve import serving
from tests.browser.test_packs import drop
from tests.content.samples import zipped

pytestmark = pytest.mark.slow

RELEASED = Path(__file__).resolve().parents[1] / "released"
FETCHED = "performance.getEntriesByType('resource').map((entry) => entry.name).join()"
IS_KEPT = "async (name) => Boolean(await caches.match(name))"


def test_a_scene_waits_for_the_rest_and_the_player_can_go_back_or_wait_on(new_tab):
    tab, held = new_tab(), []
    tab.page.route("**/rest.*.bin", lambda route: held.append(route))
    tab.open().tap_target("New Game")
    tab.page.get_by_text("Fetching more of the game").wait_for()
    held.pop().abort()
    tab.page.get_by_text("has not arrived").wait_for()
    waited_at = tab.state()["tick"]
    tab.page.tap("#waiting-back")
    tab.until(lambda state: state["tick"] != waited_at)
    tab.until(lambda state: state["scene"] == "title" and state["tick"] > 20)
    assert tab.page.is_hidden("#waiting")

    tab.page.evaluate("location.hash = 'scene=jump&seed=7'")
    tab.page.wait_for_selector("#waiting[open]")
    while not held:
        tab.frames(5)
    held.pop().continue_()
    tab.until(lambda state: state["scene"] == "jump")
    assert tab.page.is_hidden("#waiting")

    tab.page.evaluate("ferryBridge.replaceRoute('')")
    assert tab.page.url == tab.url
    ticks = tab.until(lambda state: state["tick"] > 60)["tick"]
    tab.page.evaluate("location.hash = 'scene=jump&seed=7'")
    tab.until(lambda state: state["tick"] < ticks)


def test_a_link_opens_though_the_game_clears_the_address_in_the_same_moment(new_tab):
    tab = new_tab().open()
    tab.page.evaluate("location.hash = 'scene=jump&seed=7'; ferryBridge.replaceRoute('')")
    tab.until(lambda state: state["scene"] == "jump")


def test_an_old_edition_is_fetched_only_when_needed_and_then_works_offline(new_tab, bundle):
    replay = json.loads((RELEASED / "replays/02-jump-landing.json").read_bytes())
    edition = next(bundle.glob("editions-1.*")).name
    with serving(bundle) as url:
        tab = new_tab(url=url, service_workers="allow").open()
        tab.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        assert edition not in tab.page.evaluate(FETCHED)
        assert not tab.page.evaluate(IS_KEPT, edition)
        digest = tab.page.evaluate("(replay) => lanternFerry.replay(replay).digest", replay)
        assert digest == replay["digest"], "and at once, not as a promise"
        tab.until(lambda _: tab.page.evaluate(IS_KEPT, edition))
    tab.devtools.send("Network.clearBrowserCache")
    drop(tab.open(), {"garden.zip": zipped(read_folder(RELEASED / "packs/garden"))})
    tab.until(lambda state: state.get("map") == "maps/garden.tmx")
