"""Files as other tools write them: each is read rightly, or its cause is named."""

import json
import struct

import pygame
import pytest

from game.content.library import Library
from game.content.packs import own_pack
from game.files.errors import ContentError
from game.files.mounts import memory
from game.files.vfs import Vfs
from game.formats.bmfont import read_bmfont
from game.formats.levels import read_levels
from game.tools.check import cast
from game.ui.font import Font
from tests.content.samples import HEADER, layer, letters, library, loaded, plist, png, surface, tileset, tmx

ROWS = "1,8,9,2,8,5,30,4,0,flare\n2,9,9,3,9,5,35,4,10,\n"


def levels(text):
    return read_levels(text.encode(), "l.csv")


@pytest.mark.parametrize(
    "value", ["#REF!", "#N/A", "#DIV/0!", "#NAME?", "#####", "Err:502", "#BEZUG!", "#¡VALOR!", "#NV", "#Н/Д"]
)
@pytest.mark.parametrize("column", [0, 3, 9])
def test_a_spreadsheets_error_value_is_named_in_any_column(value, column):
    cells = ["3", *"99999999", "mend"]
    cells[column] = value
    with pytest.raises(ContentError, match=r"line 4, \w+: .* is a spreadsheet's error value"):
        levels(f"{HEADER}\n{ROWS}{','.join(cells)}\n")


@pytest.mark.parametrize("comment", ["# Why not?", "#TODO", "#######", "#3,9,9,9,9,9,9,9,#REF!,", "#later!"])
def test_a_comment_is_still_a_comment(comment):
    assert len(levels(f"{HEADER}\n{ROWS}{comment}\n")) == 2


@pytest.mark.parametrize(
    "head",
    [
        f"{HEADER}\n{'int32,' * 9}string\n{'both,' * 9}client",
        f"Level,Power,Speed,,,,,,,\n{HEADER}\n{'number,' * 9}",
        HEADER.replace(",", ":int,") + ":string",
        HEADER.replace(",", " (int),"),
    ],
)
def test_types_and_captions_round_the_header_are_skipped(head):
    assert levels(f"{head}\n{ROWS}") == levels(f"{HEADER}\n{ROWS}")


def test_words_among_the_levels_are_not_skipped():
    with pytest.raises(ContentError, match="line 4, lv: 'int' is not a number"):
        levels(f"{HEADER}\n{ROWS}{'int,' * 9}\n")


@pytest.mark.parametrize(
    "other", ['<tileset firstgid="1" source="gone.tsx"/>', '<tileset firstgid="1" name="e"/>']
)
@pytest.mark.parametrize("order", [1, -1])
def test_a_tileset_with_no_tiles_may_share_a_first_gid(other, order):
    tilemap = loaded(tmx(layer("1,2"), tilesets="".join([other, tileset()][::order])))
    assert tilemap.tile(2).area == (2, 0, 2, 2)


@pytest.mark.parametrize("rect", ["{{0,0},{2,1}}", "{{0, 0}, {1, 2}}"])
def test_a_rotated_frame_takes_its_size_from_sprite_size(rect):
    frame = {"textureRect": rect, "spriteSize": "{1,2}", "spriteSourceSize": "{1,2}", "textureRotated": True}
    files = library({"a.plist": plist({"frames": {"f": frame}}), "a.png": png("rg bb")})
    assert letters(files.pictures.atlas("a.plist").pixels("f")) == "g r"


CHAR = {
    "id": 65,
    "x": 1,
    "y": 0,
    "width": 2,
    "height": 2,
    "xoffset": 0,
    "yoffset": 1,
    "xadvance": 3,
    "page": 0,
}
PAIRS = " ".join(f"{key}={value}" for key, value in CHAR.items())
TEXT = f'common lineHeight=8 base=6\npage id=0 file="my font.png"\nchar {PAIRS}\n'
BLOCKS = {2: struct.pack("<HH11x", 8, 6), 3: b"my font.png\0", 4: struct.pack("<IHHHHhhhBx", *CHAR.values())}
BMFONTS = {
    "aligned": TEXT.replace("=", " =   "),
    "tabs and CRLF": TEXT.replace("\n", "\r\n").replace("char ", "char\t"),
    "letters": TEXT.replace("char id=65", 'char letter="=" id=65').replace("page=0\n", 'page=0 letter="""\n'),
    "fractions": TEXT.replace("xadvance=3", "xadvance=3.1"),
    "a stand-in": TEXT + f"char {PAIRS.replace('65', '-1')}\nkerning first=65 second=65 amount=-1",
    "UTF-16": TEXT.encode("utf-16"),
    "XML": '<font><common lineHeight="8" base="6"/><page id="0" file="my font.png"/><chars><char '
    + " ".join(f'{key}="{value}"' for key, value in CHAR.items())
    + "/></chars></font>",
    "JSON": json.dumps({"common": {"lineHeight": 8, "base": 6}, "pages": ["my font.png"], "chars": [CHAR]}),
    "binary": b"BMF\3"
    + b"".join(struct.pack("<BI", kind, len(data)) + data for kind, data in BLOCKS.items()),
}


@pytest.mark.parametrize("dialect", BMFONTS)
def test_every_bmfont_dialect_reads_alike(dialect):
    data = BMFONTS[dialect]
    font = read_bmfont(data if isinstance(data, bytes) else data.encode(), "f")
    assert font == (8, 6, {0: "my font.png"}, {"A": (0, (1, 0, 2, 2), (0, 1), 3)})


@pytest.mark.parametrize("page", [".w... ..w..", "rwrrr rrwrr"], ids=["clear", "opaque"])
def test_a_font_is_cut_from_the_page_that_it_names(page):
    picture = surface(page)
    pygame.PixelArray(picture).replace((255, 0, 0), (0, 0, 0))
    drawn = Font(library({"fonts/body.fnt": TEXT, "fonts/my font.png": png(picture)})).render("A", (1, 2, 3))
    assert [(x, y) for y in range(8) for x in range(3) if drawn.get_at((x, y))[:3] == (1, 2, 3)] == [
        (0, 1),
        (1, 2),
    ]


def test_a_bad_bmfont_line_names_its_field():
    with pytest.raises(ContentError, match=r"f, line 3\.x: is 'left'\. Make it a number"):
        read_bmfont(TEXT.replace("x=1", "x=left").encode(), "f")


@pytest.mark.parametrize("unseen", "\u200b\u200d\u200e\u2060\ufeff\ufe0f\xad\u202c")
def test_an_invisible_character_takes_no_room(unseen):
    font = Font(Library(own_pack().vfs))
    assert (font.width(f"a{unseen}b"), font.missing(unseen + "\u3000\u2009")) == (font.width("ab"), [])


def figures(columns, rows, cell=(48, 48)):
    sheet = pygame.Surface((columns * cell[0], rows * cell[1]), pygame.SRCALPHA)
    for column in range(columns):
        for row in range(rows):
            box = pygame.Rect(column * cell[0], row * cell[1], *cell).inflate(-6, -4)
            pygame.draw.ellipse(sheet, (column * 20, row * 30, 200), box)
    return sheet


def cast_of(entry, name, picture):
    return library({"data/character/z.plist": plist({"z": entry}), name: png(picture)})


@pytest.mark.parametrize(
    ("name", "grid", "advice"),
    [
        ("z.png", (3, 4), "Put $"),
        ("z.png", (3, 4, (96, 128)), "Put $"),
        ("$z.png", (12, 8), "Take any $ off"),
        ("z.png", (4, 4, (32, 48)), "layout to xp"),
        ("$z.png", (4, 4, (48, 48)), "layout to xp"),
        ("z.png", (12, 8, (24, 32)), "layout to 2000"),
        ("$z.png", (8, 4, (48, 48)), "cross the edges"),
        ("z.png", (12, 8, (48, 96)), None),
        ("z.png", (12, 8, (16, 16)), None),
        ("$z.png", (3, 4, (16, 16)), None),
    ],
)
def test_a_walk_sheet_of_another_layout_is_named(name, grid, advice):
    found = [str(fault) for fault in cast.faults(cast_of({"walk": {"filename": name}}, name, figures(*grid)))]
    assert [advice in message for message in found] == ([True] if advice else [])


@pytest.mark.parametrize(("layout", "grid", "cell"), [("xp", (4, 4), (0, 1)), ("2000", (12, 8), (1, 3))])
def test_a_declared_layout_is_cut_rightly(layout, grid, cell):
    files = cast_of({"walk": {"filename": "z.png", "layout": layout}}, "z.png", figures(*grid))
    assert files.cast.walk_sheet("z").pixels("left").get_at((24, 24))[:2] == (cell[0] * 20, cell[1] * 30)
    assert not list(cast.faults(files))


def test_a_loose_picture_is_a_still_enemy_a_portrait_and_an_icon():
    entry = {"sv": "images/z.png", "face": {"filename": "images/z.png"}, "turn_name": "z"}
    files = cast_of(entry, "images/z.png", figures(1, 1, (90, 120)))
    assert files.cast.battler("z").frame("dead", 2, mirrored=True).size == (90, 120)
    assert (files.cast.face("z", "glad").size, files.pictures.icon("z").size) == ((144, 144), (28, 28))
    assert files.pictures.sprite("images/z.png").size == (90, 120)
    assert not list(cast.faults(files))


def test_a_missing_icon_is_told_once_and_has_a_stand_in():
    files, told = Library(Vfs(memory({}))), []
    with pytest.raises(ContentError):
        files.pictures.icon("gem")
    files.on_fault = told.append
    assert files.pictures.icon("gem").size == files.pictures.sprite("gem").size == (28, 28)
    assert ["'gem'" in str(fault) for fault in told] == [True]
