"""What is being played, scene after scene: the story, a run, or one scene on its own."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from game.campaign.exits import Exit, Outcome, Request, Title

if TYPE_CHECKING:
    from game.campaign.saves import Save
    from game.content.library import Library


@dataclass(frozen=True)
class Checkpoint:
    """How far the part under way has got, in its scene's own words, and on which edition's data."""

    edition: int
    state: str
    seconds: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Journey(Exit, ABC):
    """Where it stands. A scene leaves with one to begin it, and the director then asks it for each part.

    It is a value: opening a scene can fail and be tried again, so only `keep` may change anything.
    """

    is_kept: ClassVar[bool] = True
    notices: ClassVar[Mapping[str, str]] = {"unavailable": "app.unsaved_part"}
    """For each trouble that `keep` may have, the string that says why it is not being saved."""
    kept_despite: ClassVar[tuple[str, ...]] = ()
    """Troubles after which it is still kept, elsewhere."""

    checkpoint: Checkpoint | None = None

    @abstractmethod
    def request(self, library: "Library") -> Request:
        """The part to play now."""

    def after(self, outcome: Outcome, seconds: float, library: "Library") -> "Journey":
        """Once that part has ended so."""
        return Alone(Title())

    def keep(self, library: "Library", date: int) -> Sequence[str]:
        """Save it, or raise `SaveError`. Returns any news for the player."""
        return ()

    def exported(self, date: int) -> "Save | None":
        return None

    @property
    def edition(self) -> int | None:
        """What is under way finishes by the rules that it began with."""
        return self.checkpoint.edition if self.checkpoint else None

    @property
    def route(self) -> str:
        """What reopens it after a reload, if the title's Continue does not."""
        return ""

    @property
    def can_skip(self) -> bool:
        """Whether it goes on if the player gives up this part."""
        return False


@dataclass(frozen=True)
class Alone(Journey):
    """One scene, which is not saved."""

    is_kept: ClassVar[bool] = False
    asked: Request

    def request(self, library: "Library") -> Request:
        return self.asked
