"""How scenes end: with a request for another scene, or with an outcome for the story to absorb."""

from dataclasses import dataclass

from game.campaign.progress import Progress


@dataclass(frozen=True)
class Title:
    notice: str = ""
    """Shown to the player on arrival, such as why a link did not open."""
    imported: Progress | None = None
    """A save from a file, for which the player is to choose a slot."""


@dataclass(frozen=True)
class Walk:
    """The RPG: a story under way, a lone `map` file to stroll in, or with neither a new story."""

    stored_as = "Walk"

    progress: Progress | None = None
    map: str = ""
    seed: int = 1
    assist: bool = False


@dataclass(frozen=True)
class Jump:
    """The jump stage: a story `crossing`, the `run` of a challenge link, or with neither free play."""

    stored_as = "Jump"

    crossing: str = ""
    run: str = ""
    daily: bool = False
    seed: int = 1
    assist: bool = False


@dataclass(frozen=True)
class Field:
    """The RTS: a `mission`, two armies of `units` in all that fight alone, or else the skirmish menu."""

    stored_as = "Field"

    mission: str = ""
    story: bool = False
    party: tuple[str, ...] = ()
    bonus: float = 0.0
    strength: int = 1
    units: int = 0
    seed: int = 1
    assist: bool = False


@dataclass(frozen=True)
class Ending:
    progress: Progress


@dataclass(frozen=True)
class Story:
    """Play the story in a save slot, from where it stands, `anew`, or from an `imported` save."""

    slot: int
    anew: bool = False
    imported: Progress | None = None


@dataclass(frozen=True)
class PackClosed:
    """Go back to the game's own files."""


@dataclass(frozen=True)
class Departed:
    """The RPG hands the story back, because its itinerary has legs to play."""

    progress: Progress


@dataclass(frozen=True)
class Crossed:
    wisps: int
    bonus: float
    centres: int
    falls: int


@dataclass(frozen=True)
class FieldWon:
    survivors: int
    lamps: int


@dataclass(frozen=True)
class Ended:
    """The credits have been seen."""


Request = Title | Walk | Jump | Field | Ending
Outcome = Departed | Crossed | FieldWon | Ended
Exit = Request | Story | PackClosed | Outcome
