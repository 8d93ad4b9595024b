"""The pygbag target's page, with a local script in place of pygbag's loader, which only its CDN has."""

import re

import pytest

from game.host import pygbag
from game.tools.bundle import build
from game.tools.serve import serving

LOADER = "window.seen = { address: location.search + location.hash, config, route: ferryBridge.route() };"


@pytest.fixture(scope="module")
def pygbag_url(tmp_path_factory):
    site = tmp_path_factory.mktemp("pygbag") / "web"
    build(site, runtime="pygbag")
    page = (site / "index.html").read_text(encoding="utf-8")
    (site / "index.html").write_text(
        re.sub(r'https://[^"]*/pythons\.js', "pythons.js", page), encoding="utf-8"
    )
    (site / "plain.html").write_text('<link rel="icon" href="data:,"><body><canvas id="canvas"></canvas>')
    with serving(site) as url:
        yield url


def test_the_loader_finds_its_settings_and_an_empty_command_line(new_tab, pygbag_url):
    tab = new_tab(url=pygbag_url)
    tab.page.route("**/pythons.js", lambda route: route.fulfill(body=LOADER, content_type="text/javascript"))
    tab.page.goto(f"{pygbag_url}?ref=happy_day#scene=jump&seed=7")
    assert tab.page.evaluate("seen") == {
        "address": "",
        "config": {"pydigits": "312", "can_close": 1, "user_canvas_managed": 1, "gui_divider": 1},
        "route": "scene=jump&seed=7",
    }
    assert tab.problems == []


def test_a_loader_that_fails_gives_a_message_and_a_retry(new_tab, pygbag_url):
    tab = new_tab(url=pygbag_url)
    tab.page.goto(pygbag_url)
    tab.page.get_by_text("Python did not arrive").wait_for()
    assert tab.page.is_visible("#retry")


def test_the_bridge_can_be_set_up_inside_pygbags_own_page(new_tab, pygbag_url):
    tab = new_tab(url=pygbag_url, touch=False)
    tab.page.goto(f"{pygbag_url}plain.html")
    tab.page.evaluate("(script) => void window.eval(script)", pygbag.installer())
    tab.tap(50, 60)
    assert '"down",50,60,0' in tab.page.evaluate("ferryBridge.takeReports()")
    assert tab.problems == []
