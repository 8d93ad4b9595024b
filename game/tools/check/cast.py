"""Faults in character.plist and in the sheets, icons and tables that it names."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.characters import Character, character_files, read_character, unknown_keys
from game.content.checking import attempt, missing_icon, refusal
from game.content.errors import ContentError
from game.content.levels import read_levels
from game.content.library import Library
from game.content.record import Record
from game.tools.check.sheet_layouts import battler_warnings, face_warnings, walk_warnings


def faults(library: Library) -> Iterator[ContentError]:
    readable: dict[str, Character] = {}
    for file in character_files(library.vfs):
        for name in file:
            yield from attempt(_entry_faults, file, name, readable)
    # A bad entry would otherwise stop every later check that reads the cast.
    library.characters = readable
    for name, character in readable.items():
        for check in (_walk_faults, _face_faults, _battler_faults, _icon_faults):
            yield from attempt(check, library, character)
        yield from refusal(_read_table, library, character)
        if character.turn_name and refusal(library.icon, character.turn_name):
            readable[name] = replace(readable[name], turn_name="")


def _entry_faults(file: Record, name: str, readable: dict[str, Character]) -> Iterator[ContentError]:
    yield from unknown_keys(file.record(name))
    readable[name] = read_character(file, name)


def _walk_faults(library: Library, character: Character) -> Iterator[ContentError]:
    if character.walk:
        sheet = library.walk_sheet(character.name)
        yield from walk_warnings(sheet, library.pixels(sheet.grid.path))


def _face_faults(library: Library, character: Character) -> Iterator[ContentError]:
    if character.face:
        yield from face_warnings(library.face_sheet(character.name))
        for mood in character.face.moods or [""]:
            yield from refusal(library.face, character.name, mood)


def _battler_faults(library: Library, character: Character) -> Iterator[ContentError]:
    if character.sv:
        battler = library.battler(character.name)
        yield from battler_warnings(battler, library.pixels(battler.grid.path))


def _icon_faults(library: Library, character: Character) -> Iterator[ContentError]:
    if character.turn_name:
        entry = Record({}, character.file, character.name)
        yield from missing_icon(library, entry, "turn_name", character.turn_name)


def _read_table(library: Library, character: Character) -> None:
    if written := character.level_up_filename:
        path = library.vfs.resolve(written, character.file, f"{character.name}.level_up_filename", folder="")
        read_levels(library.vfs.read(path), path)
