"""The smoke test in Firefox and WebKitGTK."""

import pytest

from game.__main__ import main
from tests.browser.webdriver import firefox, webkit


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_every_scene_plays_and_agrees_with_the_desktop(launch, url, tmp_path):
    def agrees_with_the_desktop():
        (tmp_path / "replay.json").write_text(evaluate("return JSON.stringify(lanternFerry.recording())"))
        return main(["replay", str(tmp_path / "replay.json")]) == 0

    with launch(tmp_path) as window:
        evaluate, reach, click = window.evaluate, window.reach, window.click
        window.visit(url)
        button = next(target for target in reach("title")["targets"] if target["label"] == "New Game")
        click(button["x"] + 20, button["y"] + 20)
        reach("rpg", lambda state: state["tick"] > 20)
        assert agrees_with_the_desktop()
        assert evaluate("return new Set(canvas.getContext('2d').getImageData(0, 0, 400, 300).data).size") > 20

        evaluate("location.hash = 'scene=jump&seed=7'")
        click(200, 250, reach("jump")["hold_ms"])
        reach("jump", lambda state: len(evaluate("return lanternFerry.recording().commands")) == 2)
        assert agrees_with_the_desktop()

        evaluate("location.hash = 'scene=rts&units=100&seed=1'")
        reach("rts", lambda state: state["tick"] > 40)
        assert agrees_with_the_desktop()
