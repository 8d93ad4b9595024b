"""What a run reports to its view."""

from dataclasses import dataclass

from game.scenes.jump.request import Prize
from game.scenes.jump.sim.blocks import Block
from game.scenes.jump.sim.landing import Landing


@dataclass(frozen=True, slots=True)
class ChargeBegan:
    pass


@dataclass(frozen=True, slots=True)
class ChargeCancelled:
    pass


@dataclass(frozen=True, slots=True)
class TookOff:
    charge: float


@dataclass(frozen=True, slots=True)
class Landed:
    landing: Landing
    points: int
    wisps: int
    combo: int


@dataclass(frozen=True, slots=True)
class Rested:
    block: Block
    points: int
    wisps: int


@dataclass(frozen=True, slots=True)
class Woke:
    prize: Prize


@dataclass(frozen=True, slots=True)
class Docked:
    """The stone that carried the piece has come to rest."""


@dataclass(frozen=True, slots=True)
class Fell:
    landing: Landing
    wisps_lost: int = 0


@dataclass(frozen=True, slots=True)
class Returned:
    """The piece is back at its checkpoint."""


@dataclass(frozen=True, slots=True)
class Arrived:
    """The piece stands on the last stone of a crossing."""


Event = ChargeBegan | ChargeCancelled | TookOff | Landed | Rested | Woke | Docked | Fell | Returned | Arrived
