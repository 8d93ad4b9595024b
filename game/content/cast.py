"""The pictures of characters: walking, faces and battlers."""

from collections.abc import Callable

import pygame

from game.content.cache import Cache
from game.content.pictures import Pictures
from game.files.errors import ContentError, quoted
from game.files.vfs import Vfs
from game.formats.characters import Character
from game.formats.images import load_sheet
from game.formats.markup import read_json
from game.formats.record import Record
from game.formats.sheets import Battler, FaceSheet, WalkSheet


class Cast:
    def __init__(
        self, vfs: Vfs, cache: Cache, pictures: Pictures, character: Callable[[str], Character]
    ) -> None:
        self._vfs, self._once, self._pictures, self._character = vfs, cache.once, pictures, character

    def walk_sheet(self, name: str) -> WalkSheet:
        return self._once("walk", name, lambda: self._walk_sheet(self._character(name)))

    def face(self, name: str, mood: str = "calm", scale: float = 1) -> pygame.Surface:
        character = self._character(name)
        if character.face is None:
            raise _lacks(character, "face")
        sheet = self.face_sheet(name)
        cell = 0 if sheet.single else character.face.cell(mood)
        _require_index(character, "face", cell, sheet.count)
        return sheet.face(cell, scale)

    def face_sheet(self, name: str) -> FaceSheet:
        return self._once("face", name, lambda: self._face_sheet(self._character(name)))

    def battler(self, name: str) -> Battler:
        return self._once("battler", name, lambda: self._battler(self._character(name)))

    def _sheet(self, character: Character, key: str, written: str) -> tuple[pygame.Surface, str]:
        path = self._vfs.resolve(written, character.file, f"{character.name}.{key}", folder="")
        # Only a walk sheet is often shared. The others' pixels go when their sheet does.
        return self._pictures.sheet(path) if key == "walk" else load_sheet(self._vfs, path), path

    def _walk_sheet(self, character: Character) -> WalkSheet:
        if character.walk is None:
            raise _lacks(character, "walk")
        if character.walk.filename.lower().endswith(".json"):
            from game.formats.aseprite import TaggedSheet

            path = self._vfs.resolve(
                character.walk.filename, character.file, f"{character.name}.walk", folder=""
            )
            export = Record(read_json(self._vfs.read(path), path), path)
            return TaggedSheet(self._pictures.atlas(path), export, character.walk)
        sheet = WalkSheet(*self._sheet(character, "walk", character.walk.filename), character.walk)
        _require_index(character, "walk", character.walk.index, sheet.count)
        return sheet

    def _face_sheet(self, character: Character) -> FaceSheet:
        if character.face is None:
            raise _lacks(character, "face")
        return FaceSheet(*self._sheet(character, "face", character.face.filename), character.face)

    def _battler(self, character: Character) -> Battler:
        if not character.sv:
            raise _lacks(character, "sv")
        return Battler(*self._sheet(character, "sv", character.sv))


def _lacks(character: Character, key: str) -> ContentError:
    return ContentError(character.file, f"has no {quoted(key)} entry", character.name, "Add one")


def _require_index(character: Character, key: str, index: int, count: int) -> None:
    if index >= count:
        cause = f"index {index} is off the sheet, which holds {count}"
        raise ContentError(
            character.file, cause, f"{character.name}.{key}", f"Use an index up to {count - 1}"
        )
