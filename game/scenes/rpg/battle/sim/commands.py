"""What a player can do in a fight."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Act:
    """Take the turn with a move, or with the supply of that name. `target` is a fighter's index."""

    move: str
    target: int = 0
    supply: bool = False


@dataclass(frozen=True)
class Retry:
    assist: bool = False


@dataclass(frozen=True)
class Leave:
    """Flee, step back after a loss, or walk on after a win."""


COMMANDS = (Act, Retry, Leave)
