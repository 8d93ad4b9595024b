"""How to ask for an ending, and what comes of it. The title itself is where every game starts."""

from dataclasses import dataclass, replace
from typing import Self

from game.campaign.exits import Outcome, Request
from game.campaign.progress import Leg, Progress


@dataclass(frozen=True)
class Ending(Request):
    progress: Progress
    name: str = ""
    """One of the endings in `game.plist`; by default its first."""
    results_only: bool = False

    @classmethod
    def from_leg(cls, leg: Leg, progress: Progress) -> Self:
        return cls(progress, leg.name)


@dataclass(frozen=True)
class Ended(Outcome):
    """The credits have been seen."""

    def applied(self, progress: Progress, leg: Leg) -> Progress:
        return replace(progress, flags=progress.flags | {ending_flag(leg.name)})


def ending_flag(name: str) -> str:
    """Set once that ending has been reached."""
    return f"seen_ending_{name}".removesuffix("_")
