"""Faults in character.plist and in the sheets, icons and tables that it names."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.checking import attempt, missing_icon, refusal
from game.content.library import Library
from game.files.errors import ContentError
from game.formats.aseprite import TaggedSheet
from game.formats.characters import Character, character_files, read_character
from game.formats.levels import read_levels
from game.formats.record import Record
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
        if character.turn_name and refusal(library.pictures.icon, character.turn_name):
            readable[name] = replace(readable[name], turn_name="")


def _entry_faults(file: Record, name: str, readable: dict[str, Character]) -> Iterator[ContentError]:
    yield from refusal(read_character, file, name, strict=True)
    readable[name] = read_character(file, name)


def _walk_faults(library: Library, character: Character) -> Iterator[ContentError]:
    if character.walk:
        sheet = library.cast.walk_sheet(character.name)
        if not isinstance(sheet, TaggedSheet):
            yield from walk_warnings(sheet, library.pictures.pixels(sheet.grid.path))


def _face_faults(library: Library, character: Character) -> Iterator[ContentError]:
    if character.face:
        yield from face_warnings(library.cast.face_sheet(character.name))
        for mood in character.face.moods or [""]:
            yield from refusal(library.cast.face, character.name, mood)


def _battler_faults(library: Library, character: Character) -> Iterator[ContentError]:
    if character.sv:
        battler = library.cast.battler(character.name)
        yield from battler_warnings(battler, library.pictures.pixels(battler.grid.path))


def _icon_faults(library: Library, character: Character) -> Iterator[ContentError]:
    if character.turn_name:
        entry = Record({}, character.file, character.name)
        yield from missing_icon(library, entry, "turn_name", character.turn_name)


def _read_table(library: Library, character: Character) -> None:
    if written := character.level_up_filename:
        path = library.vfs.resolve(written, character.file, f"{character.name}.level_up_filename", folder="")
        read_levels(library.vfs.read(path), path)
