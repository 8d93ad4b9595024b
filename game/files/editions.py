"""The game's own files as they were in an earlier edition, for the replays and packs made with it.

`editions/N/` holds the old form of each file that has changed since, and an inventory of what there was.
"""

import json
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from game.core.edition import CURRENT_EDITION
from game.files.mounts import Mount, folded
from game.files.vfs import Vfs

FOLDER = "editions"
INVENTORY = "inventory.json"
THEME = "data/theme.plist"


def is_versioned(path: str) -> bool:
    """Whether an edition keeps its own form of a file. The look, sound and interface text follow the code."""
    if path.startswith("data/strings/"):
        return path.startswith("data/strings/story_")
    return path.startswith(("data/", "maps/", "tilesets/")) and path != THEME


def _is_found_by_listing(path: str) -> bool:
    """Adding such a file changes the game although nothing names it, so earlier editions must not see it."""
    return is_versioned(path) and not path.startswith("tilesets/")


class Edition:
    """A mount that shows `assets` as one edition has them."""

    def __init__(self, assets: Mount, number: int = CURRENT_EDITION) -> None:
        self.assets, self.number = assets, number
        self._overlay = f"{FOLDER}/{number}/"

    def matches(self, path: str) -> list[str]:
        if self.number != CURRENT_EDITION and folded(path) in self._inventory:
            return [self._inventory[folded(path)]]
        return [name for name in self.assets.matches(path) if self._shows(name)]

    def names(self, folder: str = "") -> Iterator[str]:
        yield from filter(self._shows, self.assets.names(folder))
        if self.number != CURRENT_EDITION:
            prefix = f"{folded(folder)}/" if folder else ""
            yield from (name for key, name in self._inventory.items() if key.startswith(prefix))

    def read(self, name: str) -> bytes:
        return self.assets.read(self.source(name))

    def on_disk(self, name: str) -> Path | None:
        return self.assets.on_disk(self.source(name))

    def source(self, name: str) -> str:
        """Where a file lies in `assets`."""
        changed = self.number != CURRENT_EDITION and self.assets.matches(self._overlay + name)
        return self._overlay + name if changed else name

    @cached_property
    def _inventory(self) -> dict[str, str]:
        return {folded(name): name for name in json.loads(self.assets.read(self._overlay + INVENTORY))}

    def _shows(self, name: str) -> bool:
        """Whether a file of today's is seen, apart from those in the inventory."""
        if name.startswith(f"{FOLDER}/"):
            return False
        return self.number == CURRENT_EDITION or not (
            folded(name) in self._inventory or _is_found_by_listing(name)
        )


def edition_of(vfs: Vfs) -> int:
    return next((mount.number for mount in vfs.mounts if isinstance(mount, Edition)), CURRENT_EDITION)


def has_edition(vfs: Vfs, number: int) -> bool:
    ours = (mount.assets for mount in vfs.mounts if isinstance(mount, Edition))
    return any(assets.matches(f"{FOLDER}/{number}/{INVENTORY}") for assets in ours)


def at_edition(vfs: Vfs, number: int) -> Vfs:
    """The same packs, over another edition of the game's own files."""
    if number == edition_of(vfs):
        return vfs
    return Vfs(
        *(type(mount)(mount.assets, number) if isinstance(mount, Edition) else mount for mount in vfs.mounts)
    )


ENGINE_DATA = ("battle", "blocks", "jump", "jumpers", "npcs", "river_props", "rivers")
"""The topics that hold defaults. A standalone game may replace each, but need not."""
PUZZLE_DATA = ("pieces/standard", "characters/pieces")
"""The kinds of piece and their pictures. The powers that use them are a game's own."""
RULE_SETS = ("data/field_rules.plist", "data/field_rules/")
STORY_STRINGS = ("story_", "names", "places")
OUR_MANNER = (THEME, "data/strings/ferry.plist")
FIRST_NEUTRAL = 3
"""Games made on earlier editions were given our look and our words, and no rule sets."""


def is_engine_file(path: str, edition: int) -> bool:
    """Pictures, tilesets and sounds may be borrowed by name, and cost nothing if they are not."""
    if path in OUR_MANNER:
        return edition < FIRST_NEUTRAL
    if path.startswith(RULE_SETS):
        return edition >= FIRST_NEUTRAL
    if path.startswith("data/strings/"):
        return not path.rpartition("/")[2].startswith(STORY_STRINGS)
    if path.startswith("data/"):
        return path.removeprefix("data/").removesuffix(".plist") in (*ENGINE_DATA, *PUZZLE_DATA)
    return not path.startswith("maps/")


class EngineFiles(Edition):
    """What a standalone game is given of ours: the engine's files, and nothing of the story."""

    def matches(self, path: str) -> list[str]:
        return [name for name in super().matches(path) if is_engine_file(name, self.number)]

    def names(self, folder: str = "") -> Iterator[str]:
        return (name for name in super().names(folder) if is_engine_file(name, self.number))
