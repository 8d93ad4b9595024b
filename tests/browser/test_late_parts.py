"""What arrives after the title, and what the game does until it has."""

import pytest

pytestmark = pytest.mark.slow


def test_a_scene_waits_for_the_rest_and_the_player_can_go_back_or_wait_on(new_tab):
    tab, held = new_tab(), []
    tab.page.route("**/rest.*.bin", lambda route: held.append(route))
    tab.open().tap_target("New Game")
    tab.page.get_by_text("Fetching more of the game").wait_for()
    held.pop().abort()
    tab.page.get_by_text("has not arrived").wait_for()
    tab.page.tap("#waiting-back")
    tab.until(lambda state: state["scene"] == "title" and state["tick"] > 20)
    assert tab.page.is_hidden("#waiting")

    tab.page.evaluate("location.hash = 'scene=jump&seed=7'")
    tab.page.wait_for_selector("#waiting[open]")
    while not held:
        tab.frames(5)
    held.pop().continue_()
    tab.until(lambda state: state["scene"] == "jump")
    assert tab.page.is_hidden("#waiting")

    tab.page.evaluate("ferryBridge.clearRoute()")
    assert tab.page.url == tab.url
    ticks = tab.until(lambda state: state["tick"] > 60)["tick"]
    tab.page.evaluate("location.hash = 'scene=jump&seed=7'")
    tab.until(lambda state: state["tick"] < ticks)
