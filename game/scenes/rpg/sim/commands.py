"""What the player can tell the map's simulation to do."""

from dataclasses import dataclass


@dataclass(frozen=True)
class WalkTo:
    stored_as = "WalkTo"
    x: float
    y: float


@dataclass(frozen=True)
class Steer:
    """Keep walking in this direction. No direction stops."""

    stored_as = "Steer"

    x: float = 0.0
    y: float = 0.0


@dataclass(frozen=True)
class Approach:
    stored_as = "Approach"
    npc: str


@dataclass(frozen=True)
class UsePiece:
    """Walk up to the piece of a puzzle that is on this tile, and use it."""

    stored_as = "UsePiece"

    x: int
    y: int


@dataclass(frozen=True)
class UndoMove:
    stored_as = "UndoMove"


@dataclass(frozen=True)
class ResetPuzzle:
    stored_as = "ResetPuzzle"


@dataclass(frozen=True)
class PassThrough:
    """Go to the far door of a room that has been solved before."""

    stored_as = "PassThrough"


@dataclass(frozen=True)
class Sail:
    """Go to a stop on the chart: to land there, or to play the `trial` of that name."""

    stored_as = "Sail"

    stop: str
    trial: str = ""


@dataclass(frozen=True)
class Answer:
    """Go on from a line, with this option if it offers any."""

    stored_as = "Answer"

    option: int = 0


@dataclass(frozen=True)
class Reply:
    """What was typed for a script's question."""

    stored_as = "Reply"

    text: str


@dataclass(frozen=True)
class LeaveShop:
    stored_as = "LeaveShop"


@dataclass(frozen=True)
class Assist:
    """The setting has changed, for the fights to come."""

    stored_as = "Assist"

    on: bool


MAP_COMMANDS = (
    WalkTo,
    Steer,
    Approach,
    UsePiece,
    UndoMove,
    ResetPuzzle,
    PassThrough,
    Sail,
    Answer,
    Reply,
    LeaveShop,
    Assist,
)
