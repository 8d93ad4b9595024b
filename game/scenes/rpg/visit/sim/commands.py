"""What the player does at a stall."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class TakeOffer:
    stored_as: ClassVar[str] = "TakeOffer"
    stall: str
    offer: str


@dataclass(frozen=True, slots=True)
class CloseStall:
    stored_as: ClassVar[str] = "CloseStall"
    stall: str
    leaving: bool = False


COMMANDS = (TakeOffer, CloseStall)
