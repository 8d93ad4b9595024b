"""The shadows, and the groups in which they are met."""

from dataclasses import dataclass
from typing import Literal

from game.scenes.rpg.party.sim.catalogue import Move, Stats

Trait = Literal["flitting", "oozing", "steady"]

MOST_ENEMIES = 3


@dataclass(frozen=True)
class Enemy:
    id: str
    """Also its key in `character.plist`."""
    stats: Stats
    pattern: tuple[Move, ...]
    """Played in order, round and round."""
    cornered: tuple[Move, ...] = ()
    """Replaces the pattern once it has lost half its health."""
    trait: Trait | None = None
    escapes: bool = False
    """Beaten, it flies off unlit."""


@dataclass(frozen=True)
class Troop:
    id: str
    enemies: tuple[Enemy, ...]
    backdrop: str
    music: str = "battle"
    exp: int = 0
    level: int = 1
    """A win brings everyone up to at least this level, so skipped fights never have to be made up."""
    coins: int = 0
    loot: tuple[str, ...] = ()
    teaches: bool = False
    """Tips are shown from the start, and not only after a loss."""

    @property
    def escapes(self) -> bool:
        return any(enemy.escapes for enemy in self.enemies)
