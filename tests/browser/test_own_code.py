"""The starter `station`, with its Python, in a page."""

import polib
import pytest

from game.__main__ import main
from game.tools.serve import serving

pytestmark = pytest.mark.slow

# A standard module and a library that the engine never imports, and a mistake to set off.
MISTAKE = """
import fractions
import iniconfig

def share(parts):
    return fractions.Fraction(len(iniconfig.__name__), parts)
"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("maker")
    game = folder / "halcyon"
    assert main(["new", str(game), "--from", "station"]) == 0
    assert main(["translate", "ja", "--pack", str(game)]) == 0
    catalogue = polib.pofile(game / "languages/ja/text.po")
    catalogue.find("Done").msgstr = "完了"
    catalogue.save()
    (game / "station/sums.py").write_text(MISTAKE)
    for file, old, new in (
        (
            "data/game.plist",
            "<key>code",
            "<key>requires</key><array><string>iniconfig</string></array><key>code",
        ),
        (
            "station/circuit.py",
            "        self.tick += 1",
            "        self.tick += 1\n        share(self.size * 2 - 12 or self.moves - 2)",
        ),
        ("station/circuit.py", "SIDES =", "from .sums import share\nSIDES ="),
    ):
        (game / file).write_text((game / file).read_text().replace(old, new, 1))
    assert (
        main(["build", "--pack", str(game), "--out", str(folder / "site"), "--game-code", "interpret"]) == 0
    )
    with serving(folder / "site") as address:
        yield address


def go_on(tab, goal, until):
    """Reads, and heads for the goal."""

    def step(state):
        labels = {target["label"] for target in state["targets"]}
        if not until(state) and (
            label := next(filter(labels.__contains__, ("Next", goal, "Lead the way")), None)
        ):
            tab.tap_target(label)
            tab.wait(0.4)
        return until(state)

    tab.until(step, seconds=45)


def test_a_name_is_typed_and_the_minigame_is_paused_translated_reloaded_and_won(open_game):
    tab = open_game()
    tab.tap_target("New Game")
    go_on(tab, "orbit", lambda state: state.get("mode") == "question")
    tab.page.locator("#typing").tap()
    tab.page.keyboard.type("<i>Pip {x}")
    tab.page.keyboard.press("Enter")
    tab.page.locator("#announcements", has_text="Good news, <i>Pip {x}:").wait_for(state="attached")
    assert tab.page.locator("#typing").is_hidden()

    go_on(tab, "garden", lambda state: state["scene"] == "relay")
    tab.tap_target("tile 0")
    tab.until(lambda state: state["moves"] == 1)
    tab.tap_target("Pause")
    tab.tap_target("Settings")
    tab.tap_target("Language")
    tab.tap_target("日本語")
    tab.page.locator("html[lang=ja]").wait_for(state="attached")

    tab.page.reload()
    tab.started().tap_target(tab.in_app("str(app.ui.text('title.continue'))"))
    if tab.until(lambda state: state.get("moves") == 1)["paused"]:
        tab.tap_target(tab.in_app("str(app.ui.text('pause.resume'))"))
    wrong = (
        "c = app.scene.circuit\nnext(tile for tile, wire in enumerate(c.solution) if wire != c.wires[tile])"
    )
    while not (state := tab.state())["solved"]:
        tab.tap_target(f"tile {tab.in_app(wrong)}")
        tab.until(lambda now: now["moves"] > state["moves"])
    recording = tab.recording()
    assert tab.page.evaluate("lanternFerry.replay", recording) == {"digest": recording["digest"]}
    tab.tap_target("完了")
    tab.until(lambda state: state.get("objective") == "Mend the dish relay")


def test_a_mistake_shows_the_makers_file_and_line(new_tab):
    tab = new_tab((1280, 720), touch=False).open("scene=relay")
    tab.tap_target("tile 0")
    tab.until(lambda state: state["moves"] == 1)
    box = tab.target("tile 1")
    tab.page.mouse.click(box["x"] + 20, box["y"] + 20)
    tab.page.locator("#message", has_text="station/sums.py, line 6: ZeroDivisionError").wait_for()
