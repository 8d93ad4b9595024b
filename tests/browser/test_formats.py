"""Whatever `check` accepts loads in the page as it does on the desktop.

The pictures and fonts in formats/ were saved by Pillow and fontTools, in each variant that they offer.
"""

import json
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import numpy
import pytest
import soundfile

from game.content.library import Library
from game.content.packs import open_pack
from game.files.errors import ContentError, ContentWarning
from game.tools.browser.tab import Tab
from game.tools.bundle.archives import read_folder, under, write_folder
from game.tools.check import files

SAVED = read_folder(Path(__file__).with_name("formats"))
FONTS = {name: data for name, data in SAVED.items() if name.endswith((".ttf", ".otf"))}
IMAGES = {name: data for name, data in SAVED.items() if name not in FONTS}
REFUSED = {"animated.webp", "cmyk.jpg", "woff.ttf", "woff2.ttf", "opus.ogg", "cut_short.ogg"}
ROUNDING = 6
"""Decoders of lossy pictures may differ by this much in a channel."""

# Run in both places.
PIXELS = """
import json, pathlib, pygame
from game.formats.images import load_pixels
from game.content.library import Library
from game.content.packs import open_pack
from game.ui.glyphs import open_font
def pixels(folder, path):
    library = Library(open_pack(pathlib.Path(folder)).vfs)
    if path.startswith("fonts/"):
        picture = open_font(library, path).render("\\u5c71", False, "white", "black")
    else:
        picture = load_pixels(library.vfs, path)
    places = [(x, y) for y in range(picture.height) for x in range(picture.width)]
    colours = map(picture.get_at, places)
    return json.dumps([value for colour in colours for value in (colour if colour.a else (0, 0, 0, 0))])
"""
DECODE_SOUND = """async (text) => {
    const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    return (await new OfflineAudioContext(1, 1, 44100).decodeAudioData(bytes.buffer)).duration;
}"""


def tone(codec, rate, channels=1):
    wave = numpy.sin(numpy.arange(rate // 2) * 0.1).repeat(channels).reshape(-1, channels) / 2
    soundfile.write(file := BytesIO(), wave, rate, codec, format="OGG")
    return file.getvalue()


SOUNDS = {
    "mono.ogg": tone("VORBIS", 22050),
    "stereo.ogg": tone("VORBIS", 48000, channels=2),
    "opus.ogg": tone("OPUS", 48000),
    "cut_short.ogg": tone("VORBIS", 22050)[:100],
}
PACK = under("images", IMAGES) | under("fonts", FONTS) | under("sounds", SOUNDS)
ACCEPTED = [path for path in PACK if Path(path).name not in REFUSED]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    write_folder(folder := tmp_path_factory.mktemp("pack"), PACK)
    return folder


@pytest.fixture(scope="module")
def tab(browser, url):
    tab = Tab(browser, url).open()
    encoded = {path: b64encode(data).decode() for path, data in PACK.items()}
    tab.python(f"""{PIXELS}
import base64
for name, text in {encoded!r}.items():
    (file := pathlib.Path("/tmp/pack", name)).parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(base64.b64decode(text))
""")
    yield tab
    tab.close()


def faults(folder, path):
    try:
        return list(files.faults(Library(open_pack(folder).vfs), path))
    except ContentError as error:
        return [error]


def test_check_refuses_only_what_some_player_could_not_load(folder):
    errors = [path for path in PACK if any(not isinstance(f, ContentWarning) for f in faults(folder, path))]
    assert {Path(path).name for path in errors} == REFUSED


def test_check_warns_that_webp_needs_the_compiled_runtime(folder):
    (warning,) = faults(folder, "images/lossless.webp")
    assert "--pygame download" in str(warning)


@pytest.mark.parametrize("path", [path for path in ACCEPTED if not path.startswith("sounds/")])
def test_a_picture_or_font_gives_the_same_pixels_in_both(path, folder, tab):
    exec(PIXELS, desktop := {})
    expected = json.loads(desktop["pixels"](folder, path))
    assert len(set(expected)) > 1
    assert json.loads(tab.python(f"pixels('/tmp/pack', {path!r})")) == pytest.approx(expected, abs=ROUNDING)


CUT_PIECES = """
import pygame, zlib
from game.formats.images import cut, load_sheet
from game.content.packs import own_pack
vfs, sums = own_pack().vfs, []
for path in vfs.list(suffix=".png"):
    sheet = load_sheet(vfs, path)
    piece = cut(sheet, sheet.get_rect().scale_by(0.7)).premul_alpha()
    sums.append(f"{path} {zlib.crc32(pygame.image.tobytes(piece, 'RGBA'))}")
"""


def test_a_sheet_keeps_its_palette_and_cuts_as_on_the_desktop(tab):
    exec(CUT_PIECES, desktop := {})
    assert tab.python(f"{CUT_PIECES}\n'|'.join(sums)").split("|") == desktop["sums"]
    assert tab.python("load_sheet(vfs, 'tilesets/river.png').get_bitsize()") == 8


@pytest.mark.parametrize("path", [path for path in ACCEPTED if path.startswith("sounds/")])
def test_a_sound_decodes_in_the_page(path, tab):
    assert tab.page.evaluate(DECODE_SOUND, b64encode(PACK[path]).decode()) == pytest.approx(0.5, abs=0.02)


def test_a_keyed_sprite_is_copied_exactly_whatever_its_runs(tab):
    """The compiled pygame-ce copies short runs in a way of its own."""
    assert tab.python("""
plain = pygame.Surface((150, 150))
for y in range(150):
    for x in range(y):
        plain.set_at((x + y % 3, y), (x + 1, y, 9))
encoded, results = plain.copy(), []
plain.set_colorkey("black")
encoded.set_colorkey("black", pygame.RLEACCEL)
for sprite in (plain, encoded):
    ground = pygame.Surface((400, 160))
    ground.fill("blue")
    ground.fblits([(sprite, (x, 3)) for x in (-31, 123, 301)])
    results.append(pygame.image.tobytes(ground, "RGB"))
results[0] == results[1]
""")
