"""Reads enemies, troops, and the defaults of `data/battle.plist`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import get_args

from game.content.entries import entries, load_all, settings
from game.content.library import Library
from game.formats.record import Record
from game.formats.sheets import MOTIONS
from game.scenes.rpg.battle.sim.troops import MOST_ENEMIES, Enemy, EnemyPhase, Trait, Troop
from game.scenes.rpg.party.load import MOST, load_moves, read_stats
from game.scenes.rpg.party.sim.catalogue import Move, Stats

DEFAULTS = "battle"
BEATEN, ESCAPED = "beaten", "escaped"
MOST_REWARD = 1_000_000
HALF_HEALTH = 50


@dataclass(frozen=True)
class Fate:
    """How an enemy leaves the fight at no health. The last three are strings."""

    motion: str
    effect: str
    sound: str
    glows: bool
    prospect: str
    """On the button of a blow that would finish it."""
    caption: str
    title: str


def load_fates(library: Library) -> dict[str, Fate]:
    fates = load_defaults(library).record("fates")
    return {name: read_fate(fates.record(name)) for name in (BEATEN, ESCAPED, *fates)}


def troop_fate(library: Library, troop: Troop) -> Fate:
    """The one whose words end the fight: any that is out of the ordinary."""
    return load_fates(library)[next((enemy.fate for enemy in troop.enemies if enemy.fate != BEATEN), BEATEN)]


def read_fate(entry: Record) -> Fate:
    entry.only("motion", "effect", "sound", "glows", "prospect", "caption", "title")
    return Fate(
        entry.choice("motion", MOTIONS, "dead"),
        entry.text("effect", ""),
        entry.text("sound", ""),
        entry.flag("glows", False),
        entry.text("prospect"),
        entry.text("caption"),
        entry.text("title"),
    )


def load_troops(library: Library) -> dict[str, Troop]:
    enemies, items, defaults = load_enemies(library), entries(library, "items"), load_defaults(library)
    return load_all(library, "troops", lambda name, entry: read_troop(name, entry, enemies, items, defaults))


def load_enemies(library: Library) -> dict[str, Enemy]:
    moves, fates = load_moves(library), load_fates(library)
    return load_all(library, "enemies", lambda name, entry: read_enemy(name, entry, moves, fates))


def read_enemy(name: str, entry: Record, moves: Mapping[str, Move], fates: Collection[str] = ()) -> Enemy:
    entry.only("pattern", "cornered", "phases", "trait", "escapes", "fate", "bursts", *Stats._fields)
    return Enemy(
        name,
        read_stats(entry, 0, {"hp": None}),
        _pattern(entry, "pattern", moves),
        _phases(entry, moves),
        entry.word("trait", get_args(Trait)) if "trait" in entry else None,
        entry.name("fate", fates, ESCAPED if entry.flag("escapes", False) else BEATEN),
        moves[entry.name("bursts", moves)] if "bursts" in entry else None,
    )


def read_troop(
    name: str,
    entry: Record,
    enemies: Mapping[str, Enemy],
    items: Collection[str],
    defaults: Record | None = None,
) -> Troop:
    entry.only("enemies", "health", "force", "backdrop", "music", "exp", "level", "coins", "loot", "teaches")
    kinds = entry.names("enemies", enemies)
    if not 0 < len(kinds) <= MOST_ENEMIES:
        raise entry.error("enemies", f"has {len(kinds)} enemies", f"List from 1 to {MOST_ENEMIES}")
    health, force = (entry.integer(key, 100, 1, MOST) for key in ("health", "force"))
    backdrop, music = (
        entry.text(key, defaults.text(key) if defaults else "") for key in ("backdrop", "music")
    )
    return Troop(
        name,
        tuple(_scaled(enemies[kind], health, force) for kind in kinds),
        backdrop,
        music,
        entry.integer("exp", 0, 0, MOST_REWARD),
        entry.integer("level", 1, 1, MOST),
        entry.integer("coins", 0, 0, MOST_REWARD),
        entry.names("loot", items),
        entry.flag("teaches", False),
    )


def load_defaults(library: Library) -> Record:
    return settings(library, DEFAULTS).only("backdrop", "music", "fates")


def _pattern(entry: Record, key: str, moves: Mapping[str, Move]) -> tuple[Move, ...]:
    if not (names := entry.names(key, moves)):
        raise entry.error(key, "has no moves", "List at least one from data/skills.plist")
    return tuple(moves[name] for name in names)


def _phases(entry: Record, moves: Mapping[str, Move]) -> tuple[EnemyPhase, ...]:
    """`cornered` is short for one phase at half health."""
    phases = [
        EnemyPhase(
            phase.only("below", "pattern", "says").integer("below", None, 1, 99),
            _pattern(phase, "pattern", moves),
            phase.text("says", EnemyPhase.says),
        )
        for phase in entry.records("phases", ())
    ]
    if entry.texts("cornered", ()):
        phases.append(EnemyPhase(HALF_HEALTH, _pattern(entry, "cornered", moves)))
    return tuple(sorted(phases, key=lambda phase: -phase.below))


def _scaled(enemy: Enemy, health: int, force: int) -> Enemy:
    """Both are percentages."""
    hp, attack, magic = enemy.stats.hp * health, enemy.stats.attack * force, enemy.stats.magic * force
    stats = enemy.stats._replace(hp=max(1, hp // 100), attack=attack // 100, magic=magic // 100)
    return replace(enemy, stats=stats)
