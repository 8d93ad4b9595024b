"""Everything the game loads, by path or by name, each read once."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from game.content.cache import Cache
from game.content.cast import Cast
from game.content.pictures import Pictures
from game.content.words import Words
from game.files.errors import ContentError, quoted, suggestion
from game.files.memo import is_memoised, memoised
from game.files.vfs import Vfs
from game.formats import characters
from game.formats.characters import Character
from game.formats.manifest import Manifest, read_manifest
from game.formats.plist import read_plist
from game.formats.record import Record, records
from game.formats.theme import Theme, read_theme
from game.maps.map_files import map_file

if TYPE_CHECKING:
    from game.formats.levels import Level
    from game.maps.tilemap import TileMap

T = TypeVar("T")


class Library:
    """Results are shared, so change none of them. To see edited files, make a new Library."""

    def __init__(self, vfs: Vfs) -> None:
        self.words = words = Words(vfs, lambda: self.manifest.name)
        self.text, self.text_if_any, self.joined = words.text, words.text_if_any, words.joined
        self.on_fault: Callable[[ContentError], None] | None = None
        """Set by the running game, which shows a fault that it can carry on from as a message."""
        self._reported: set[str] = set()
        self._read_from(vfs)

    def turn_to(self, vfs: Vfs) -> None:
        """Read another edition of the same game from now on."""
        if vfs is not self.vfs:
            self._read_from(vfs)
            self.words.turn_to(vfs)
            vars(self).pop("characters", None)

    def _read_from(self, vfs: Vfs) -> None:
        self.vfs, self.cache = vfs, Cache()
        self.pictures = Pictures(vfs, self.cache, self.plist, self.report)
        self.cast = Cast(vfs, self.cache, self.pictures, self.character)

    @property
    def strings(self) -> Mapping[str, str]:
        return self.words.strings

    def report(self, fault: ContentError) -> None:
        """Passes on a fault that the caller has a stand-in for, once. With no one to tell, raises it."""
        if self.on_fault is None:
            raise fault
        if str(fault) not in self._reported:
            self._reported.add(str(fault))
            self.on_fault(fault)

    def plist(self, path: str) -> Any:
        def read(vfs: Vfs) -> Any:
            return read_plist(vfs.read(path), path)

        return self.cache.once("plist", path, lambda: memoised(self.vfs, "plist", path, read))

    def record(self, path: str) -> Record:
        """A plist that holds a dict."""
        return Record(self.plist(path), path)

    def records(self, path: str) -> tuple[Record, ...]:
        """A plist that holds an array of dicts."""
        return records(self.plist(path), path)

    def levels(self, path: str) -> tuple["Level", ...]:
        from game.formats.levels import read_levels

        return self.cache.once("levels", path, lambda: read_levels(self.vfs.read(path), path))

    def map(self, path: str) -> "TileMap":
        return self.cache.once("map", path, lambda: _map(self.vfs, map_file(self.vfs, path)))

    def outline(self, path: str) -> "TileMap":
        """The map without its tiles and props, which is far quicker to have if it is not to be drawn."""

        def make(vfs: Vfs) -> "TileMap":
            from game.maps.outline import outline_of

            # A memo must see what is read, so only without one may the map that is at hand be used.
            return outline_of(self.map(path) if vfs is self.vfs else _map(vfs, file))

        file = map_file(self.vfs, path)
        return self.cache.once("outline", path, lambda: memoised(self.vfs, "outline", file, make))

    def has_outline(self, path: str) -> bool:
        """Whether `outline` would answer without reading the map."""
        at_hand = ("outline", path) in self.cache or ("map", path) in self.cache
        return at_hand or is_memoised(self.vfs, "outline", map_file(self.vfs, path))

    def preload_map(self, path: str) -> Iterator[None]:
        """Loads it in steps that each fit in a frame, after which `map` answers at once."""
        from game.maps.tmx.loader import load_map_in_steps

        if ("map", path) not in self.cache and not is_memoised(self.vfs, "map", path):
            tilemap = yield from load_map_in_steps(self.vfs, map_file(self.vfs, path))
            self.cache.once("map", path, lambda: tilemap)

    @property
    def manifest(self) -> Manifest:
        return self.derived("manifest", lambda: read_manifest(self.vfs))

    @property
    def theme(self) -> Theme:
        return self.derived("theme", lambda: read_theme(self.vfs))

    @property
    def game_name(self) -> str:
        return self.text(self.manifest.name)

    @cached_property
    def characters(self) -> Mapping[str, Character]:
        return characters.read_characters(self.vfs)

    def character(self, name: str) -> Character:
        if name not in self.characters:
            remedy = suggestion(name, self.characters)
            raise ContentError(characters.PATH, f"has no character {quoted(name)}", remedy=remedy)
        return self.characters[name]

    def derived(self, name: str, make: Callable[[], T]) -> T:
        """Whatever a scene works out from these files alone, made once."""
        return self.cache.once("derived", name, make)


def _map(vfs: Vfs, file: str) -> "TileMap":
    def load(vfs: Vfs) -> "TileMap":
        from game.maps.tmx.loader import load_map

        return load_map(vfs, file)

    return memoised(vfs, "map", file, load)
