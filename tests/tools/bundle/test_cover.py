"""What a game's own files decide about its site: the page's words and pictures, and the fonts' glyphs."""

import json
import plistlib
import re
from io import BytesIO

import pygame
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from game.content.library import Library
from game.content.packs import open_zip
from game.files.errors import ContentError
from game.paths import bundled
from game.tools.bundle.archives import read_folder, zipped
from game.tools.bundle.fonts import cut_fonts
from game.tools.bundle.page import page


def site_of(**manifest):
    files = {"data/game.plist": plistlib.dumps({"id": "mine", "name": "My Game", **manifest})}
    site = {}
    html = page(site, Library(open_zip("mine.zip", zipped(files)).vfs), "standalone", {}, "", "").decode()
    return html, site


def font_of(characters):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (500, 700)):
        pen.lineTo(corner)
    pen.closePath()
    names = {ord(character): f"u{ord(character):x}" for character in characters}
    order, builder, file = [".notdef", *names.values()], FontBuilder(1000), BytesIO()
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    builder.setupGlyf(dict.fromkeys(order, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(order, (600, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Test", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(file)
    return file.getvalue()


def test_the_pages_own_files_name_no_game():
    for name, data in read_folder(bundled("web")).items():
        words = re.sub(r"lanternFerry|ferryBridge|lantern-ferry", "", data.decode())
        assert name.startswith("notices/") or not re.search(r"(?i)lantern|ferry|river|beacon", words), name


def test_a_games_name_and_words_stay_text():
    name = '</title></script><img src=x onerror="alert(1)"> {{loader}}'
    html, _ = site_of(name=name, description=name, page={"words": {"loading": name, "too_old": name}})
    assert "<img" not in html
    assert json.loads(re.search(r'id="site-settings"[^>]*>(.*?)</script>', html)[1])["name"] == name


def test_a_game_with_no_pictures_gets_an_icon_in_its_own_colours():
    html, site = site_of(colours={"background": "#102030", "accent": "#ff8000"})
    assert "data:image" not in html
    [icon] = (pygame.image.load(BytesIO(data)) for data in site.values())
    assert icon.size == (192, 192)
    assert {icon.get_at((x, 96))[:3] for x in range(192)} == {(16, 32, 48), (255, 128, 0)}


def test_a_link_preview_has_a_picture_once_the_address_is_known():
    assert "og:image" not in site_of()[0]
    html, site = site_of(page={"address": "https://example.org/mine/"})
    assert re.search(r'"og:image" content="https://example.org/mine/(.+?)"', html)[1] in site


@pytest.mark.parametrize(
    ("entries", "complaint"),
    [
        ({"icons": ["images/gone.png"]}, "images/gone.png.*is missing"),
        ({"address": "javascript:x"}, "not a web address"),
        ({"words": {"stoped": "Oh"}}, "stopped"),
    ],
)
def test_a_fault_in_the_page_key_is_named(entries, complaint):
    with pytest.raises(ContentError, match=f"data/game.plist.*{complaint}"):
        site_of(page=entries)


def test_a_font_keeps_the_characters_that_any_file_uses_and_no_others():
    files = {
        "fonts/all.ttf": font_of("A一二三四五六七"),
        "data/strings/a.plist": plistlib.dumps({"a": "一"}, fmt=plistlib.FMT_BINARY),
        "data/scripts/b.script": "say: 二".encode("utf-16"),
        "maps/c.tmx": b'<object name="&#x4e09;"/>',
    }
    cut = cut_fonts(files, "四")
    assert set(map(chr, TTFont(BytesIO(cut["fonts/all.ttf"])).getBestCmap())) == set("A一二三四")
    assert cut == cut_fonts(files, "四")
    pygame.font.init()
    assert (
        pygame.font.Font(BytesIO(cut["fonts/all.ttf"]), 16).render("一", False, "white").get_bounding_rect()
    )
