"""The first chapter through the Gamepad API. Chromium has no virtual pad, so the page is handed one."""

import time

import pytest

from tests.browser.hurry import hurry
from tests.browser.test_first_chapter import LONGEST_FIELD_SECONDS, MOST_TAPS, labels, standing

A, B, X, Y, LB, RB, LT, RT, SELECT, START = range(10)
"""The W3C's standard layout."""
PLUG_IN = """() => {
  const pad = { index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], timestamp: 0 };
  pad.buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  window.rumbles = [];
  pad.vibrationActuator = { playEffect: async (type) => rumbles.push(type) };
  let held = null;
  navigator.getGamepads = () => {
    const now = performance.now();
    if (held && !held.until) {
      Object.assign(pad.buttons[held.button], { pressed: true, value: 1 });
      [pad.timestamp, held.until] = [now, now + held.ms];
    } else if (held && now >= held.until) {
      Object.assign(pad.buttons[held.button], { pressed: false, value: 0 });
      pad.timestamp = held.until;
      held.done();
      held = null;
    }
    return [pad.connected ? pad : null];
  };
  const tell = (type) => dispatchEvent(Object.assign(new Event(type), { gamepad: pad }));
  window.hold = (button, ms) => new Promise((done) => (held = { button, ms, done }));
  window.tilt = (x, y) => Object.assign(pad, { axes: [x, y, 0, 0], timestamp: performance.now() });
  window.unplug = () => ((pad.connected = false), tell("gamepaddisconnected"));
  tell("gamepadconnected");
}"""


def press(tab, button, ms=30):
    tab.page.evaluate("([button, ms]) => hold(button, ms)", [button, ms])
    tab.frames(2)


def choose(tab, label):
    tab.until(lambda state: label in labels(state))
    for _ in range(MOST_TAPS):
        if tab.state()["focus"] == label:
            tab.wait(0.45)  # Any sooner would be the tail of a double press.
            return press(tab, A)
        press(tab, RB)
    raise AssertionError(f"{label} cannot be reached in {tab.state()}")


def play_until(tab, done, *wanted):
    """Read every line, take whatever a menu has in focus, and on the map choose what is named."""
    for _ in range(MOST_TAPS):
        if done(state := tab.until(lambda state: state.get("mode") not in ("walking", "script"))):
            return state
        if state["mode"] == "standing" and (label := next((x for x in wanted if x in labels(state)), None)):
            choose(tab, label)
        elif state["mode"] != "standing":
            tab.wait(0.45 if state["focus"] else 0)
            press(tab, A)
    raise AssertionError(f"stuck at {tab.state()}")


def follow_objective(tab):
    press(tab, SELECT)
    choose(tab, "Lead the way")


def cross_the_river(tab):
    while "Onward" not in labels(
        state := tab.until(lambda state: state["hold_ms"] or "Onward" in labels(state))
    ):
        press(tab, A, state["hold_ms"])
    choose(tab, "Onward")


def point_at(tab, target):
    """A push of the stick for each frame, until the cursor is there."""
    goal = complex(target["x"] + target["width"] / 2, target["y"] + target["height"] / 2)
    for _ in range(MOST_TAPS):
        if abs(gap := goal - complex(*tab.state()["cursor"])) < 25:
            break
        push = gap / abs(gap) * min(1, 0.3 + abs(gap) / 600)
        tab.page.evaluate(
            "async ([x, y]) => { tilt(x, y); await new Promise((go) => setTimeout(go, 60)); tilt(0, 0); }",
            [push.real, push.imag],
        )
        tab.frames(2)


def win_the_field(tab):
    tab.until(lambda state: state["scene"] == "rts")
    deadline = time.monotonic() + LONGEST_FIELD_SECONDS
    hurry(tab, 4)
    while (before := tab.state())["status"] == "playing":
        assert time.monotonic() < deadline, before
        press(tab, RT)
        press(tab, Y)
        if before["stage"] == 0 and (
            goal := next((x for x in before["targets"] if x["label"] == "Goal"), None)
        ):
            point_at(tab, goal)
            press(tab, A)
        tab.until(lambda state, due=before["tick"] + 40: state["tick"] >= due)
    assert before["status"] == "won"


def test_a_jump_is_timed_by_the_pad_and_felt_and_unplugging_pauses(open_game):
    tab = open_game("scene=jump&seed=7")
    tab.page.evaluate(PLUG_IN)
    press(tab, A, ms := tab.state()["hold_ms"])
    tab.until(lambda state: state["score"])
    assert any(ms in values.values() for _, _, values in tab.recording()["commands"])
    assert set(tab.page.evaluate("rumbles")) == {"dual-rumble"}
    tab.page.evaluate("unplug()")
    tab.until(lambda state: state["paused"])


@pytest.mark.slow
def test_the_first_chapter_by_pad(open_game):
    tab = open_game(size=(844, 390), touch=False)
    tab.page.evaluate(PLUG_IN)
    choose(tab, "New Game")
    tab.until(lambda state: state["scene"] == "rpg" and state["mode"] == "dialogue")
    hurry(tab, 3)
    play_until(tab, standing(lambda state: state["objective"]))
    follow_objective(tab)
    tab.until(lambda state: state.get("map") == "chandlery")
    play_until(tab, standing(lambda state: len(state["party"]) == 2), "tallow")
    follow_objective(tab)
    tab.until(lambda state: state.get("map") == "landing" and state["mode"] == "standing")
    follow_objective(tab)
    play_until(tab, standing(lambda state: "landing.shadow" in state["flags"]))
    follow_objective(tab)
    play_until(tab, lambda state: state["scene"] == "jump")
    cross_the_river(tab)
    win_the_field(tab)
    choose(tab, "Continue")
    assert tab.until(lambda state: state["scene"] == "rpg")["map"] == "field_landing"
