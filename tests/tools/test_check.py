import pygame
import pytest

from game.__main__ import main
from tests.content.samples import (
    LEVELS,
    SHEET,
    described,
    layer,
    objects,
    plist,
    png,
    tileset,
    tmx,
    written,
    zipped,
)

PEOPLE = objects(
    '<object name="start" type="spawn" x="1" y="1"/>',
    '<object name="wall" type="spawn" x="7" y="1"/>',
    '<object name="island" type="spawn" x="11" y="1"/>',
    f'<object name="door" x="3" y="1">{described(door="nowhere start")}</object>',
    f'<object name="sage" x="5" y="1">{described(character="pip", say="灯", colour="red")}</object>',
    name="people",
)
BROKEN = {
    "maps/a.tmx": tmx(layer("1,1,1,0,0,1") + PEOPLE, (6, 1), tileset(image='<image source="..\\T.png"/>')),
    "maps/b.tmx": tmx(
        "", tilesets='<tileset firstgid="1" source="one.tsx"/><tileset firstgid="9" source="two.tsx"/>'
    ),
    "t.png": SHEET,
    "w.png": png(pygame.Surface((25, 16))),
    "images/cut.png": SHEET[:40],
    "data/character.plist": plist(
        {
            "a": {"walk": {"filename": "w.png", "index": 8}, "turn_nam": "x"},
            "b": {"walk": {"index": 0}},
            "c": {"walk": {"filename": "w.png"}, "sv": "gone.png", "level_up_filename": "l.csv"},
        }
    ),
    "l.csv": LEVELS.replace("\n2,", "\n5,"),
    "data/strings/mine.plist": plist({"title.playing_pack": "{nmae}"}),
    "data/scripts/mine.plist": plist({"mine": ["dance wildly"]}),
    "data/strings/torn.plist": "<plist>",
    "mod.py": "",
}
EXPECTED = [
    ("error: maps/a.tmx", "'wall'", "unreachable spawn", "solid"),
    ("error: maps/a.tmx", "'island'", "unreachable spawn", "walled off"),
    ("error: maps/a.tmx", "'door'", "nowhere"),
    ("error: maps/a.tmx", "'sage'.say", "U+706F"),
    ("error: maps/a.tmx", "colour", "unknown key"),
    ("warning: maps/a.tmx", "backslashes"),
    ("error: maps/b.tmx", "one.tsx", "missing"),
    ("error: maps/b.tmx", "two.tsx", "missing"),
    ("error: images/cut.png", "cannot be read"),
    ("error: data/character.plist", "a.walk", "off the sheet"),
    ("error: data/character.plist", "a.turn_nam", "Did you mean 'turn_name'?"),
    ("error: data/character.plist", "b.walk.filename", "missing"),
    ("error: data/character.plist", "c.sv", "gone.png"),
    ("warning: w.png", "12x8 equal cells"),
    ("error: l.csv", "line 3", "level 2 is due"),
    ("error: data/strings/mine.plist", "{nmae}", "Did you mean 'name'?"),
    ("error: data/scripts/mine.plist", "dance"),
    ("error: data/strings/torn.plist", "line 1", "not well-formed"),
    ("warning: mod.py", "will not be run"),
]


@pytest.mark.slow
def test_every_fault_is_listed_once(tmp_path, capsys):
    written(tmp_path, {"p.zip": zipped(BROKEN)})
    assert main(["check", str(tmp_path / "p.zip")]) == 1
    lines = capsys.readouterr().err.splitlines()
    counts = {words: sum(all(word in line for word in words) for line in lines) for words in EXPECTED}
    assert counts == dict.fromkeys(EXPECTED, 1), lines


@pytest.mark.slow
def test_the_games_own_files_have_no_fault(capsys):
    status = main(["check"])
    assert (status, capsys.readouterr().err) == (0, "")
