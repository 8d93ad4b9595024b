"""What a run reports to its view."""

from dataclasses import dataclass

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
class Fell:
    landing: Landing


@dataclass(frozen=True, slots=True)
class Returned:
    """The piece is back at its checkpoint."""


@dataclass(frozen=True, slots=True)
class Arrived:
    """The piece stands on the last stone of a crossing."""


Event = ChargeBegan | ChargeCancelled | TookOff | Landed | Rested | Fell | Returned | Arrived
