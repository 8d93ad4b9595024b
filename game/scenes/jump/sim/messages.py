"""What goes into a run and what comes out."""

from dataclasses import dataclass

from game.scenes.jump.sim.blocks import Block
from game.scenes.jump.sim.landing import Landing


@dataclass(frozen=True, slots=True)
class Press:
    stored_as = "Press"


@dataclass(frozen=True, slots=True)
class Release:
    """`held_ms` is the time between two input events, so the frame rate plays no part in it."""

    stored_as = "Release"

    held_ms: int


@dataclass(frozen=True, slots=True)
class Cancel:
    stored_as = "Cancel"


@dataclass(frozen=True, slots=True)
class Assist:
    """Make the rest of a story crossing kinder."""

    stored_as = "Assist"


Command = Press | Release | Cancel | Assist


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
