"""What holds for every scene in a page."""

import json

import pytest

from game.__main__ import main

ROUTES = {"rpg": "scene=rpg", "jump": "scene=jump&seed=7", "rts": "scene=rts&mission=hold&seed=1"}
OWN_STATE = {"rpg": {"map", "leader"}, "jump": {"status", "score"}, "rts": {"units"}}
WINDOWS = ((390, 844), (844, 390), (1280, 720), (320, 568))

COUNT_LOADS = """
import pygame
from game.files.vfs import Vfs
loads = []
def counted(function):
    return lambda *values: loads.append(str(values[-1])) or function(*values)
pygame.image.load, Vfs.read = counted(pygame.image.load), counted(Vfs.read)
"""
# Time and frames under the test's control: `playAt` shows frames at a rate, with a press at set moments.
OWN_CLOCK = """() => {
    let [clock, waiting] = [Math.ceil(performance.now()), null];
    const realFrame = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (waiting = callback);
    performance.now = () => clock;
    glass.setPointerCapture = () => {};
    const send = (type, time) => {
        const event = new PointerEvent(type, { clientX: 200, clientY: 400 });
        glass.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: time }));
    };
    window.playAt = async (hertz, route, stall) => {
        location.hash = route;
        await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
        waiting();
        const start = clock;
        const presses = [["pointerdown", 310], ["pointerup", 961]];
        for (let frame = 1; frame <= 2.5 * hertz; frame += 1) {
            clock = start + (frame * 1000) / hertz;
            while (presses.length && start + presses[0][1] <= clock) {
                const [type, time] = presses.shift();
                send(type, start + time);
            }
            waiting();
        }
        const [played, tick] = [lanternFerry.recording(), lanternFerry.state().tick];
        clock += stall;
        waiting();
        return [played.digest, lanternFerry.state().score, lanternFerry.state().tick - tick];
    };
    return new Promise((resolve) => realFrame(() => realFrame(resolve)));
}"""


def past_the_opening_words(tab):
    while tab.until(lambda state: state.get("mode") in ("dialogue", "standing"))["mode"] == "dialogue":
        tab.key("Space")
        # A box stays up until the next tick, and one Space too many would start a new talk.
        pressed = tab.state()["tick"]
        tab.until(lambda state, pressed=pressed: state["tick"] > pressed + 1)
    tab.frames(45)  # The camera has to come to rest too.


def act(tab, scene):
    """Returns the commands that the gestures gave."""
    if scene == "rpg":
        past_the_opening_words(tab)
    before = len(tab.recording()["commands"])
    if scene == "jump":
        tab.press(200, 400, 650)
    elif scene == "rpg":
        tab.tap(120, 480)
    else:
        tab.tap_target("Wisps")
        tab.tap(120, 380)
    tick = tab.state()["tick"]
    tab.until(lambda state: state["tick"] > tick + 10)
    return [command[1:] for command in tab.recording()["commands"][before:]]


@pytest.mark.parametrize("scene", ROUTES)
def test_touch_and_mouse_give_the_same_commands_and_the_desktop_the_same_digest(
    open_game, scene, tmp_path, capsys
):
    tab = open_game(ROUTES[scene])
    assert tab.scene == tab.state()["scene"] == scene
    assert OWN_STATE[scene] <= set(tab.state())
    by_touch = act(tab, scene)
    tab.go(ROUTES[scene]).touch = False
    assert act(tab, scene) == by_touch != []

    recording = tab.recording()
    (tmp_path / "replay.json").write_text(json.dumps(recording))
    assert main(["replay", str(tmp_path / "replay.json")]) == 0
    assert capsys.readouterr().out.split()[-1] == recording["digest"]
    assert tab.page.evaluate("lanternFerry.replay", recording) == {"digest": recording["digest"]}
    assert tab.page.evaluate("Object.keys(localStorage).filter((key) => key.includes('slot'))") == []


def test_every_target_is_large_enough_and_on_the_screen(open_game):
    tab = open_game()
    for route in ("", "scene=rts", *ROUTES.values()):
        tab.go(route)
        for width, height in WINDOWS:
            tab.resize((width, height))
            targets = tab.state()["targets"]
            assert targets
            for target in targets:
                where = f"{target} at #{route}, {width}x{height}"
                assert min(target["width"], target["height"]) >= 44, where
                assert 0 <= target["x"] + target["width"] / 2 <= width, where
                assert 0 <= target["y"] + target["height"] / 2 <= height, where


def test_steady_frames_load_nothing(open_game):
    tab, requests = open_game(), []
    tab.page.on("request", lambda request: requests.append(request.url))
    tab.python(COUNT_LOADS)
    for route in (*ROUTES.values(), "scene=rts&units=200&seed=1", ""):
        tab.go(route).frames(30)
        assert route == "" or "units" in route or tab.python("len(loads)") > 0, (
            "the count must see real loads"
        )
        tab.python("loads.clear()")
        requests.clear()
        tab.frames(60)
        assert (tab.python("' '.join(loads)"), requests) == ("", []), route


def test_the_outcome_is_the_same_at_any_frame_rate_and_a_long_pause_is_skipped(open_game):
    tab = open_game()
    tab.page.evaluate(OWN_CLOCK)
    play = "([hertz, route]) => playAt(hertz, route, 60_000)"
    slow, usual, fast = (
        tab.page.evaluate(play, [hertz, f"{ROUTES['jump']}&at={hertz}"]) for hertz in (30, 60, 144)
    )
    assert slow == usual == fast
    _, score, ticks_in_the_pause = usual
    assert score > 0
    assert ticks_in_the_pause <= 6


def test_a_hidden_tab_pauses_saves_and_does_no_work(open_game):
    tab = open_game()
    tab.tap_target("New Game")
    tab.until(lambda state: state["scene"] == "rpg")
    tab.in_app("frames = []; update = app.update; app.update = lambda: frames.append(1) or update()")
    tab.frames(2)
    # A headless tab is never hidden, so it is told that it is, while its frames keep coming.
    hide = """(hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    tab.page.evaluate(hide, True)
    assert tab.state()["paused"]
    assert tab.page.evaluate("localStorage['lantern-ferry.story.slot-1']")
    played = tab.python("len(frames)")
    tab.frames(20)
    assert tab.python("len(frames)") == played > 0
    tab.page.evaluate(hide, False)
    tab.tap_target("Resume")
    tab.until(lambda state: not state["paused"])


def test_a_crash_offers_a_report_that_replays(open_game, tmp_path, capsys):
    tab = open_game(ROUTES["jump"], permissions=["clipboard-read"])
    act(tab, "jump")
    tab.in_app("def fail(*values): raise ValueError('<b>spilt</b> oil')\napp.scene.draw = fail")
    tab.page.tap("text=Copy report")
    assert (tab.scene, tab.page.text_content("#message")) == ("error", "ValueError: <b>spilt</b> oil")
    report = tab.page.evaluate("navigator.clipboard.readText()")
    (tmp_path / "report.json").write_text(report)
    assert main(["replay", str(tmp_path / "report.json")]) == 0
    assert capsys.readouterr().out.split()[-1] == json.loads(report)["digest"]
    assert json.loads(report)["commands"]


def test_menus_and_dialogue_reach_the_live_region_as_text(open_game):
    tab = open_game()
    region = tab.page.locator("[aria-live=polite]")
    assert "New Game" in region.text_content()
    tab.in_app("app.ui.announce('<img src=x>')")
    assert "<img src=x>" in region.text_content()
    tab.go("scene=rpg")
    tab.until(lambda state: state.get("mode") == "dialogue")
    region.get_by_text("beacons").first.wait_for(state="attached")


def test_the_systems_reduced_motion_is_followed(open_game):
    tab = open_game(reduced_motion="reduce")
    assert tab.in_app("app.ui.reduced_motion") is True
    tab.page.emulate_media(reduced_motion="no-preference")
    tab.until(lambda _: tab.in_app("app.ui.reduced_motion") is False)
