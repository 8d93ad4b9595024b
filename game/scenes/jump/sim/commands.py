"""What a player can do on the river."""

from dataclasses import dataclass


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
COMMANDS = (Press, Release, Cancel, Assist)
