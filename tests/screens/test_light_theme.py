"""Every screen under a white theme: each line stands out from its outline, or from what it is written on."""

import plistlib
from dataclasses import replace

import pytest
from pygame import Surface

from game.core.palette import contrast
from game.files.mounts import Listed
from game.files.vfs import Vfs
from game.formats.theme import read_theme
from game.tools.check.look import LEAST
from game.ui.font import Font
from tests.screens.every_screen import SCREENS

FILES = {"data/theme.plist": plistlib.dumps({"colours": {"panel": "#f4f4f0"}})}
LIGHT = read_theme(Vfs(Listed(FILES, FILES.__getitem__)))


class Page(Surface):
    def __init__(self, size):
        super().__init__(size)
        self.inks, self.faint = {}, set()

    def blit(self, source, dest=(0, 0), *arguments, **options):
        middle = source.get_rect(topleft=tuple(dest)[:2]).center
        if source in self.inks and self.get_clip().collidepoint(middle):
            text, ink, outline = self.inks[source]
            if contrast(ink, outline or tuple(self.get_at(middle))[:3]) < LEAST:
                self.faint.add(text)
        return super().blit(source, dest, *arguments, **options)

    def fblits(self, blits, *flags):
        for source, dest in blits:
            self.blit(source, dest, None, *flags)


def hard_to_read(reach, monkeypatch, theme=LIGHT):
    page, render = Page((390, 844)), Font.render

    def noting(font, text, colour, scale=1, outline=None):
        picture = render(font, text, colour, scale, outline)
        if text.strip() and colour != "disabled":
            page.inks[picture] = str(text), theme.colour(colour), outline and theme.colour(outline)
        if not (outline or isinstance(colour, str)):
            page.faint.add(text)  # A fixed colour, perhaps on a picture that is kept and so not watched.
        return picture

    monkeypatch.setattr("game.content.library.read_theme", lambda vfs: theme)
    monkeypatch.setattr(Font, "render", noting)
    player = reach()
    for _ in range(4):  # Panels slide in as frames are drawn.
        player.wait(0.15)
        player.app.draw()
    player.host.resize(page.size)
    player.host._screen = page
    player.app.update()
    player.app.draw()
    assert page.inks
    return page.faint


@pytest.mark.slow
@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_can_be_read_in_a_light_theme(name, monkeypatch):
    assert not hard_to_read(SCREENS[name], monkeypatch)


def test_pale_text_on_a_pale_panel_is_noticed(monkeypatch):
    pale = replace(LIGHT, colours={**LIGHT.colours, "text": (230, 223, 213)})
    assert hard_to_read(SCREENS["settings"], monkeypatch, pale)
