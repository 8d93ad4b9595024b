"""Every screen in every language, and in a longer made-up one: it fits, with no English and no empty box."""

import re
from functools import partialmethod
from itertools import product

import pygame
import pytest

from game.content.languages import languages
from game.content.packs import own_pack
from game.content.translation import Translation
from game.tools import pseudo
from game.tools.player import Player
from game.ui.font import Font
from tests.screens.every_screen import SCREENS as EVERY_SCREEN
from tests.screens.test_layout import HARDEST_WINDOWS, layout_faults

LANGUAGES = [*languages(own_pack().vfs)[1:], pseudo.TAG]
SCREENS = {name: reach for name, reach in EVERY_SCREEN.items() if name != "title_notice"}
"""That one shows the detail of a fault in a file, which stays in English."""
EVERYDAY_SCREENS = ("settings", "jump_start")
MARKED = (255, 1, 254)
"""The colour in which English is painted, to find it on pictures that a scene has kept."""
WORD = re.compile(r"(?<![\w.'/])[A-Za-z]*[aeiouy][a-z]+(?![\w/'])", re.ASCII)
ACCENTED = re.compile(r"\S*[À-ÿ]\S*")
NAMES = {"English", "Lantern", "Ferry", "Fusion", "Pixel", "TakWolf", "Python", "pygame", "Tiled", "zip"}
"""The same in every language."""


class Watch:
    """Notes all that is drawn, and the words that the catalogue's own packs hold directly."""

    def __init__(self, monkeypatch):
        self.drawn, self.allowed = set(), set(NAMES)
        paint, translate = Font._paint, Translation.of

        def spy_paint(font, text, *style):
            self.drawn.add(str(text))
            return paint(font, text, *style)

        def spy_translate(translation, key, english):
            self.allowed.update(() if key or translation.tag == "en" else WORD.findall(english))
            return translate(translation, key, english)

        monkeypatch.setattr(Font, "_paint", spy_paint)
        monkeypatch.setattr(Translation, "of", spy_translate)

    def faults(self, player):
        pack = player.app.director.pack
        allowed = self.allowed.union(WORD.findall(pack.name))
        for text in sorted({*self.drawn, *player.host.announced}):
            if set(WORD.findall(ACCENTED.sub("", text))) - allowed:
                yield f"{text!r} is English"
        for text in sorted(self.drawn):
            if player.app.ui.font.missing(text):
                yield f"{text!r} has an empty box"


def check(name, language, windows, monkeypatch):
    monkeypatch.setattr(Player, "__init__", partialmethod(Player.__init__, language=language))
    watch = Watch(monkeypatch)
    player = SCREENS[name]()
    assert player.app.ui.language == language
    if faults := [*layout_faults(player, windows, monkeypatch), *watch.faults(player)]:
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.mark.parametrize(("name", "language"), list(product(EVERYDAY_SCREENS, LANGUAGES)))
def test_a_screen_is_translated_and_fits_the_smallest_window(name, language, monkeypatch):
    check(name, language, HARDEST_WINDOWS[:1], monkeypatch)


@pytest.mark.soak
@pytest.mark.parametrize(("name", "language"), list(product(SCREENS, LANGUAGES)))
def test_a_screen_is_translated_and_fits_the_hardest_windows(name, language, monkeypatch):
    check(name, language, HARDEST_WINDOWS[:4], monkeypatch)


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[] if name in EVERYDAY_SCREENS else pytest.mark.soak) for name in SCREENS],
)
def test_an_open_screen_changes_language_and_loses_nothing(name, monkeypatch):
    paint = Font._paint

    def mark_english(font, text, colour, *style):
        return paint(font, text, MARKED if set(text) & set("aeiou") else colour, *style)

    monkeypatch.setattr(Font, "_paint", mark_english)
    player = SCREENS[name]()
    player.app.draw()
    while player.app._changeover._reveal:  # Until it has opened, the last scene's picture shows.
        player.wait(0.1)
        player.app.draw()
    scene, recording, targets = player.scene, player.recording(), len(player.targets())
    watch = Watch(monkeypatch)
    player.host.announced.clear()
    player.app.director.language.use(pseudo.Pseudo())
    player.app.lay_out()
    player.app.draw()
    assert player.scene is scene and player.recording() == recording
    assert bool(player.targets()) == bool(targets)
    assert list(watch.faults(player)) == []
    assert pygame.mask.from_threshold(player.host.screen(), MARKED, (1, 1, 1)).count() == 0


def test_english_and_empty_boxes_are_noticed(monkeypatch):
    watch, player = Watch(monkeypatch), Player(language=pseudo.TAG)
    watch.drawn.clear()
    player.host.announced.clear()
    for text in ("Left over", "한"):
        player.app.ui.write(player.host.screen(), text)
    assert list(watch.faults(player)) == ["'Left over' is English", "'한' has an empty box"]
