"""Decides, at release, how a flight ends."""

from dataclasses import dataclass
from enum import Enum

from game.scenes.jump.sim.blocks import Block
from game.scenes.jump.sim.flight import JumpArc, Point3
from game.scenes.jump.sim.piece import FOOT_RADIUS


class LandingKind(Enum):
    CENTRE = "centre"
    SAFE = "safe"
    SAME_BLOCK = "same block"
    TOPPLE_FORWARD = "topple forward"
    TOPPLE_BACK = "topple back"
    MISS = "miss"
    SUNK = "sunk"

    @property
    def advances(self) -> bool:
        return self in (LandingKind.CENTRE, LandingKind.SAFE)

    @property
    def topples(self) -> bool:
        return self in (LandingKind.TOPPLE_FORWARD, LandingKind.TOPPLE_BACK)


@dataclass(frozen=True, slots=True)
class Landing:
    """`block` is the one touched, where it was at that moment; after a miss, the one aimed at."""

    outcome: LandingKind
    place: Point3
    block: Block


def judge(flight: JumpArc, current: Block, target: Block, centre_radius: float) -> Landing:
    """`target` must be where it will be when the piece comes down to its height."""
    over_target = flight.place_down_at(target.centre.y)
    over_current = flight.place_down_at(current.centre.y)
    if target.overhang(over_target) <= 0:
        centred = over_target.ground_distance(target.centre) <= centre_radius
        return Landing(LandingKind.CENTRE if centred else LandingKind.SAFE, over_target, target)
    if current.overhang(over_current) <= 0:
        return Landing(LandingKind.SAME_BLOCK, over_current, current)
    if target.overhang(over_target) <= FOOT_RADIUS:
        overshot = flight.start.ground_distance(over_target) > flight.start.ground_distance(target.centre)
        return Landing(
            LandingKind.TOPPLE_FORWARD if overshot else LandingKind.TOPPLE_BACK, over_target, target
        )
    if current.overhang(over_current) <= FOOT_RADIUS:
        return Landing(LandingKind.TOPPLE_FORWARD, over_current, current)
    # A short hop toward a higher block is still above its own when it comes down to that height.
    clear = current.overhang(over_target) > FOOT_RADIUS
    return Landing(LandingKind.MISS, over_target if clear else over_current, target)
