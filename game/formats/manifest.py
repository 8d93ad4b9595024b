"""data/game.plist: what makes a game that game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, Self

from game.core.edition import CURRENT_EDITION, FIRST_EDITION
from game.core.palette import INK, LAMP, Colour
from game.files.errors import quoted, suggestion
from game.files.vfs import Vfs
from game.formats.plist import read_plist
from game.formats.record import Record
from game.formats.schema import (
    INLINE,
    Data,
    Reader,
    keys_of,
    read,
    read_key,
)

PATH = "data/game.plist"
ID = "up to 48 of `a-z`, `0-9` and `-`"
FIRST_WITH_MANIFEST = 2
MOST_ROWS, MOST_IN_A_ROW = 2, 3


@dataclass(frozen=True)
class Backdrop:
    """The living picture behind the title or an ending."""

    map: Annotated[str, Data("The path of a map to show; without one, a night sky")] = ""
    music: Annotated[str, Data("A piece in `music/`")] = ""
    atlas: Annotated[str, Data("The path of the atlas that holds the boat and the floats")] = ""
    boat: Annotated[str, Data("The frames `BOAT_0`, `BOAT_1`… rock in the middle of the map")] = ""
    floats: Annotated[int, Data("How many of `float_0`, `float_1`… drift past", 0, 200)] = 0
    dawn: Annotated[bool, Data("Day breaks over it")] = False

    def checked(self, entry: Record) -> Self:
        if (self.boat or self.floats) and not self.atlas:
            raise entry.error("atlas", "is missing", "Name the atlas that holds the boat and the floats")
        return self


@dataclass(frozen=True)
class TitleData(Backdrop):
    logo: Annotated[str, Data("The path of a picture; without one the name is written out")] = ""


class Colours(NamedTuple):
    background: Annotated[Colour, Data("Behind everything")] = INK[0]
    accent: Annotated[Colour, Data("Of the name")] = LAMP[2]


@dataclass(frozen=True)
class MenuEntry:
    label: Annotated[str, Data("The button's text")]
    route: Annotated[str, Data("Where it leads, written as a link ends: `scene=jump`")]
    row: Annotated[int | None, Data("Buttons that share one stand side by side")] = None
    more: Annotated[bool, Data("It stands under More, where Saves and Packs then are too")] = False


@dataclass(frozen=True)
class Card:
    heading: Annotated[str, Data("Its first line")] = ""
    body: Annotated[str, Data("The rest")] = ""
    condition: Annotated[str, Data("Flags that must be set, or after `!` must not be", key="if")] = ""

    def shown(self, flags: frozenset[str]) -> bool:
        return all((flag.lstrip("!") in flags) != flag.startswith("!") for flag in self.condition.split())


@dataclass(frozen=True)
class EndingData:
    """Its picture is the title's, but for the keys that it gives."""

    backdrop: Annotated[Backdrop, INLINE]
    cards: Annotated[tuple[Card, ...], Data("Shown first, one by one")] = ()
    heading: Annotated[str, Data("Above the results")] = "ending.plain_heading"
    results: Annotated[
        tuple[str, ...], Data("Lines that may show the tally, `{minutes}`, `{money}` and `{game}`")
    ] = ("ending.time",)
    boast: Annotated[str, Data("What a player shares")] = "ending.plain_boast"
    flag: Annotated[str, Data("A flag of the story's that also shows it was reached")] = ""
    then: Annotated[MenuEntry | None, Data("A button under the results")] = None


@dataclass(frozen=True)
class Manifest:
    """Every text in it may be a key of the strings."""

    record: Record
    id: Annotated[str, Data("Names the saves. With one, a pack is a game of its own", form=ID)]
    name: Annotated[str, Data("For the title, the page and link previews")]
    description: Annotated[str, Data("For the page and link previews")] = ""
    standalone: Annotated[bool, Data("None of our maps, story, cast or items lie beneath it")] = False
    edition: Annotated[int, Data("Of the data that it was made on", FIRST_EDITION, otherwise="today's")] = 0
    code: Annotated[str, Data("A folder of Python beside `data/`, with a `register(game)`")] = ""
    requires: Annotated[tuple[str, ...], Data("The libraries that it needs")] = ()
    colours: Annotated[Colours, Data("Of the title and the page")] = Colours()  # noqa: RUF009
    title: Annotated[TitleData, Data("The living picture behind the title")] = TitleData()
    buttons: Annotated[tuple[MenuEntry, ...], Data("Up to two rows of three", key="menu")] = ()
    packs: Annotated[bool, Data("The title offers to open other packs")] = False
    endings: Annotated[Mapping[str, EndingData], Data("For `ending NAME`")] = field(default_factory=dict)
    credits: Annotated[tuple[Card, ...], Data("After every ending, and in the site's licences")] = ()
    page: Annotated[Mapping[str, object] | None, Data("See [page](#game-page)")] = None

    @property
    def background(self) -> Colour:
        return self.colours.background

    @property
    def accent(self) -> Colour:
        return self.colours.accent

    @property
    def menu(self) -> list[list[MenuEntry]]:
        rows: dict[int, list[MenuEntry]] = {}
        for index, button in enumerate(self.buttons):
            if not button.more:
                rows.setdefault(-1 - index if button.row is None else button.row, []).append(button)
        return list(rows.values())

    def checked(self, entry: Record) -> Self:
        if any(len(row) > MOST_IN_A_ROW for row in self.menu):
            raise entry.error("menu", f"has a row of more than {MOST_IN_A_ROW} buttons", "Begin another row")
        if len(self.menu) > MOST_ROWS:
            raise entry.error("menu", f"has more than {MOST_ROWS} rows", "Give entries the same row")
        return self

    def ending(self, name: str) -> EndingData:
        """With no name, the first."""
        if name and name not in self.endings:
            raise self.record.error(
                "endings", f"has no ending {quoted(name)}", suggestion(name, self.endings)
            )
        return self.endings[name or next(iter(self.endings))]


def read_manifest(vfs: Vfs) -> Manifest:
    """A pack that gives an `id` is a game of its own. Any other changes ours, key by key."""
    return _merged(*vfs.versions(PATH))


@lru_cache(maxsize=2)
def _merged(*files: bytes) -> Manifest:
    entries: dict[str, Any] = {}
    for data in files:
        layer = _record(data)
        entries = ({} if "id" in layer else entries) | {key.strip().lower(): layer[key] for key in layer}
    record = Record(entries, PATH)
    manifest = Reader({ID: _id}).read(Manifest, record, record=record, endings={})
    endings = record.record("endings", {}).children() or {"end": Record({}, PATH)}
    usual = vars(manifest.title) | {"dawn": False}
    return replace(
        manifest, endings={name: read(EndingData, each, defaults=usual) for name, each in endings.items()}
    )


def declared(pack: Vfs) -> tuple[str, int]:
    """The id and the edition that a pack's own files give. Without one, that is empty or 0."""
    if not pack.exists(PATH):
        return "", 0
    record = _record(pack.read(PATH))
    edition = read_key(Manifest, record, "edition")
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
    return pack.exists(PATH) and read_key(Manifest, _record(pack.read(PATH)), "standalone")


@lru_cache(maxsize=4)
def _record(data: bytes) -> Record:
    return Record(read_plist(data, PATH), PATH).only(*keys_of(Manifest))


def _id(record: Record, key: str = "id") -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,47}", value := record.text(key)):
        raise record.error(key, f"is {quoted(value)}", "Use up to 48 lower-case letters, digits and hyphens")
    return value
