"""From the first byte to the title, on good days and bad."""

import re
import zlib

import pytest

from game.tools.browser.measure import STAMP_FIRST_SCENE, bytes_before_first_scene
from game.tools.bundle.archives import read_zip, zipped

PARTS = ("loader", "python", "stdlib", "pygame", "game")


def error_message(tab):
    tab.page.wait_for_selector("html[data-scene=error] dialog[open]")
    return tab.page.text_content("#message")


def test_a_touch_only_visit_starts_with_one_tap(open_game):
    tab = open_game()
    assert tab.scene == "title"
    tab.tap_target("New Game")
    tab.page.wait_for_selector("html[data-scene=rpg]", state="attached")


def test_a_query_changes_nothing(new_tab):
    tab = new_tab().open("scene=jump&seed=7", query="index.html?ref=happy_day")
    assert (tab.scene, tab.problems) == ("jump", [])


def test_the_title_takes_under_five_megabytes(new_tab, bundle):
    tab = new_tab()
    tab.page.add_init_script(STAMP_FIRST_SCENE)
    needed = sum(next(bundle.glob(f"{part}.*.bin")).stat().st_size for part in PARTS)
    assert needed < bytes_before_first_scene(tab.open()) < 5_000_000


def test_the_page_paints_by_itself_and_its_bar_counts_bytes(new_tab, bundle):
    tab, held = new_tab(), []
    tab.page.route("**/*.bin", lambda route: held.append(route))
    tab.page.goto(tab.url)
    assert tab.page.is_visible("#logo")
    assert "data:image/png" in tab.page.evaluate("getComputedStyle(logo).backgroundImage")
    assert tab.page.get_attribute("#progress", "aria-valuenow") == "0"

    tab.frames(30)
    asked = {route.request.url.rpartition("/")[2].partition(".")[0] for route in held}
    assert asked == {"loader", "python", "stdlib"}, "the others wait until Python is nearly in"
    next(route for route in held if "/python." in route.request.url).continue_()
    sizes = {part: next(bundle.glob(f"{part}.*.bin")).stat().st_size for part in PARTS}
    total = sum(sizes.values())
    tab.page.get_by_text(f"{sizes['python'] / 1e6:.1f} of {total / 1e6:.1f} MB").wait_for()
    tab.page.wait_for_selector(f"#progress[aria-valuenow='{int(80 * sizes['python'] / total)}']")


@pytest.mark.parametrize(
    ("part", "failure"),
    list(zip(PARTS, ("missing", "cut short", "refused", "a web page", "missing"), strict=True)),
)
def test_a_file_that_fails_gives_a_message_and_a_retry(new_tab, bundle, part, failure):
    file = next(bundle.glob(f"{part}.*.bin"))
    fail = {
        "missing": lambda route: route.fulfill(status=404),
        "cut short": lambda route: route.fulfill(body=file.read_bytes()[:100_000]),
        "refused": lambda route: route.abort(),
        "a web page": lambda route: route.fulfill(body="<h1>Sign in to this network</h1>"),
    }
    tab = new_tab()
    tab.page.route(f"**/{file.name}", fail[failure], times=1)
    tab.page.goto(tab.url + "#scene=jump")
    assert f"{file.name} did not download" in error_message(tab)
    with tab.page.expect_navigation():
        tab.page.tap("text=Try again >> nth=-1")
    assert tab.started().scene == "jump"


def test_a_runtime_that_will_not_compile_gives_a_message(new_tab):
    tab = new_tab()
    tab.page.route("**/python.*.bin", lambda route: route.fulfill(body=zlib.compress(b"not WebAssembly")))
    tab.page.goto(tab.url)
    assert "WebAssembly" in error_message(tab)


def test_a_bad_asset_is_named_on_the_error_screen(new_tab, bundle):
    files = read_zip(zlib.decompress(next(bundle.glob("game.*.bin")).read_bytes()))
    broken = zlib.compress(zipped({**files, "assets/assets/images/logo.png": b"not a picture"}), 1)
    tab = new_tab()
    tab.page.route("**/game.*.bin", lambda route: route.fulfill(body=broken))
    tab.page.goto(tab.url)
    assert "images/logo.png" in error_message(tab)
    tab.page.keyboard.press("Escape")
    tab.frames(2)
    assert tab.page.is_visible("#message")


@pytest.mark.parametrize(
    "ageing",
    ["delete window.DecompressionStream", "delete window.WebAssembly", "WebAssembly.validate = () => false"],
)
def test_an_old_browser_gets_a_plain_explanation_and_no_download(new_tab, ageing):
    tab, requests = new_tab(), []
    tab.page.on("request", lambda request: requests.append(request.url))
    tab.page.add_init_script(ageing)
    tab.page.goto(tab.url)
    assert tab.page.get_by_text("This browser is too old").is_visible()
    assert tab.scene == "error"
    assert not [address for address in requests if address.endswith(".bin")]


@pytest.mark.parametrize("size", [(568, 320), (320, 568), (740, 240)])
def test_the_error_screen_keeps_its_buttons_in_a_small_window(new_tab, size):
    tab = new_tab(size)
    tab.page.route("**/*.bin", lambda route: None)
    tab.page.goto(tab.url)
    tab.page.evaluate("ferryBridge.showError('A long cause. '.repeat(40), 'A line\\n'.repeat(40))")
    dialog = tab.page.locator("#dialog").bounding_box()
    for part in ("#dialog-title", "#copy", "#retry"):
        box = tab.page.locator(part).bounding_box()
        assert 0 <= dialog["y"] <= box["y"]
        assert box["y"] + box["height"] <= dialog["y"] + dialog["height"] <= size[1]


def test_another_tabs_write_is_reported(new_tab):
    tab = new_tab()
    tab.context.route("**/*.bin", lambda route: None)
    tab.page.goto(tab.url)
    other = tab.context.new_page()
    other.goto(tab.url)
    other.evaluate("localStorage.unrelated = 1; ferryBridge.writeText('story.slot-2', '{}')")
    reports = tab.page.wait_for_function("ferryBridge.takeReports().match(/.storage.*/)?.[0]").json_value()
    assert reports.count("storage") == 1
    assert '"story.slot-2"' in reports


def test_it_starts_without_stack_switching_or_service_workers(new_tab):
    tab = new_tab()
    tab.page.add_init_script("delete WebAssembly.Suspending; delete WebAssembly.promising")
    tab.page.add_init_script("delete Navigator.prototype.serviceWorker")
    tab.open("scene=jump").until(lambda state: state["tick"] > 5)
    assert tab.problems == []


def test_every_file_that_can_change_has_its_hash_in_its_name(bundle):
    plain = {file.name for file in bundle.iterdir() if not re.search(r"\.[0-9a-f]{10}\.\w+$", file.name)}
    assert plain == {"index.html", "service-worker.js", "licences.txt", "version.txt"}


def test_the_licences_go_with_it(bundle):
    text = (bundle / "licences.txt").read_text(encoding="utf-8")
    assert all(name in text for name in ("Pyodide", "CPython", "pygame-ce", "SDL", "FreeType", "pytmx"))
    assert text.count("GNU LESSER GENERAL PUBLIC LICENSE") >= 2
