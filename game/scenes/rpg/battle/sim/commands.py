"""What a player can do in a fight."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Act:
    """Take the turn with a move, or with the supply of that name. `target` is a fighter's index."""

    stored_as = "Act"

    move: str
    target: int = 0
    supply: bool = False


@dataclass(frozen=True)
class Retry:
    stored_as = "Retry"
    assist: bool = False


@dataclass(frozen=True)
class LeaveBattle:
    """Flee, step back after a loss, or walk on after a win."""

    stored_as = "Leave"


COMMANDS = (Act, Retry, LeaveBattle)
