"""Faults in character.plist and in the sheets, icons and tables that it names."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.characters import Character, character_files, read_character, unknown_keys
from game.content.checking import attempt, refusal
from game.content.errors import ContentError, ContentWarning, quoted
from game.content.library import Library
from game.content.record import Record
from game.content.sheets import Grid


def faults(library: Library) -> Iterator[ContentError]:
    readable: dict[str, Character] = {}
    for file in character_files(library.vfs):
        for name in file:
            yield from attempt(_entry_faults, file, name, readable)
    # A bad entry or table would otherwise stop every later check that reads the cast.
    library.characters = readable
    for name, character in readable.items():
        for check in (_walk_faults, _face_faults, _battler_faults, _icon_faults):
            yield from attempt(check, library, character)
        for fault in refusal(_read_table, library, character):
            readable[name] = replace(character, level_up_filename="")
            yield fault


def _entry_faults(file: Record, name: str, readable: dict[str, Character]) -> Iterator[ContentError]:
    yield from unknown_keys(file.record(name))
    readable[name] = read_character(file, name)


def _walk_faults(library: Library, character: Character) -> Iterator[ContentError]:
    if character.walk:
        yield from _uneven(library.walk_sheet(character.name).grid)


def _face_faults(library: Library, character: Character) -> Iterator[ContentError]:
    if character.face:
        yield from _uneven(library.face_sheet(character.name).grid)
        for mood in character.face.moods or [""]:
            yield from refusal(library.face, character.name, mood)


def _battler_faults(library: Library, character: Character) -> Iterator[ContentError]:
    if character.sv:
        yield from _uneven(library.battler(character.name).grid)


def _icon_faults(library: Library, character: Character) -> Iterator[ContentError]:
    for fault in refusal(library.icon, character.turn_name) if character.turn_name else ():
        cause = f"names the frame {quoted(character.turn_name)}, which no atlas in images/ has"
        is_absent = fault.file == "images"
        yield (
            ContentError(character.file, cause, f"{character.name}.turn_name", fault.remedy)
            if is_absent
            else fault
        )


def _read_table(library: Library, character: Character) -> None:
    if written := character.level_up_filename:
        path = library.vfs.resolve(written, character.file, f"{character.name}.level_up_filename", folder="")
        library.levels(path)


def _uneven(grid: Grid) -> Iterator[ContentError]:
    if not grid.even:
        cause = f"does not divide into {grid.columns}x{grid.rows} equal cells"
        yield ContentWarning(
            grid.path, cause, remedy="Resize it; a sheet of one walker needs $ before its name"
        )
