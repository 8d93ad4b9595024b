"""What a fight reports to its view. Fighters are named by index."""

from dataclasses import dataclass
from typing import Literal

from game.scenes.rpg.party.sim.catalogue import Move, Status

Manner = Literal["plain", "lucky", "glancing", "guarded", "countered", "parried", "burn", "chill"]


@dataclass(frozen=True)
class Began:
    actor: int
    move: Move
    targets: tuple[int, ...]


@dataclass(frozen=True)
class MoveLanded:
    move: Move
    targets: tuple[int, ...]


@dataclass(frozen=True)
class Hurt:
    target: int
    amount: int
    manner: Manner


@dataclass(frozen=True)
class Healed:
    target: int
    amount: int


@dataclass(frozen=True)
class Kindled:
    """Flame was gained."""

    target: int
    amount: int


@dataclass(frozen=True)
class Marked:
    target: int
    status: Status
    resisted: bool = False


@dataclass(frozen=True)
class FighterFell:
    target: int


@dataclass(frozen=True)
class Cornered:
    target: int


Event = Began | MoveLanded | Hurt | Healed | Kindled | Marked | FighterFell | Cornered
