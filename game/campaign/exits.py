"""How scenes end: with a request for another scene, or with an outcome that changes the story."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Self

from game.campaign.pack_history import KnownPack
from game.campaign.progress import Leg, Progress
from game.campaign.route import Route, RouteError

if TYPE_CHECKING:
    from game.campaign.saves import Stored


class Exit:
    """How a scene ends."""


class Request(Exit):
    """Asks for a scene. Each kind is a frozen dataclass, which its scene's plug-in names."""

    stored_as: ClassVar[str] = ""
    """What replays call it, if its scene records them."""

    @classmethod
    def from_route(cls, route: Route) -> Self:
        raise RouteError("scene")

    @classmethod
    def from_leg(cls, leg: Leg, progress: Progress) -> Self:
        """For a scene that a script can lead to."""
        raise NotImplementedError

    def assisted(self, assist: bool) -> Self:
        request: Any = self
        return replace(request, assist=True) if assist and hasattr(self, "assist") else self

    def refuse_long_replay(self, ticks: int) -> None:
        """Raise `DecodeError` if running so many ticks of it would seem to hang."""


class Outcome(Exit):
    """What came of a leg of the story."""

    def applied(self, progress: Progress, leg: Leg) -> Progress:
        """`leg` is already off the itinerary."""
        return progress


@dataclass(frozen=True)
class Title(Request):
    """Where every game starts, and where it returns after a fault."""

    notice: str = ""
    """Shown to the player on arrival, such as why a link did not open."""
    imported: "Stored | None" = None
    """A save from a file, for which the player is to choose a slot."""

    @classmethod
    def from_route(cls, route: Route) -> Self:
        return cls()


@dataclass(frozen=True)
class Link(Exit):
    """Open a page route, such as `scene=jump&seed=7`."""

    route: str


@dataclass(frozen=True)
class PackClosed(Exit):
    """Go back to the game's own files."""


@dataclass(frozen=True)
class PackChosen(Exit):
    """Open a pack from the list of those opened before, or take it off the list."""

    pack: KnownPack
    forget: bool = False
