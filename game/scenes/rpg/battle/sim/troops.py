"""Enemies, and the groups in which they are met."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from game.formats.record import Record
from game.formats.schema import INLINE, Data, Name
from game.scenes.rpg.party.sim.catalogue import MOST, Move, Stats

Trait = Literal["flitting", "oozing", "steady"]

MOST_ENEMIES = 3
MOST_REWARD = 1_000_000
HALF_HEALTH = 50
BEATEN, ESCAPED = "beaten", "escaped"


@dataclass(frozen=True)
class EnemyPhase:
    below: Annotated[int, Data("It begins at this percent of the enemy's health", 1, 99)]
    pattern: Annotated[tuple[Move, ...], Data("Played from then on", of="skills", filled=True)]
    says: Annotated[str, Data("The caption as it begins")] = "battle.cornered"


@dataclass(frozen=True)
class Enemy:
    """Its id is also a character, with a battler sheet. It needs `hp`, and no stat may be negative."""

    id: Name
    stats: Annotated[Stats, INLINE]
    pattern: Annotated[tuple[Move, ...], Data("Played round and round", of="skills", filled=True)]
    phases: Annotated[tuple[EnemyPhase, ...], Data("At most one begins each turn")] = ()
    trait: Annotated[Trait | None, Data("Slips plain attacks, heals unless burning, or is never dazed")] = (
        None
    )
    fate: Annotated[str, Data("What becomes of it at no health", of="fates")] = BEATEN
    bursts: Annotated[Move | None, Data("Hits both sides as it falls, unless last", of="skills")] = None
    cornered: Annotated[tuple[Move, ...], Data("Short for a phase at half health", of="skills")] = ()
    escapes: Annotated[bool, Data("Short for the fate `escaped`")] = False

    def checked(self, entry: Record) -> Self:
        for stat in Stats._fields:
            entry.integer(stat, 0, low=0)
        cornered = [EnemyPhase(HALF_HEALTH, self.cornered)] if self.cornered else []
        phases = sorted([*self.phases, *cornered], key=lambda phase: -phase.below)
        fate = ESCAPED if self.escapes and "fate" not in entry else self.fate
        return replace(self, phases=tuple(phases), fate=fate)

    @property
    def patterns(self) -> tuple[tuple[Move, ...], ...]:
        return (self.pattern, *(phase.pattern for phase in self.phases))


@dataclass(frozen=True)
class Troop:
    id: Name
    enemies: Annotated[tuple[Enemy, ...], Data("One to three; a boss goes first", of="enemies")]
    backdrop: Annotated[str, Data("A picture in `images/backdrops/`", otherwise="as in `battle`")]
    music: Annotated[str, Data("A piece in `music/`", otherwise="as in `battle`")] = "battle"
    exp: Annotated[int, Data("Experience for a win", 0, MOST_REWARD)] = 0
    level: Annotated[int, Data("A win brings everyone up to at least this level", 1, MOST)] = 1
    coins: Annotated[int, Data("For a win", 0, MOST_REWARD)] = 0
    loot: Annotated[tuple[str, ...], Data("For a win", of="items")] = ()
    teaches: Annotated[bool, Data("Tips are shown from the start, and not only after a loss")] = False
    health: Annotated[int, Data("Percent of their health", 1, MOST)] = 100
    force: Annotated[int, Data("Percent of their attack and magic", 1, MOST)] = 100

    def checked(self, entry: Record) -> Self:
        if not 0 < len(self.enemies) <= MOST_ENEMIES:
            raise entry.error("enemies", f"has {len(self.enemies)} enemies", f"List from 1 to {MOST_ENEMIES}")
        return replace(
            self, enemies=tuple(replace(each, stats=self._scaled(each.stats)) for each in self.enemies)
        )

    def _scaled(self, stats: Stats) -> Stats:
        hp, attack, magic = stats.hp * self.health, stats.attack * self.force, stats.magic * self.force
        return stats._replace(hp=max(1, hp // 100), attack=attack // 100, magic=magic // 100)
