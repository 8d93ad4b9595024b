"""What a fight reports to its view. Fighters are named by index."""

from dataclasses import dataclass
from typing import Literal

from game.scenes.rpg.party.sim.catalogue import Move, Shift, Status

Manner = Literal["plain", "lucky", "glancing", "guarded", "countered", "parried", "burn", "chill", "shielded"]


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
    """An enemy entered its next phase."""

    target: int
    says: str


@dataclass(frozen=True)
class ChargeBroken:
    target: int


@dataclass(frozen=True)
class Exploded:
    actor: int
    move: Move
    targets: tuple[int, ...]


@dataclass(frozen=True)
class Shifted:
    target: int
    shift: Shift


Event = (
    Began
    | MoveLanded
    | Hurt
    | Healed
    | Kindled
    | Marked
    | FighterFell
    | Cornered
    | ChargeBroken
    | Exploded
    | Shifted
)
