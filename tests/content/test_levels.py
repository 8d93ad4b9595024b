import pytest

from game.files.errors import ContentError
from game.formats.levels import Level, level_rows, read_levels
from tests.content.samples import HEADER, LEVELS

CLEAN = (Level(1, 12, 8, 5, 7, 3, 120, 20, 0, ""), Level(2, 14, 9, 6, 8, 3, 1350, 24, 1200, "Éclair"))
SEMICOLONS = LEVELS.replace(",", ";")
SAVED = {
    "clean": LEVELS,
    "semicolons": SEMICOLONS,
    "tabs": LEVELS.replace(",", "\t"),
    "bars": LEVELS.replace(",", " | "),
    "sep line": "sep=;\n" + SEMICOLONS,
    "decimal comma": SEMICOLONS.replace(";12;", ";12,0;"),
    "thousands with points": SEMICOLONS.replace("1350", "1.350"),
    "thousands with commas": LEVELS.replace("1350", '"1,350"'),
    "thousands with spaces": SEMICOLONS.replace("1350", "1\u202f350"),
    "letter case": LEVELS.replace(HEADER, HEADER.upper().replace(" ", "_")),
    "crlf": LEVELS.replace("\n", "\r\n"),
    "cr": LEVELS.replace("\n", "\r"),
    "blank rows": LEVELS.replace("\n", "\n,,,\n\n"),
    "title": "Sky's levels; attack, by lv\n\n" + LEVELS,
    "title with a stray quote": '"Sky, 5 ft\n' + LEVELS,
    "subtitle and footnote": LEVELS.replace("\n", "\nLevels 1 to 2,,\n", 1) + "\nDraft values\n",
    "wrapped heading": LEVELS.replace("max hp", '"max\nhp"'),
    "full-width heading": LEVELS.replace("lv", "\uff2c\uff36"),
    "direction marks": LEVELS.replace("1350", "\u200e1350"),
    "a dash for zero": LEVELS.replace(",20,0,", ",20, - ,"),
    "margin": "".join(f",{line},\n" for line in LEVELS.splitlines()),
    "no last cell": LEVELS.replace("0,\n", "0\n"),
    "rows out of order": "\n".join(LEVELS.splitlines()[row] for row in (0, 2, 1)),
    "columns out of order": "\n".join(",".join(line.split(",")[::-1]) for line in LEVELS.splitlines()),
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_every_way_of_saving_reads_the_same(text):
    assert read_levels(text.encode(), "l.csv") == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman"])
def test_every_encoding_reads_the_same(encoding):
    assert read_levels(LEVELS.encode(encoding), "l.csv") == CLEAN


def test_rows_keep_fractions_and_columns_that_the_game_does_not_use():
    rows = level_rows(b"Note;LV;attack\nslow;1;2,5\n", "l.csv")
    assert [list(row.items()) for row in rows] == [[("lv", 1), ("attack", 2.5), ("Note", "slow")]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LEVELS.replace("1350", "1.350"), "line 3, max hp: '1.350' is ambiguous: 1.35 or 1350"),
        (SEMICOLONS.replace("1350", "1,350"), "line 3, max hp: '1,350' is ambiguous"),
        (LEVELS.replace(",12,", ",12,5,"), "line 2: has 11 cells under a header of 10"),
        (LEVELS.replace(",12,", ",n/a,"), "line 2, attack: 'n/a' is not a number"),
        (LEVELS.replace(",12,", ",-12,"), "line 2.*out of range"),
        (LEVELS.replace("\n2,", "\n3,"), "line 3: is level 3 where level 2 is due"),
        (LEVELS.replace("luck", "attack"), "two columns for 'attack'"),
        (LEVELS.replace("luck", "charm"), "no column for luck"),
        (HEADER, "has no levels"),
        ("1,2,3", "has no header row"),
    ],
    ids=lambda value: value[-20:],
)
def test_doubt_is_refused_with_its_cause(text, message):
    with pytest.raises(ContentError, match=rf"^l\.csv.*{message}"):
        read_levels(text.encode(), "l.csv")
