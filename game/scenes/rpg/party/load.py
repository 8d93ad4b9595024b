"""Reads items, skills, shops and level tables into a `Catalogue`."""

from dataclasses import replace
from typing import Annotated, NamedTuple

from game.content.entries import entries, load_all
from game.content.library import Library
from game.files.errors import ContentError
from game.files.topics import topic_path
from game.formats.record import Record
from game.formats.schema import (
    Data,
    read,
)
from game.plugins import game_of
from game.scenes.rpg.party.sim.catalogue import (
    ATTACK,
    GUARD,
    Catalogue,
    Item,
    LevelStats,
    Move,
    Stats,
)


class ShopData(NamedTuple):
    stock: Annotated[tuple[str, ...], Data("Each needs a price, and never runs out", of="items")] = ()


def load_catalogue(library: Library) -> Catalogue:
    items = library.derived("items", lambda: load_all(library, "items", read_item))
    shops = {name: shop.stock for name, shop in load_all(library, "shops", ShopData).items()}
    growth = {
        name: _levels(library, character.level_up_filename)
        for name, character in library.characters.items()
        if character.level_up_filename
    }
    game = game_of(library)
    return Catalogue(items, load_moves(library), shops, growth, game.verbs, game.tests)


def load_moves(library: Library) -> dict[str, Move]:
    moves = library.derived("moves", lambda: load_all(library, "skills", Move))
    has_fighters = any(character.level_up_filename for character in library.characters.values())
    has_fights = has_fighters or entries(library, "troops")
    for basic in (ATTACK, GUARD):
        if has_fights and basic not in moves:
            raise ContentError(topic_path("skills"), "is missing", basic, "Every fighter needs this move")
    return moves


def read_item(name: str, entry: Record) -> Item:
    item = read(Item, entry, name, use=None)
    if item.kind != "supply":
        return item
    return replace(item, use=read(Move, entry.record("use"), name, icon=item.icon))


def _levels(library: Library, path: str) -> tuple[LevelStats, ...]:
    return tuple(
        LevelStats(
            Stats(row.max_hp, row.max_mp, row.attack, row.magic_attack, row.defense, row.agility, row.luck),
            row.exp,
            row.skill,
        )
        for row in library.levels(path)
    )
