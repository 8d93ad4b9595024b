"""A jump in closed form. Lengths are in world units, with y up."""

from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from game.scenes.jump.sim.piece import FULL_CHARGE_MS, charge_of

GRAVITY = 84.0
LEAST_LIFT = 18.0
CHARGED_LIFT = 26.0
FULL_RANGE = 16.0
RANGE_PER_MS = FULL_RANGE / FULL_CHARGE_MS


class Point3(NamedTuple):
    x: float
    y: float
    z: float

    def raised(self, height: float) -> "Point3":
        return Point3(self.x, self.y + height, self.z)

    def ground_distance(self, other: "Point3") -> float:
        across, along = other.x - self.x, other.z - self.z
        return sqrt(across * across + along * along)


@dataclass(frozen=True, slots=True)
class JumpArc:
    start: Point3
    heading_x: float
    heading_z: float
    speed: float
    lift: float

    @classmethod
    def aimed(cls, start: Point3, target: Point3, held_ms: float, wind: float = 0.0) -> "JumpArc":
        """The speed is whatever makes a level jump's length proportional to the press."""
        charge = charge_of(held_ms)
        lift = LEAST_LIFT + (CHARGED_LIFT - LEAST_LIFT) * charge
        speed = FULL_RANGE * charge * GRAVITY / (2 * lift) + wind
        distance = start.ground_distance(target)
        return cls(start, (target.x - start.x) / distance, (target.z - start.z) / distance, speed, lift)

    def seconds_to(self, height: float) -> float:
        """When the piece comes down through `height`."""
        return (self.lift + sqrt(self.lift * self.lift + 2 * GRAVITY * (self.start.y - height))) / GRAVITY

    def place_at(self, seconds: float) -> Point3:
        travelled = self.speed * seconds
        return Point3(
            self.start.x + self.heading_x * travelled,
            self.start.y + (self.lift - GRAVITY * seconds / 2) * seconds,
            self.start.z + self.heading_z * travelled,
        )

    def place_down_at(self, height: float) -> Point3:
        return self.place_at(self.seconds_to(height))._replace(y=height)


def hold_to_reach(start: Point3, target: Point3, wind: float = 0.0) -> float:
    """The press, in milliseconds, that comes down exactly on `target`."""
    distance = start.ground_distance(target)
    held_ms = distance / RANGE_PER_MS
    # Length is so nearly proportional to the press that each correction gains a digit.
    for _ in range(7):
        flight = JumpArc.aimed(start, target, held_ms, wind)
        held_ms += (distance - flight.speed * flight.seconds_to(target.y)) / RANGE_PER_MS
    return held_ms
