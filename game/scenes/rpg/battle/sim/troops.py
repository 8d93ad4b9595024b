"""Enemies, and the groups in which they are met."""

from dataclasses import dataclass
from typing import Literal

from game.scenes.rpg.party.sim.catalogue import Move, Stats

Trait = Literal["flitting", "oozing", "steady"]

MOST_ENEMIES = 3


@dataclass(frozen=True)
class EnemyPhase:
    below: int
    """It begins once the enemy is down to this percent of its health."""
    pattern: tuple[Move, ...]
    says: str = "battle.cornered"


@dataclass(frozen=True)
class Enemy:
    id: str
    """Also its key in `character.plist`."""
    stats: Stats
    pattern: tuple[Move, ...]
    """Played in order, round and round."""
    phases: tuple[EnemyPhase, ...] = ()
    """Each replaces the pattern in turn."""
    trait: Trait | None = None
    fate: str = "beaten"
    """What becomes of it at no health: a key of `fates` in `data/battle.plist`."""
    bursts: Move | None = None
    """As it falls this hits everyone else, on both sides, unless it was the last of its troop."""

    @property
    def patterns(self) -> tuple[tuple[Move, ...], ...]:
        return (self.pattern, *(phase.pattern for phase in self.phases))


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
