"""Touch, mouse and keys, on their way from the page to the game."""

import json

import pytest

from game.tools.browser.tab import FIND_APP, FRAMES

SPY_ON_INPUT = """
import json
seen, poll = [], app._host.poll
def spy():
    events = poll()
    seen.extend(events)
    return events
app._host.poll = spy
"""


def commands(tab):
    tick = tab.state()["tick"]
    tab.until(lambda state: state["tick"] > tick + 1)
    return [command[1:] for command in tab.recording()["commands"]]


def pointer_events(tab):
    return json.loads(
        tab.python("json.dumps([(e.phase, *e.position, e.id) for e in seen if hasattr(e, 'phase')])")
    )


def test_one_tap_is_one_command(open_game, touch):
    tab = open_game("scene=jump&seed=7", touch=touch)
    tab.in_app(SPY_ON_INPUT)
    tab.tap(200, 400)
    tab.wait(0.4)  # A browser may follow a touch with a click.
    assert pointer_events(tab) == [["down", 200, 400, 0], ["up", 200, 400, 0]]
    assert [name for name, _ in commands(tab)] == ["Press", "Release"]


def test_a_cancelled_touch_and_lost_focus_both_cancel(open_game):
    tab = open_game("scene=jump&seed=7")
    tab.pointer("down", 200, 400)
    tab.pointer("cancel", 200, 400)
    assert [name for name, _ in commands(tab)] == ["Press", "Cancel"]
    tab.pointer("down", 200, 400)
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    tab.pointer("up", 200, 400)
    assert [name for name, _ in commands(tab)][2:4] == ["Press", "Cancel"]
    assert "Release" not in [name for name, _ in commands(tab)]


def test_the_page_never_scrolls_zooms_or_opens_a_menu(open_game):
    tab = open_game()
    tab.page.evaluate("addEventListener('contextmenu', (event) => (window.menu = !event.defaultPrevented))")
    tab.drag((200, 500), (200, 100))
    tab.devtools.send("Input.synthesizePinchGesture", {"x": 200, "y": 300, "scaleFactor": 2})
    tab.devtools.send("Input.synthesizeTapGesture", {"x": 200, "y": 300, "tapCount": 2})
    tab.page.mouse.click(200, 300, button="right")
    tab.page.mouse.wheel(0, 400)
    tab.key("Space")
    assert tab.page.evaluate("[scrollY, visualViewport.offsetTop, visualViewport.scale, menu]") == [
        0,
        0,
        1,
        False,
    ]


@pytest.mark.parametrize("pixel_ratio", [1.25, 3])
def test_the_canvas_fills_the_window_and_corner_taps_land_after_rotating(open_game, pixel_ratio):
    tab = open_game("scene=jump&seed=7", device_scale_factor=pixel_ratio)
    for width, height in ((390, 844), (844, 390), (1920, 1080)):
        tab.resize((width, height))
        box = tab.page.locator("#canvas").bounding_box()
        device_pixels = box["width"] * pixel_ratio / tab.page.evaluate("canvas.width")
        assert device_pixels == pytest.approx(round(device_pixels), abs=0.001), "pixels must stay crisp"
        assert (box["x"], box["y"]) == (0, 0)
        assert -0.5 <= box["width"] - width < 2 and -0.5 <= box["height"] - height < 2
        assert tab.target("Pause")["x"] > width - 110
        tab.tap_target("Pause")
        tab.until(lambda state: state["paused"])
        tab.tap_target("Resume")
        tab.until(lambda state: not state["paused"])


def test_controls_keep_clear_of_a_notch(open_game):
    tab = open_game("scene=jump&seed=7")
    tab.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}})
    tab.frames(4)
    assert tab.target("Pause")["y"] >= 47


def test_an_iframe_regains_the_keyboard_with_no_key_stuck(in_frame):
    tab, game = in_frame("scene=rpg")
    game.evaluate("(code) => lanternFerry.pyodide.runPython(code)", FIND_APP + SPY_ON_INPUT)
    tab.page.mouse.click(200, 400)
    tab.page.keyboard.down("ArrowLeft")
    tab.page.click("input")
    tab.page.keyboard.up("ArrowLeft")
    tab.page.keyboard.type("outside")
    tab.page.mouse.click(200, 400)
    tab.page.keyboard.press("ArrowUp")
    game.evaluate(FRAMES, 3)
    keys = "json.dumps([(e.name, e.down) for e in seen if hasattr(e, 'down')])"
    seen = json.loads(game.evaluate("(code) => lanternFerry.pyodide.runPython(code)", keys))
    assert seen == [["left", True], ["left", False], ["up", True], ["up", False]]
    assert tab.page.input_value("input") == "outside"
