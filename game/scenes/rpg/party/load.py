"""Reads items, skills, shops and level tables into a `Catalogue`."""

from collections.abc import Collection, Mapping
from typing import get_args

from game.content.entries import load_all
from game.content.library import Library
from game.files.errors import ContentError
from game.files.topics import topic_path
from game.formats.record import Record
from game.plugins import game_of
from game.scenes.rpg.party.sim.catalogue import (
    ATTACK,
    GUARD,
    Aim,
    Catalogue,
    Item,
    ItemKind,
    Kind,
    LevelStats,
    Move,
    Shift,
    Stats,
    Status,
)

MOST = 9999
MOVE_NUMBERS = ("power", "amount", "cost", "gain", "flame")
MOVE_FLAGS = ("cures", "heavy", "pierces", "hunts")


def load_catalogue(library: Library) -> Catalogue:
    items = load_all(library, "items", read_item)
    shops = load_all(library, "shops", lambda _, entry: read_shop(entry, items))
    growth = {
        name: _levels(library, character.level_up_filename)
        for name, character in library.characters.items()
        if character.level_up_filename
    }
    game = game_of(library)
    return Catalogue(items, load_moves(library), shops, growth, game.verbs, game.tests)


def load_moves(library: Library) -> dict[str, Move]:
    moves = load_all(library, "skills", read_skill)
    for basic in (ATTACK, GUARD):
        if basic not in moves:
            raise ContentError(topic_path("skills"), "is missing", basic, "Every fighter needs this move")
    return moves


def names(entry: Record, key: str, known: Collection[str]) -> tuple[str, ...]:
    return entry.names(key, known)


def read_stats(entry: Record, low: int, defaults: Mapping[str, int | None]) -> Stats:
    return Stats(*(entry.integer(stat, defaults.get(stat, 0), low, MOST) for stat in Stats._fields))


def read_skill(name: str, entry: Record) -> Move:
    return _move(name, entry.text("icon", name), entry)


def read_shop(entry: Record, items: Collection[str]) -> tuple[str, ...]:
    return names(entry.only("stock"), "stock", items)


def read_item(name: str, entry: Record) -> Item:
    entry.only("kind", "icon", "price", "wearer", "use", *Stats._fields)
    kind, icon = entry.word("kind", get_args(ItemKind)), entry.text("icon", name)
    use = _move(name, icon, entry.record("use")) if kind == "supply" else None
    price = entry.integer("price", 0, 0, MOST)
    return Item(name, kind, icon, price, read_stats(entry, -MOST, {}), entry.text("wearer", ""), use)


def _move(name: str, icon: str, entry: Record) -> Move:
    entry.only("icon", "effect", "aim", "kind", "status", "breaks", "shift", *MOVE_NUMBERS, *MOVE_FLAGS)
    power, amount, cost, gain, flame = (entry.integer(key, 0, 0, MOST) for key in MOVE_NUMBERS)
    cures, heavy, pierces, hunts = (entry.flag(key, False) for key in MOVE_FLAGS)
    return Move(
        name,
        icon,
        entry.text("effect", ""),
        entry.word("aim", get_args(Aim), "foe"),
        entry.word("kind", get_args(Kind), "other"),
        power,
        amount,
        cost,
        gain,
        flame,
        entry.word("status", get_args(Status)) if "status" in entry else None,
        cures,
        heavy,
        pierces,
        hunts,
        entry.integer("breaks", 0, 0, 100),
        entry.word("shift", get_args(Shift)) if "shift" in entry else None,
    )


def _levels(library: Library, path: str) -> tuple[LevelStats, ...]:
    return tuple(
        LevelStats(
            Stats(row.max_hp, row.max_mp, row.attack, row.magic_attack, row.defense, row.agility, row.luck),
            row.exp,
            row.skill,
        )
        for row in library.levels(path)
    )
