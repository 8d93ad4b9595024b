"""Every screen at the largest text size, in every language."""

from functools import partialmethod
from itertools import product

import pygame
import pytest

from game.content.languages import languages
from game.content.packs import own_pack
from game.tools.player import Player
from game.ui.glyphs import CLEAR, INK, _thickened, filled
from game.ui.preferences import TEXT_SIZES
from tests.screens.catalogue import tap
from tests.screens.every_screen import SCREENS
from tests.screens.test_layout import layout_faults

SMALLEST_WINDOWS = [((320, 568), 1), ((568, 320), 1)]
EVERYDAY_SCREENS = ("title", "dialogue", "party", "battle_skills", "chart")


@pytest.mark.parametrize(
    ("name", "language"),
    [
        pytest.param(name, tag, marks=[] if name in EVERYDAY_SCREENS and tag == "en" else pytest.mark.soak)
        for name, tag in product(SCREENS, languages(own_pack().vfs))
    ],
)
def test_a_screen_fits_the_smallest_windows_at_the_largest_size(name, language, monkeypatch):
    monkeypatch.setattr(Player, "__init__", partialmethod(Player.__init__, language=language))
    player = SCREENS[name]()
    player.services.profile.change(text_size=TEXT_SIZES[-1])
    if faults := layout_faults(player, SMALLEST_WINDOWS, monkeypatch):
        pytest.fail("\n".join(faults), pytrace=False)


def test_the_setting_enlarges_the_panel_that_is_open_and_is_kept():
    player = SCREENS["settings"]()
    usual = player.target(player.text("settings.assist")).rect.height
    tap(player, "settings.text_size", "settings.text_size")
    assert player.target(player.text("settings.assist")).rect.height > 1.3 * usual
    player.restart()
    assert player.app.ui.large.font.line_height == 1.5 * player.app.ui.font.line_height


def test_a_thickened_stroke_never_closes_the_gap_beside_it():
    glyph = filled((6, 1), CLEAR)
    for x in (0, 2, 5):
        glyph.set_at((x, 0), INK)
    ink = pygame.mask.from_threshold(_thickened(glyph), INK, (1, 1, 1, 255))
    assert [ink.get_at((x, 0)) for x in range(7)] == [1, 0, 1, 1, 0, 1, 1]
