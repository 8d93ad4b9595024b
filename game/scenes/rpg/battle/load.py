"""Reads enemies and troops."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import cast, get_args

from game.content.library import Library
from game.content.record import Record
from game.scenes.rpg.battle.sim.troops import MOST_ENEMIES, Enemy, Trait, Troop
from game.scenes.rpg.party.load import MOST, entries, load_moves, names, read_stats
from game.scenes.rpg.party.sim.catalogue import Move, Stats


def load_troops(library: Library) -> dict[str, Troop]:
    enemies, items = load_enemies(library), entries(library, "items")
    return {
        name: read_troop(name, entry, enemies, items) for name, entry in entries(library, "troops").items()
    }


def load_enemies(library: Library) -> dict[str, Enemy]:
    moves = load_moves(library)
    return {name: read_enemy(name, entry, moves) for name, entry in entries(library, "enemies").items()}


def read_enemy(name: str, entry: Record, moves: Mapping[str, Move]) -> Enemy:
    entry.only("pattern", "cornered", "trait", "escapes", *Stats._fields)
    pattern, cornered = (
        tuple(moves[move] for move in names(entry, key, moves)) for key in ("pattern", "cornered")
    )
    if not pattern:
        raise entry.error("pattern", "has no moves", "List at least one from data/skills.plist")
    trait = cast(Trait, entry.choice("trait", get_args(Trait))) if "trait" in entry else None
    return Enemy(
        name, read_stats(entry, 0, {"hp": None}), pattern, cornered, trait, entry.flag("escapes", False)
    )


def read_troop(name: str, entry: Record, enemies: Mapping[str, Enemy], items: Collection[str]) -> Troop:
    entry.only("enemies", "health", "force", "backdrop", "music", "exp", "level", "coins", "loot", "teaches")
    kinds = names(entry, "enemies", enemies)
    if not 0 < len(kinds) <= MOST_ENEMIES:
        raise entry.error("enemies", f"has {len(kinds)} enemies", f"List from 1 to {MOST_ENEMIES}")
    health, force = (entry.integer(key, 100, 1, MOST) for key in ("health", "force"))
    return Troop(
        name,
        tuple(_scaled(enemies[kind], health, force) for kind in kinds),
        entry.text("backdrop", "landing"),
        entry.text("music", "battle"),
        entry.integer("exp", 0, 0),
        entry.integer("level", 1, 1),
        entry.integer("coins", 0, 0),
        names(entry, "loot", items),
        entry.flag("teaches", False),
    )


def _scaled(enemy: Enemy, health: int, force: int) -> Enemy:
    """Both are percentages."""
    hp, attack, magic = enemy.stats.hp * health, enemy.stats.attack * force, enemy.stats.magic * force
    stats = enemy.stats._replace(hp=max(1, hp // 100), attack=attack // 100, magic=magic // 100)
    return replace(enemy, stats=stats)
