"""Everything the game loads, by path or by name, each read once."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

import pygame

from game.content import characters
from game.content.atlas import Atlas, is_atlas
from game.content.characters import Character
from game.content.errors import ContentError, quoted, suggestion
from game.content.icons import ICON_SIDE, Icons, stand_in
from game.content.images import load_pixels, load_sheet, ready
from game.content.manifest import Manifest, read_manifest
from game.content.map_files import map_file
from game.content.phrases import current, phrase
from game.content.plist import read_plist
from game.content.preparsed import preparsed_or
from game.content.record import Record, records
from game.content.sheets import Battler, FaceSheet, WalkSheet
from game.content.strings import SINGULAR, count_in, filled, read_strings
from game.content.translation import Translation
from game.content.vfs import Vfs

if TYPE_CHECKING:
    from game.content.levels import Level
    from game.content.tilemap import TileMap

T = TypeVar("T")
PASSING = ("image", "face", "battler")
"""What one talk or one fight needs."""
BULKY = ("map", "pixels", "sheet", "atlas", "icon", "sprite", "walk", *PASSING)


class Library:
    """Results are shared, so change none of them. To see edited files, make a new Library."""

    def __init__(self, vfs: Vfs) -> None:
        self.vfs = vfs
        self.translation = Translation()
        self._kept: dict[tuple[str, str], Any] = {}
        self._used: set[tuple[str, str]] = set()
        self.on_fault: Callable[[ContentError], None] | None = None
        """Set by the running game, which shows a fault that it can carry on from as a message."""
        self._reported: set[str] = set()

    def turn_to(self, vfs: Vfs) -> None:
        """Read another edition of the same game from now on."""
        if vfs is not self.vfs:
            self.vfs, self._kept, self._used = vfs, {}, set()
            for name in ("manifest", "strings", "characters", "_icons"):
                vars(self).pop(name, None)

    def report(self, fault: ContentError) -> None:
        """Passes on a fault that the caller has a stand-in for, once. With no one to tell, raises it."""
        if self.on_fault is None:
            raise fault
        if str(fault) not in self._reported:
            self._reported.add(str(fault))
            self.on_fault(fault)

    def plist(self, path: str) -> Any:
        def read() -> Any:
            return read_plist(self.vfs.read(path), path)

        return self._once("plist", path, lambda: preparsed_or(self.vfs, path, read))

    def record(self, path: str) -> Record:
        """A plist that holds a dict."""
        return Record(self.plist(path), path)

    def records(self, path: str) -> tuple[Record, ...]:
        """A plist that holds an array of dicts."""
        return records(self.plist(path), path)

    def levels(self, path: str) -> tuple["Level", ...]:
        from game.content.levels import read_levels

        return self._once("levels", path, lambda: read_levels(self.vfs.read(path), path))

    def map(self, path: str) -> "TileMap":
        def load() -> "TileMap":
            from game.content.tmx.loader import load_map

            return load_map(self.vfs, map_file(self.vfs, path))

        return self._once("map", path, lambda: preparsed_or(self.vfs, path, load))

    def preload_map(self, path: str) -> Iterator[None]:
        """Loads it in steps that each fit in a frame, after which `map` answers at once."""
        from game.content.tmx.loader import load_map_in_steps

        if ("map", path) not in self._kept and path not in self.vfs.preparsed:
            tilemap = yield from load_map_in_steps(self.vfs, map_file(self.vfs, path))
            self._once("map", path, lambda: tilemap)

    @cached_property
    def manifest(self) -> Manifest:
        return read_manifest(self.vfs)

    @property
    def game_name(self) -> str:
        return self.text(self.manifest.name)

    @cached_property
    def strings(self) -> Mapping[str, str]:
        """As they were written, whatever the language. Show them through `text`."""
        return read_strings(self.vfs)

    @property
    def language(self) -> str:
        return self.translation.tag

    def text(self, key: str, /, **fields: object) -> str:
        """The string with this key, in the player's language. What is not a key stands for itself."""
        return phrase(self, lambda: self._translated(key, fields))

    def text_if_any(self, key: str, /, **fields: object) -> str:
        return self.text(key, **fields) if key in self.strings else ""

    def joined(self, separator: str, texts: Iterable[str]) -> str:
        """A list, or lines, without those that are empty. The separator may be the key of a string."""
        parts = list(filter(None, texts))
        return phrase(self, lambda: self.text(separator).join(map(current, parts)))

    def pixels(self, path: str) -> pygame.Surface:
        """An image as plain RGBA, to cut or transform. Blit what `images.ready` makes of the result."""
        return self._once("pixels", path, lambda: load_pixels(self.vfs, path))

    def sheet(self, path: str) -> pygame.Surface:
        """An image that is kept only for `images.cut`."""
        return self._once("sheet", path, lambda: load_sheet(self.vfs, path))

    def image(self, path: str) -> pygame.Surface:
        return self._once("image", path, lambda: ready(load_pixels(self.vfs, path)))

    def atlas(self, path: str) -> Atlas:
        return self._once("atlas", path, lambda: Atlas(self.vfs, Record(self._atlas_description(path), path)))

    def is_atlas(self, path: str) -> bool:
        """A pack may hold any JSON, so one that cannot be read is no atlas. `check` says why."""
        if path.lower().endswith(".json"):
            with suppress(ContentError):
                return is_atlas(self._atlas_description(path))
        return path.lower().endswith(".plist") and is_atlas(self.plist(path))

    def atlases(self, prefix: str = "") -> Iterator[Atlas]:
        """Those in images/ whose names begin so, a pack's first. Each is read only when it is reached."""
        paths = (path for path in self._atlas_paths if path.lower().startswith(f"images/{prefix}"))
        return (self.atlas(path) for path in paths if self.is_atlas(path))

    def icon(self, frame: str) -> pygame.Surface:
        """A frame from any atlas in images/, a pack's first, or a loose PNG fitted to an icon's size."""
        return self._once("icon", frame, lambda: self._picture(frame, ICON_SIDE))

    def sprite(self, frame: str) -> pygame.Surface:
        """As `icon`, but a loose PNG keeps its size."""
        return self._once("sprite", frame, lambda: self._picture(frame, None))

    def has_picture(self, frame: str) -> bool:
        return self._icons.find(frame) is not None

    @cached_property
    def characters(self) -> Mapping[str, Character]:
        return characters.read_characters(self.vfs)

    def character(self, name: str) -> Character:
        if name not in self.characters:
            remedy = suggestion(name, self.characters)
            raise ContentError(characters.PATH, f"has no character {quoted(name)}", remedy=remedy)
        return self.characters[name]

    def walk_sheet(self, name: str) -> WalkSheet:
        return self._once("walk", name, lambda: self._walk_sheet(self.character(name)))

    def face(self, name: str, mood: str = "calm", scale: float = 1) -> pygame.Surface:
        character = self.character(name)
        if character.face is None:
            raise _lacks(character, "face")
        sheet = self.face_sheet(name)
        cell = 0 if sheet.single else character.face.cell(mood)
        _require_index(character, "face", cell, sheet.count)
        return sheet.face(cell, scale)

    def face_sheet(self, name: str) -> FaceSheet:
        return self._once("face", name, lambda: self._face_sheet(self.character(name)))

    def battler(self, name: str) -> Battler:
        return self._once("battler", name, lambda: self._battler(self.character(name)))

    def derived(self, name: str, make: Callable[[], T]) -> T:
        """Whatever a scene works out from these files alone, made once."""
        return self._once("derived", name, make)

    def forget_unused(self, kinds: tuple[str, ...] = BULKY) -> None:
        """Let go of the maps, images, sheets and textures that nothing has asked for since the last call."""
        for key in [key for key in self._kept if key[0] in kinds and key not in self._used]:
            if key[0] == "atlas":
                self._kept[key].forget_texture()
            else:
                del self._kept[key]
        self._used = {key for key in self._used if key[0] not in kinds}

    def _translated(self, key: str, fields: Mapping[str, object]) -> str:
        english = self.strings.get(key)
        if english is None:
            text = self.translation.of("", current(key))
        elif one := self.strings.get(key + SINGULAR):
            text = self.translation.counted(key, one, english, count_in(english, fields))
        else:
            text = self.translation.of(key, english)
        return filled(text, fields)

    def _once(self, kind: str, name: str, load: Callable[[], T]) -> T:
        self._used.add((kind, name))
        if (kind, name) not in self._kept:
            self._kept[kind, name] = load()
        kept: T = self._kept[kind, name]
        return kept

    @cached_property
    def _icons(self) -> Icons:
        return Icons(self.vfs, self.atlases)

    @cached_property
    def _atlas_paths(self) -> list[str]:
        return [path for path in self.vfs.layered("images") if path.lower().endswith((".plist", ".json"))][
            ::-1
        ]

    def _atlas_description(self, path: str) -> Any:
        if not path.lower().endswith(".json"):
            return self.plist(path)
        from game.content.json_atlas import read_json_atlas

        return self._once("plist", path, lambda: read_json_atlas(self.vfs.read(path), path))

    def _picture(self, frame: str, side: int | None) -> pygame.Surface:
        try:
            return self._icons.picture(frame, side)
        except ContentError as fault:
            self.report(fault)
            return stand_in()

    def _sheet(self, character: Character, key: str, written: str) -> tuple[pygame.Surface, str]:
        path = self.vfs.resolve(written, character.file, f"{character.name}.{key}", folder="")
        # Only a walk sheet is often shared. The others' pixels go when their sheet does.
        return self.sheet(path) if key == "walk" else load_sheet(self.vfs, path), path

    def _walk_sheet(self, character: Character) -> WalkSheet:
        if character.walk is None:
            raise _lacks(character, "walk")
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
