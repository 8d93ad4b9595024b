"""The piece: its proportions, and how a press deforms it."""

from dataclasses import dataclass

FULL_CHARGE_MS = 2000
REBOUND_MS = 200
TOPPLE_MS = 800
TOPPLE_DEGREES = 120

HEAD_RADIUS = 0.3
HEAD_HEIGHT = 1.6
CHARGED_HEAD_HEIGHT = 1.25
CHARGED_WIDTH = 1.8
CHARGED_HEIGHT = 0.8


@dataclass(frozen=True, slots=True)
class Cone:
    radius_below: float
    radius_above: float
    height: float
    centre: float


@dataclass(frozen=True, slots=True)
class FlattenedSphere:
    radius: float
    flattening: float
    centre: float


SKIRT = Cone(radius_below=0.34, radius_above=0.2, height=0.67, centre=0.34)
CHEST = Cone(radius_below=0.2, radius_above=0.27, height=0.43, centre=0.77)
SHOULDERS = FlattenedSphere(radius=0.27, flattening=0.54, centre=1.0)

FOOT_RADIUS = SKIRT.radius_below
CENTRE_HEIGHT = (HEAD_HEIGHT + HEAD_RADIUS) / 2


@dataclass(frozen=True, slots=True)
class Squash:
    body_width: float
    body_height: float
    head_height: float


def charge_of(held_ms: float) -> float:
    """From 0 to 1: the one value that drives the jump and all its cues."""
    return min(max(held_ms, 0), FULL_CHARGE_MS) / FULL_CHARGE_MS


def squash_at(charge: float) -> Squash:
    """The piece's shape. A negative charge is the stretch of a rebound."""
    return Squash(
        body_width=1 + (CHARGED_WIDTH - 1) * charge,
        body_height=1 + (CHARGED_HEIGHT - 1) * charge,
        head_height=HEAD_HEIGHT + (CHARGED_HEAD_HEIGHT - HEAD_HEIGHT) * charge,
    )
