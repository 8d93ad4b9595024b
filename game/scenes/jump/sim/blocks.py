"""What the piece lands on."""

from dataclasses import dataclass, replace
from enum import Enum
from math import sqrt
from typing import Annotated

from game.formats.schema import (
    Data,
    Name,
)
from game.scenes.jump.request import Prize
from game.scenes.jump.sim.flight import Point3
from game.scenes.jump.sim.timing import ticks_in

WIDTHS = (8 / 3, 7 / 3, 2.0, 5 / 3, 4 / 3, 1.0)
BLOCK_HEIGHT = 5 / 3
NEAREST_GAP = 3.2
FARTHEST_GAP = 9.2

LEVEL_HEIGHT = 0.6
LEAF_LEVEL = -2
HIGHEST_LEVEL = 4
STEEPEST_STEP = 2
WEIR_HEIGHT = STEEPEST_STEP * LEVEL_HEIGHT

REST_TICKS = ticks_in(2000)
SINK_TICKS = ticks_in(3400)
DRIFT_TICKS = ticks_in(4400)
MOORING_TICKS = ticks_in(400)
RIDE_TICKS = ticks_in(3600)
DRIFT_REACH = 0.9


class Behaviour(Enum):
    STILL = "still"
    DRIFTS = "drifts"
    SINKS = "sinks"


@dataclass(frozen=True, slots=True)
class BlockLook:
    """A kind of block. Its pictures and its sound are found by its name."""

    name: Name
    round: Annotated[bool, Data("Its top is judged as a circle")] = False
    bonus: Annotated[int, Data("What a rest on it pays", 0, 1000)] = 0
    behaviour: Annotated[Behaviour, Data("A leaf drifts or sinks")] = Behaviour.STILL


@dataclass(frozen=True, slots=True)
class Stone:
    """A block as a course describes it."""

    look: Annotated[BlockLook, Data("The line's first word", form="block")]
    gap: Annotated[
        float, Data("Its third: between centres", NEAREST_GAP, FARTHEST_GAP, otherwise="required")
    ] = 0.0
    leftward: bool = False
    size: Annotated[int, Data("From 8/3 wide down to 1", 0, len(WIDTHS) - 1)] = 0
    level: Annotated[int, Data("Neighbours may differ by 2; leaves float at -2", 0, HIGHEST_LEVEL)] = 0
    weirs: int = 0
    """How many steps the river itself has climbed by here."""
    checkpoint: Annotated[bool, Data("It carries a lamp, and a fall returns here")] = False
    hint: Annotated[str, Data("A string that is shown while standing here")] = ""
    prize: Prize | None = None
    wind: Annotated[float, Data("Speeds the jump to it. Each 1 is about 60 ms of press", -3, 3)] = 0.0
    veiled: Annotated[bool, Data("Spray hides it from press to landing, unless assist is on")] = False
    carries: Annotated[float, Data("Once stood on, it swims so far onward in 3.6 s", 0, 30)] = 0.0
    springs: Annotated[bool, Data("It throws whoever lands on it to the middle of the next")] = False
    note: Annotated[int, Data("A landing rings this note of a five-note scale", 0, 8)] = 0

    @property
    def width(self) -> float:
        return WIDTHS[self.size]

    @property
    def firm(self) -> bool:
        """Whether it is a place to start from or return to."""
        return self.look.behaviour is Behaviour.STILL and not (self.carries or self.springs)

    @property
    def waterline(self) -> float:
        return self.weirs * WEIR_HEIGHT

    @property
    def top(self) -> float:
        return self.waterline + BLOCK_HEIGHT + self.level * LEVEL_HEIGHT


@dataclass(frozen=True, slots=True)
class Block:
    """A stone standing in the river. `centre` is the middle of its top."""

    index: int
    stone: Stone
    centre: Point3

    @property
    def foot(self) -> Point3:
        return Point3(self.centre.x, self.stone.waterline, self.centre.z)

    @property
    def berth(self) -> "Block":
        """Where it ends up once it has been stood on."""
        return self.shifted(self.stone.carries)

    def followed_by(self, stone: Stone) -> "Block":
        return Block(self.index + 1, stone, _advanced(self.centre, stone, stone.gap)._replace(y=stone.top))

    def shifted(self, distance: float) -> "Block":
        """This block, moved along the line on which it is approached."""
        return replace(self, centre=_advanced(self.centre, self.stone, distance)) if distance else self

    def drift_at(self, waited: float) -> float:
        """How far a drifting leaf is from its mooring, this many ticks after it became the target."""
        if self.stone.look.behaviour is not Behaviour.DRIFTS:
            return 0.0
        # Two parabolas stand in for a sine, whose last digits differ between machines.
        swing = waited % DRIFT_TICKS / DRIFT_TICKS * 2 - 1
        return DRIFT_REACH * 4 * swing * (abs(swing) - 1)

    def overhang(self, place: Point3) -> float:
        """How far `place` is outside the top's edge; negative inside."""
        across, along = abs(place.x - self.centre.x), abs(place.z - self.centre.z)
        reach = sqrt(across * across + along * along) if self.stone.look.round else max(across, along)
        return reach - self.stone.width / 2


def _advanced(place: Point3, stone: Stone, distance: float) -> Point3:
    if stone.leftward:
        return Point3(place.x, place.y, place.z - distance)
    return Point3(place.x + distance, place.y, place.z)
