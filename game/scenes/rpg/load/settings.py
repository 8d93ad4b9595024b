"""data/story.plist and data/npcs.plist, which each plist in a folder of that name overrides key by key."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from game.campaign.progress import Facing
from game.content.entries import reader_for, settings
from game.content.library import Library
from game.content.packs import STORY
from game.files.topics import topic_files
from game.formats.record import Record
from game.formats.schema import Data, read, read_key
from game.maps.tilemap import MapProperties
from game.scenes.rpg.sim.story import BRIGHTEST

TOPIC = "story"
LARGEST = 999_999_999


class StorySettings(NamedTuple):
    """Where a new story begins. The dicts are merged name by name. A light with no battler hovers."""

    map: Annotated[str, Data("The first map")]
    party: Annotated[tuple[str, ...], Data("Characters, the leader first")]
    spawn: Annotated[str, Data("Where on it")] = ""
    facing: Annotated[Facing, Data("Which way the leader looks")] = "down"
    hero: Annotated[str, Data("Leads in any script where they speak or `leader` acts", of="characters")] = ""
    money: Annotated[int, Data("Coins", 0, LARGEST)] = 0
    bag: Annotated[Mapping[str, int], Data("How many of each item", 1, LARGEST)] = {}
    lights: Annotated[Mapping[str, int], Data("The radius that each character carries", 0, BRIGHTEST)] = {}
    fields: Annotated[Mapping[str, str], Data("Each map's mission, whose win brightens it")] = {}


class Chest(NamedTuple):
    character: Annotated[str, Data("Shown for an NPC that has `chest` and no character")]
    open: Annotated[Facing, Data("The row of its sheet in which it is open")]
    sound: Annotated[str, Data("Heard as it opens")]


class Lamp(NamedTuple):
    character: Annotated[str, Data("What shows it")]
    lit: Annotated[Facing, Data("The row of its sheet in which it burns")]
    light: Annotated[int, Data("The radius of its light", 0, BRIGHTEST)]


class NpcDefaults(NamedTuple):
    """The characters that an NPC's short-cut properties bring with them."""

    chest: Annotated[Chest, Data("What a chest is")]
    lamp: Annotated[Lamp, Data("A beaten enemy becomes one, as do survivors")] = Lamp("", "down", 0)
    animated: Annotated[tuple[str, ...], Data("Characters that step while standing")] = ()
    treasures: Annotated[tuple[str, ...], Data("Those that `autoplay` goes out of its way for")] = ()
    avoid_enemies: Annotated[bool, Data("Routes keep a tile from enemies where there is room")] = False
    wandering_reach: Annotated[
        int, Data("NPCs about so many tiles from the party stand still; with 0, none do", 0, 4096)
    ] = 0


def read_npc_defaults(library: Library) -> NpcDefaults:
    return read(NpcDefaults, settings(library, "npcs"))


def story_setting(library: Library, key: str) -> Any:
    return reader_for(library).key(StorySettings, setting(library, key), key)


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
    return float(read_key(MapProperties, properties, "fireflies", default))
