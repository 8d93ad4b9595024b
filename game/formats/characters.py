"""data/character.plist and data/character/: which sheets, icon and level table belong to each name."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.files.errors import ContentError
from game.files.vfs import Vfs
from game.formats.plist import read_plist
from game.formats.record import Record

PATH = "data/character.plist"
PATHS = (PATH, "character.plist")
DEFAULT_DELAY, LONGEST_DELAY = 0.15, 3600

KEYS = ("walk", "face", "sv", "turn_name", "level_up_filename")
WALK_LAYOUTS = ("eight", "single", "xp", "2000")
FOLDERS = ("data/character", "data/characters")
WALK_KEYS = ("filename", "index", "layout", "delay", "loops", "restoreOriginalFrame")
FACE_KEYS = ("filename", "index", "moods")


@dataclass(frozen=True)
class WalkEntry:
    filename: str
    index: int
    delay: float
    loops: int
    restore_original_frame: bool
    layout: str = ""
    """One of WALK_LAYOUTS, or empty to go by the `$` in the file's name."""


@dataclass(frozen=True)
class Face:
    filename: str
    index: int
    moods: tuple[str, ...]

    def cell(self, mood: str) -> int:
        return self.index + (self.moods.index(mood) if mood in self.moods else 0)


@dataclass(frozen=True)
class Character:
    name: str
    file: str
    """The plist that defines it."""
    walk: WalkEntry | None
    face: Face | None
    sv: str
    turn_name: str
    level_up_filename: str


def character_files(vfs: Vfs) -> Iterator[Record]:
    """The game's own cast, then a pack's, which adds to it and replaces by name."""
    for path in PATHS:
        for data in vfs.versions(path):
            yield Record(read_plist(data, path), path)
    for path in (path for folder in FOLDERS for path in vfs.layered(folder, ".plist")):
        yield Record(read_plist(vfs.read(path), path), path)


def read_characters(vfs: Vfs) -> dict[str, Character]:
    return {name: read_character(file, name) for file in character_files(vfs) for name in file}


def read_character(file: Record, name: str) -> Character:
    entry = file.record(name)
    return Character(
        name,
        file.file,
        _walk(entry.record("walk")) if "walk" in entry else None,
        _face(entry.record("face")) if "face" in entry else None,
        entry.text("sv", ""),
        entry.text("turn_name", ""),
        entry.text("level_up_filename", ""),
    )


def unknown_keys(entry: Record) -> Iterator[ContentError]:
    yield from entry.unknown(*KEYS)
    yield from entry.record("walk", {}).unknown(*WALK_KEYS)
    yield from entry.record("face", {}).unknown(*FACE_KEYS)


def _walk(entry: Record) -> WalkEntry:
    return WalkEntry(
        entry.text("filename"),
        entry.integer("index", 0, low=0),
        round(entry.number("delay", DEFAULT_DELAY, 0, LONGEST_DELAY), 6) or DEFAULT_DELAY,
        entry.integer("loops", -1, low=-1),
        entry.flag("restoreOriginalFrame", True),
        entry.choice("layout", WALK_LAYOUTS, ""),
    )


def _face(entry: Record) -> Face:
    return Face(entry.text("filename"), entry.integer("index", 0, low=0), entry.texts("moods", ()))
