"""Reads items, skills, shops and level tables into a `Catalogue`."""

from collections.abc import Collection, Mapping
from typing import cast, get_args

from game.content.errors import quoted, suggestion
from game.content.library import Library
from game.content.record import Record
from game.scenes.rpg.party.sim.catalogue import (
    ATTACK,
    GUARD,
    Aim,
    Catalogue,
    Item,
    ItemKind,
    Kind,
    Level,
    Move,
    Stats,
    Status,
)

MOST = 9999
MOVE_NUMBERS = ("power", "amount", "cost", "gain", "flame")


def load_catalogue(library: Library) -> Catalogue:
    items = {name: read_item(name, entry) for name, entry in entries(library, "items").items()}
    shops = {name: read_shop(entry, items) for name, entry in entries(library, "shops").items()}
    growth = {
        name: _levels(library, character.level_up_filename)
        for name, character in library.characters.items()
        if character.level_up_filename
    }
    return Catalogue(items, load_moves(library), shops, growth)


def load_moves(library: Library) -> dict[str, Move]:
    moves = {name: read_skill(name, entry) for name, entry in entries(library, "skills").items()}
    for basic in (ATTACK, GUARD):
        if basic not in moves:
            raise library.record("data/skills.plist").error(
                basic, "is missing", "Every fighter needs this move"
            )
    return moves


def entries(library: Library, topic: str) -> dict[str, Record]:
    """`data/TOPIC.plist`, added to or overridden by each plist in `data/TOPIC/`."""
    paths = [f"data/{topic}.plist", *library.vfs.layered(f"data/{topic}", ".plist")]
    return {name: entry for path in paths for name, entry in library.record(path).children().items()}


def names(entry: Record, key: str, known: Collection[str]) -> tuple[str, ...]:
    """An array, empty by default, of ids that must all be known."""
    listed = entry.texts(key, ())
    for name in listed:
        if name not in known:
            raise entry.error(key, f"{quoted(name)} is not known", suggestion(name, known))
    return listed


def read_stats(entry: Record, low: int, defaults: Mapping[str, int | None]) -> Stats:
    return Stats(*(entry.integer(stat, defaults.get(stat, 0), low, MOST) for stat in Stats._fields))


def read_skill(name: str, entry: Record) -> Move:
    return _move(name, entry.text("icon", name), entry)


def read_shop(entry: Record, items: Collection[str]) -> tuple[str, ...]:
    return names(entry.only("stock"), "stock", items)


def _move(name: str, icon: str, entry: Record) -> Move:
    entry.only("icon", "effect", "aim", "kind", "status", "cures", "heavy", *MOVE_NUMBERS)
    power, amount, cost, gain, flame = (entry.integer(key, 0, 0, MOST) for key in MOVE_NUMBERS)
    return Move(
        name,
        icon,
        entry.text("effect", ""),
        cast(Aim, entry.choice("aim", get_args(Aim), "foe")),
        cast(Kind, entry.choice("kind", get_args(Kind), "other")),
        power,
        amount,
        cost,
        gain,
        flame,
        cast(Status, entry.choice("status", get_args(Status))) if "status" in entry else None,
        entry.flag("cures", False),
        entry.flag("heavy", False),
    )


def read_item(name: str, entry: Record) -> Item:
    entry.only("kind", "icon", "price", "wearer", "use", *Stats._fields)
    kind, icon = cast(ItemKind, entry.choice("kind", get_args(ItemKind))), entry.text("icon", name)
    use = _move(name, icon, entry.record("use")) if kind == "supply" else None
    price = entry.integer("price", 0, 0, MOST)
    return Item(name, kind, icon, price, read_stats(entry, -MOST, {}), entry.text("wearer", ""), use)


def _levels(library: Library, path: str) -> tuple[Level, ...]:
    return tuple(
        Level(
            Stats(row.max_hp, row.max_mp, row.attack, row.magic_attack, row.defense, row.agility, row.luck),
            row.exp,
            row.skill,
        )
        for row in library.levels(path)
    )
