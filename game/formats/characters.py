"""data/character.plist and data/character/: which sheets, icon and level table belong to each name."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from game.files.vfs import Vfs
from game.formats.plist import read_plist
from game.formats.record import Record
from game.formats.schema import (
    Data,
    Name,
    Reader,
)

PATH = "data/character.plist"
PATHS = (PATH, "character.plist")
DEFAULT_DELAY, LONGEST_DELAY = 0.15, 3600

Layout = Literal["", "eight", "single", "xp", "2000"]
FOLDERS = ("data/character", "data/characters")


@dataclass(frozen=True)
class WalkEntry:
    filename: Annotated[str, Data("The path of a [walk sheet](formats.md#sheets), or of Aseprite's JSON")]
    index: Annotated[int, Data("Which of the sheet's characters", 0)] = 0
    delay: Annotated[float, Data("Seconds between steps", 0, LONGEST_DELAY)] = DEFAULT_DELAY
    loops: Annotated[int, Data("How often its steps repeat; -1 is for ever", -1)] = -1
    restore_original_frame: Annotated[bool, Data("It stands after those", key="restoreOriginalFrame")] = True
    layout: Annotated[Layout, Data("Of the sheet", otherwise="by the `$` in its name")] = ""

    def checked(self, entry: Record) -> Self:
        return replace(self, delay=round(self.delay, 6) or DEFAULT_DELAY)


@dataclass(frozen=True)
class Face:
    filename: Annotated[str, Data("The path of a [face sheet](formats.md#sheets)")]
    index: Annotated[int, Data("Its first cell", 0)] = 0
    moods: Annotated[tuple[str, ...], Data("Mood *n* is cell `index` + *n*")] = ()

    def cell(self, mood: str) -> int:
        return self.index + (self.moods.index(mood) if mood in self.moods else 0)


@dataclass(frozen=True)
class Character:
    name: Name
    file: str
    """The plist that defines it."""
    walk: Annotated[WalkEntry | None, Data("How it looks on a map")] = None
    face: Annotated[Face | None, Data("Its portraits, for dialogue")] = None
    sv: Annotated[str, Data("The path of a battler sheet, or of one still picture")] = ""
    turn_name: Annotated[str, Data("Its [icon](formats.md#icons) in the turn order")] = ""
    level_up_filename: Annotated[str, Data("The path of its level table. With one it fights")] = ""


def character_files(vfs: Vfs) -> Iterator[Record]:
    """The game's own cast, then a pack's, which adds to it and replaces by name."""
    for path in PATHS:
        for data in vfs.versions(path):
            yield Record(read_plist(data, path), path)
    for path in (path for folder in FOLDERS for path in vfs.layered(folder, ".plist")):
        yield Record(read_plist(vfs.read(path), path), path)


def read_characters(vfs: Vfs) -> dict[str, Character]:
    return {name: read_character(file, name) for file in character_files(vfs) for name in file}


def read_character(file: Record, name: str, strict: bool = False) -> Character:
    """A plist that was made for another game may have more keys, which only `check` objects to."""
    return Reader(strict=strict).read(Character, file.record(name), name, file=file.file)
