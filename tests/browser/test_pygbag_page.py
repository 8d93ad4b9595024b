"""The pygbag target's page, with a local script in place of pygbag's loader, which only its CDN has."""

import re
from pathlib import Path

import pytest

from game.host import pygbag
from game.tools.bundle import build
from game.tools.bundle.archives import write_folder
from game.tools.serve import serving

TEMPLATE = Path(__file__).resolve().parents[3] / "shared/corpus/pygbag/default.tmpl"
# What the page's own Python does to it, and how pygbag's loader fits the canvas to 16:9.
AS_PYGBAG_LEAVES_IT = """() => {
    window.__FILE__ = "";
    custom_onload(true);
    document.body.style.background = "#7f7f7f";
    infobox.style.display = "none";
    Object.assign(canvas.style, { width: "390px", height: "219px", position: "absolute", margin: "auto" });
}"""
IDS = "[...document.querySelectorAll('[id]')].map((element) => element.id)"
LOADER = "window.seen = { address: location.search + location.hash, config, route: ferryBridge.route() };"


@pytest.fixture(scope="module")
def pygbag_url(tmp_path_factory):
    site = tmp_path_factory.mktemp("pygbag") / "web"
    build(site, runtime="pygbag")
    page = (site / "index.html").read_text(encoding="utf-8")
    (site / "index.html").write_text(
        re.sub(r'https://[^"]*/pythons\.js', "pythons.js", page), encoding="utf-8"
    )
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


@pytest.fixture
def pygbags_own_url(tmp_path):
    if not TEMPLATE.exists():
        pytest.skip("pygbag's page is in ../shared, which is absent")
    fields = {"cdn": "./", "title": "checkout", "width": "1280", "height": "720"}
    page = re.sub(
        r"\{\{cookiecutter\.(\w+)\}\}", lambda key: fields.get(key[1], "0"), TEMPLATE.read_text("utf-8")
    )
    from_its_cdn = dict.fromkeys(("pythons.js", "browserfs.min.js", "empty.html", "favicon.png"), b"")
    write_folder(tmp_path, {"index.html": page.encode(), **from_its_cdn})
    with serving(tmp_path) as url:
        yield url


def test_the_bridge_can_be_set_up_inside_pygbags_own_page(pygbags_own_url, new_tab):
    tab = new_tab(url=pygbags_own_url, touch=False)
    tab.page.goto(tab.url)
    tab.page.evaluate(AS_PYGBAG_LEAVES_IT)
    ids, names = tab.page.evaluate(IDS), set(tab.page.evaluate("Object.keys(window)"))

    tab.page.evaluate("(script) => void window.eval(script)", pygbag.installer())
    ours = tab.page.evaluate(IDS)[len(ids) :]
    assert "glass" in ours
    assert not set(ours) & set(ids)
    assert set(tab.page.evaluate("Object.keys(window)")) - names == {"ferryBridge", "lanternFerry"}
    assert tab.page.title() == "Lantern Ferry"

    tab.page.evaluate("ferryBridge.sizeCanvas(390, 844)")
    assert tab.page.locator("#canvas").bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 844}
    assert tab.page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(20, 18, 43)"
    for x, y in ((5, 5), (385, 400), (200, 840)):
        tab.tap(x, y)
        assert f'"down",{x},{y},0' in tab.page.evaluate("ferryBridge.takeReports()")
    tab.page.evaluate("ferryBridge.showError('It broke', 'here')")
    tab.page.click("#copy")
    assert tab.problems == []
