import struct

import pygame
import pytest

from game.files.errors import ContentError
from game.formats.image_size import image_size
from game.formats.images import ready
from tests.content.samples import SHEET, letters, library, plist, png, surface

FRAMES = {
    "format 0": {
        "x": 1,
        "y": 0,
        "width": 3,
        "height": 2,
        "offsetX": -0.5,
        "offsetY": -1.0,
        "originalWidth": -6,
        "originalHeight": 4,
    },
    "format 2": {"frame": "{{1,0},{3,2}}", "offset": "{-0.5,-1}", "sourceSize": "{6,4}"},
    "format 2, rotated": {
        "frame": "{{4,0},{3,2}}",
        "offset": "{-.5,-1}",
        "sourceSize": "{6,4}",
        "rotated": True,
    },
    "format 3": {
        "textureRect": "{{4, 0}, {3, 2}}",
        "spriteOffset": "{-0.5,-1}",
        "spriteSourceSize": "{6,4}",
        "textureRotated": True,
    },
}
TEXTURE = png(".rgbyr .yswsg ....wb")


def atlas(frames, **metadata):
    return library(
        {"a.plist": plist({"frames": frames, "metadata": metadata}), "A.png": TEXTURE}
    ).pictures.atlas("a.plist")


@pytest.mark.parametrize("frame", FRAMES.values(), ids=FRAMES)
def test_a_frame_comes_back_at_its_source_size_whatever_the_format_number(frame):
    assert letters(atlas({"f": frame}, format=1).pixels("f")) == "...... ...... .rgb.. .ysw.."


def test_a_polygon_frame_leaves_its_neighbours_behind():
    frame = {"textureRect": "{{1,0},{5,3}}", "verticesUV": "1 0 3 0 1 2", "triangles": "0 1 2"}
    assert letters(atlas({"f": frame}).pixels("f")) == "rgb.. ys... ....."


@pytest.mark.parametrize("name", ["", "a.PNG", "C:\\art\\A.png", "gone.pvr.ccz"])
def test_the_texture_is_found_and_aliases_share_a_frame(name):
    found = atlas({"f": {"frame": "{{1,0},{2,1}}", "aliases": ["g"]}}, textureFileName=name)
    assert (letters(found["g"]), found.frame_names) == ("rg", ("f",))


@pytest.mark.parametrize(
    ("frame", "message"),
    [
        ({"frame": "{{90,0},{2,2}}"}, "outside the 6x3 texture"),
        ({"frame": "{{5,0},{4,2}}"}, "outside the 6x3 texture"),
        ({"frame": "{{0,0},{2,2}}", "verticesUV": "0 0", "triangles": "0 1 2"}, "do not match"),
        ({"frame": "{1,2}"}, "is not 4 numbers"),
        ({"frame": "{{0,0},{1,1}}", "sourceSize": "{30000,30000}"}, "too large"),
    ],
)
def test_a_bad_frame_is_named(frame, message):
    with pytest.raises(ContentError, match=rf"a\.plist, frames\.f.*{message}"):
        atlas({"f": frame})["f"]


@pytest.mark.parametrize(
    ("art", "keyed", "alpha"), [("rg", False, False), ("r.", True, False), ("s.", False, True)]
)
def test_ready_picks_the_cheapest_form_and_draws_the_same(art, keyed, alpha):
    picture = ready(surface(art))
    assert (picture.get_colorkey() is not None, bool(picture.get_masks()[3])) == (keyed, alpha)
    assert bool(picture.get_flags() & pygame.RLEACCELOK) == (keyed or alpha)
    drawn = []
    for source in (picture, surface(art)):
        screen = pygame.Surface((2, 1))
        screen.fill((200, 200, 200))
        screen.blit(source)
        drawn.append(list(pygame.image.tobytes(screen, "RGB")))
    assert drawn[0] == pytest.approx(drawn[1], abs=2)


def test_a_picture_that_uses_the_key_colour_keeps_it():
    picture, screen = surface("r."), pygame.Surface((2, 1))
    picture.set_at((0, 0), (255, 0, 254))
    screen.blit(ready(picture))
    assert screen.get_at((0, 0)) == (255, 0, 254)


@pytest.mark.parametrize("kind", ["png", "jpg", "bmp"])
def test_the_size_is_read_from_the_header(kind):
    assert image_size(png(pygame.Surface((7, 3)), kind), "x") == (7, 3)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (SHEET[:16] + struct.pack(">II", 30_000, 30_000) + SHEET[24:], "30000x30000 pixels; the limit"),
        (b"GIF89a\1\0\1\0\0\0\0,\0\0\0\0\xff\xff\xff\xff", "65535x65535 pixels; the limit"),
        (SHEET[:20], "cut short"),
        (SHEET[:45], "cannot be read"),
        (b"<svg/>", "is not a PNG"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_image_is_named(data, message):
    with pytest.raises(ContentError, match=rf"x\.png: .*{message}"):
        library({"x.png": data}).pictures.image("x.png")


def numbered(columns, rows):
    """A sheet of 2x2 cells whose red and green are their column and row."""
    sheet = pygame.Surface((columns, rows))
    for cell in range(columns * rows):
        sheet.set_at((cell % columns, cell // columns), (cell % columns, cell // columns, 0))
    return png(pygame.transform.scale_by(sheet, 2))


def cast(entry, **sheets):
    files = {name: numbered(*grid) for name, grid in sheets.items()}
    return library({"data/character.plist": plist({"a": entry}), **files})


def cell(picture):
    return tuple(picture.get_at((0, 0)))[:2]


@pytest.mark.parametrize(
    ("name", "grid", "index", "expected", "lift"),
    [
        ("w", (12, 8), 6, (8, 6), 6),
        ("!w", (12, 8), 0, (2, 2), 0),
        ("$w", (3, 4), 0, (2, 2), 6),
        ("$!w", (3, 4), 0, (2, 2), 0),
        ("!$w", (3, 4), 0, (2, 2), 0),
    ],
)
def test_walk_sheets(name, grid, index, expected, lift):
    sheet = cast({"walk": {"filename": name, "index": index}}, **{name: grid}).cast.walk_sheet("a")
    assert (cell(sheet.frame("right", 2)), sheet.size, sheet.lift) == (expected, (2, 2), lift)


def test_a_walk_stops_after_its_loops():
    walk = {"filename": "$w", "delay": 1, "loops": 1}
    sheet = cast({"walk": walk}, **{"$w": (3, 4)}).cast.walk_sheet("a")
    assert [sheet.step_at(second) for second in range(6)] == [0, 1, 2, 1, 1, 1]


def test_faces_by_mood_and_battlers_by_motion():
    found = cast(
        {"face": {"filename": "f", "index": 3, "moods": ["calm", "glad"]}, "sv": "b"}, f=(4, 2), b=(9, 6)
    )
    assert [cell(found.cast.face("a", mood)) for mood in ("calm", "glad", "sad")] == [(3, 0), (0, 1), (3, 0)]
    assert [cell(found.cast.battler("a").frame(motion, 1)) for motion in ("wait", "spell", "dead")] == [
        (1, 1),
        (4, 4),
        (7, 5),
    ]


def test_an_index_off_the_sheet_is_blamed_on_the_plist():
    with pytest.raises(ContentError, match=r"character\.plist, a\.walk: index 1 is off the sheet"):
        cast({"walk": {"filename": "$w", "index": 1}}, **{"$w": (3, 4)}).cast.walk_sheet("a")
