"""What a player can do on the river."""

from dataclasses import dataclass

from game.scenes.jump.sim.score import Score


@dataclass(frozen=True, slots=True)
class BeginCharge:
    stored_as = "Press"


@dataclass(frozen=True, slots=True)
class ReleaseCharge:
    """`held_ms` is the time between two input events, so the frame rate plays no part in it."""

    stored_as = "Release"

    held_ms: int


@dataclass(frozen=True, slots=True)
class CancelCharge:
    stored_as = "Cancel"


@dataclass(frozen=True, slots=True)
class UseAssist:
    """Make the rest of a story crossing kinder."""

    stored_as = "Assist"


@dataclass(frozen=True, slots=True)
class Choose:
    """At a fork, aim at the way that sets off to this side."""

    stored_as = "Choose"

    leftward: bool


@dataclass(frozen=True, slots=True)
class Resume:
    """Take up a crossing at the checkpoint where an earlier visit left it."""

    stored_as = "Resume"

    checkpoint: int
    tally: Score
    rests: int
    detours: tuple[int, ...]
    woken: tuple[int, ...]
    assisted: bool


Command = BeginCharge | ReleaseCharge | CancelCharge | UseAssist | Choose | Resume
COMMANDS = (BeginCharge, ReleaseCharge, CancelCharge, UseAssist, Choose, Resume)
