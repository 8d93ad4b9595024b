"""A sequence of scenes that is not the story, and keeps its own saves."""

from abc import ABC, abstractmethod

from game.campaign.requests import Exit, Outcome, Request
from game.campaign.saves import Checkpoint


class Journey(Exit, ABC):
    """Where it stands. A scene leaves with one to begin it, and the director then asks it for each leg.

    It is a value: opening a scene can fail and be tried again, so `after` must change nothing.
    """

    checkpoint: Checkpoint | None = None
    """How far the leg had got when it was last saved."""

    @property
    @abstractmethod
    def over(self) -> bool:
        """Its request is then the last, and is no longer its concern."""

    @abstractmethod
    def request(self) -> Request: ...

    @abstractmethod
    def after(self, outcome: Outcome, seconds: float) -> "Journey":
        """Once the leg has ended so."""

    @abstractmethod
    def save(self, checkpoint: Checkpoint | None = None) -> None:
        """It is called often, and tells the player itself if it cannot."""
