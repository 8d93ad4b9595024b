"""data/game.plist: what makes a game that game. Every text in it may be a key of the strings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from game.core.edition import CURRENT_EDITION, FIRST_EDITION
from game.core.palette import INK, LAMP, Colour
from game.files.errors import quoted, suggestion
from game.files.vfs import Vfs
from game.formats.plist import read_plist
from game.formats.record import Record

PATH = "data/game.plist"
KEYS = (
    "id",
    "edition",
    "standalone",
    "code",
    "requires",
    "name",
    "description",
    "colours",
    "title",
    "menu",
    "packs",
    "endings",
    "credits",
    "page",
)
FIRST_WITH_MANIFEST = 2
MOST_FLOATS = 200
MOST_ROWS, MOST_IN_A_ROW = 2, 3


@dataclass(frozen=True)
class Backdrop:
    """The living picture behind the title or an ending. With no `map` it is a night sky."""

    map: str = ""
    music: str = ""
    atlas: str = ""
    boat: str = ""
    """The stem of the atlas's frames `boat_0`, `boat_1`… which rock in the middle of the map."""
    floats: int = 0
    """How many of the atlas's `float_0`, `float_1`… drift past."""
    dawn: bool = False


@dataclass(frozen=True)
class MenuEntry:
    label: str
    route: str


@dataclass(frozen=True)
class Card:
    heading: str
    body: str
    condition: tuple[str, ...] = ()
    """Flags that must be set, or after `!` must not be."""

    def shown(self, flags: frozenset[str]) -> bool:
        return all((flag.lstrip("!") in flags) != flag.startswith("!") for flag in self.condition)


@dataclass(frozen=True)
class EndingData:
    backdrop: Backdrop
    cards: tuple[Card, ...]
    heading: str
    results: tuple[str, ...]
    """Lines that may use the fields of the story's tally, and `{minutes}`, `{money}` and `{game}`."""
    boast: str
    flag: str
    """A flag of the story's own that also shows that this ending was reached."""


@dataclass(frozen=True)
class Manifest:
    id: str
    name: str
    description: str
    background: Colour
    accent: Colour
    logo: str
    """An image; without one the name is written out."""
    title: Backdrop
    menu: tuple[tuple[MenuEntry, ...], ...]
    """Rows of buttons, between New Game and Saves."""
    packs: bool
    endings: Mapping[str, EndingData]
    credits: tuple[Card, ...]
    record: Record
    """As it was written, for the keys that only the bundler reads."""

    def ending(self, name: str) -> EndingData:
        """With no name, the first."""
        if name and name not in self.endings:
            raise self.record.error(
                "endings", f"has no ending {quoted(name)}", suggestion(name, self.endings)
            )
        return self.endings[name or next(iter(self.endings))]


def read_manifest(vfs: Vfs) -> Manifest:
    """A pack that gives an `id` is a game of its own. Any other changes ours, key by key."""
    entries: dict[str, Any] = {}
    for data in vfs.versions(PATH):
        layer = _record(data)
        entries = ({} if "id" in layer else entries) | {key.strip().lower(): layer[key] for key in layer}
    record = Record(entries, PATH)
    colours = record.record("colours", {}).only("background", "accent")
    title = record.record("title", {})
    backdrop = _backdrop(title, Backdrop(), "logo")
    endings = record.record("endings", {}).children() or {"end": Record({}, PATH)}
    return Manifest(
        id=_id(record),
        name=record.text("name"),
        description=record.text("description", ""),
        background=colours.colour("background", INK[0]),
        accent=colours.colour("accent", LAMP[2]),
        logo=title.text("logo", ""),
        title=backdrop,
        menu=_menu(record),
        packs=record.flag("packs", False),
        endings={name: _ending(ending, backdrop) for name, ending in endings.items()},
        credits=_cards(record, "credits"),
        record=record,
    )


def declared(pack: Vfs) -> tuple[str, int]:
    """The id and the edition that a pack's own files give. Without one, that is empty or 0."""
    if not pack.exists(PATH):
        return "", 0
    record = _record(pack.read(PATH))
    edition = record.integer("edition", 0, FIRST_EDITION)
    if edition > CURRENT_EDITION:
        raise record.error(
            "edition", f"is {edition}, and this game has reached {CURRENT_EDITION}", "Update the game"
        )
    return _id(record) if "id" in record else "", edition


def declared_code(pack: Vfs) -> tuple[str, tuple[str, ...]]:
    """The Python package in a game's folder, if it has one, and the libraries that it needs."""
    record = _record(pack.read(PATH)) if pack.exists(PATH) else Record({}, PATH)
    if (package := record.text("code", "")) and not package.isidentifier():
        raise record.error("code", "should be the name of a folder of Python, such as my_game")
    return package, tuple(record.texts("requires", ()))


def is_standalone(pack: Vfs) -> bool:
    """Whether a pack wants none of our story, cast and items beneath it."""
    return pack.exists(PATH) and _record(pack.read(PATH)).flag("standalone", False)


@lru_cache(maxsize=4)
def _record(data: bytes) -> Record:
    return Record(read_plist(data, PATH), PATH).only(*KEYS)


def _id(record: Record) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,47}", value := record.text("id")):
        raise record.error("id", f"is {quoted(value)}", "Use up to 48 lower-case letters, digits and hyphens")
    return value


def _backdrop(record: Record, default: Backdrop, *other_keys: str) -> Backdrop:
    record.only("map", "music", "atlas", "boat", "floats", "dawn", *other_keys)
    backdrop = Backdrop(
        record.text("map", default.map),
        record.text("music", default.music),
        record.text("atlas", default.atlas),
        record.text("boat", default.boat),
        record.integer("floats", default.floats, 0, MOST_FLOATS),
        record.flag("dawn", False),
    )
    if (backdrop.boat or backdrop.floats) and not backdrop.atlas:
        raise record.error("atlas", "is missing", "Name the atlas that holds the boat and the floats")
    return backdrop


def _menu(record: Record) -> tuple[tuple[MenuEntry, ...], ...]:
    """Entries with the same `row` stand side by side."""
    rows: dict[int, list[MenuEntry]] = {}
    for index, entry in enumerate(record.records("menu", ())):
        row = rows.setdefault(entry.only("label", "route", "row").integer("row", -1 - index), [])
        row.append(MenuEntry(entry.text("label"), entry.text("route")))
        if len(row) > MOST_IN_A_ROW:
            raise entry.error("row", f"has more than {MOST_IN_A_ROW} buttons", "Begin another row")
    if len(rows) > MOST_ROWS:
        raise record.error("menu", f"has more than {MOST_ROWS} rows", "Give entries the same row")
    return tuple(map(tuple, rows.values()))


def _ending(record: Record, title: Backdrop) -> EndingData:
    return EndingData(
        _backdrop(record, title, "cards", "heading", "results", "boast", "flag"),
        _cards(record, "cards"),
        record.text("heading", "ending.plain_heading"),
        record.texts("results", ("ending.time",)),
        record.text("boast", "ending.plain_boast"),
        record.text("flag", ""),
    )


def _cards(record: Record, key: str) -> tuple[Card, ...]:
    cards = (card.only("heading", "body", "if") for card in record.records(key, ()))
    return tuple(
        Card(card.text("heading", ""), card.text("body", ""), tuple(card.text("if", "").split()))
        for card in cards
    )
