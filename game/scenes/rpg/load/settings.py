"""data/story.plist, which each plist in data/story/ overrides key by key."""

from game.content.library import Library
from game.content.packs import STORY
from game.files.topics import topic_files
from game.formats.record import Record

TOPIC = "story"
KEYS = ("map", "spawn", "facing", "party", "hero", "money", "bag", "lights", "fields")
BRIGHTEST = 600
"""The largest radius of a carried light."""


def setting_files(library: Library) -> list[Record]:
    """In reading order. A pack's files all come after the game's."""

    def find() -> list[str]:
        return sorted(topic_files(library.vfs, TOPIC) or (STORY,), key=lambda path: -_depth(library, path))

    return [library.record(path) for path in library.derived("story settings", find)]


def setting(library: Library, key: str) -> Record:
    """The file that has the last word on a key."""
    files = setting_files(library)
    return next((file for file in reversed(files) if key in file), files[-1])


def table(library: Library, key: str) -> dict[str, Record]:
    """A setting that is a dict, merged name by name: the dict in which to look each name up."""
    tables = (file.record(key, {}) for file in setting_files(library))
    return {name: entries for entries in tables for name in entries}


def is_inherited(library: Library, path: str) -> bool:
    """Whether a file belongs to a game beneath the pack that says where the story begins."""
    return _depth(library, path) > _depth(library, setting(library, "map").file)


def _depth(library: Library, path: str) -> int:
    return next((depth for depth, mount in enumerate(library.vfs.mounts) if mount.matches(path)), 0)


def fireflies_of(properties: Record, default: float = 0.0) -> float:
    return properties.number("fireflies", default, 0, 10)
