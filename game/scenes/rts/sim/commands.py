"""All that a commander can do, whether a person or the opponent."""

from dataclasses import dataclass

from game.core.geometry import Point
from game.scenes.rts.sim.kinds import Role


@dataclass(frozen=True)
class PlaceUnits:
    """The player's one order: go `to` a place and hold it, or go for a `foe`, or light a `site` there.

    It replaces whatever those units were doing, a lamp that they were to light included.
    """

    stored_as = "Place"

    units: tuple[int, ...]
    to: Point
    foe: int = 0
    site: str = ""


@dataclass(frozen=True)
class MoveUnits:
    """Break off, and then fight only what stands in the way."""

    stored_as = "Move"

    units: tuple[int, ...]
    to: Point


@dataclass(frozen=True)
class Attack:
    """Go for one foe, or with none for whatever is met on the way."""

    stored_as = "Attack"

    units: tuple[int, ...]
    to: Point
    foe: int = 0


@dataclass(frozen=True)
class Stand:
    """Hold this ground, braced, and chase nothing. Only replays have it."""

    stored_as = "Stand"

    units: tuple[int, ...]


@dataclass(frozen=True)
class UseAbility:
    """Use a squad's ability. One that has a force is aimed `at` a point, or with none at the nearest foe."""

    stored_as = "Rouse"

    role: Role
    at: Point | None = None


@dataclass(frozen=True)
class BuyWare:
    """Buy a ware at a lit lamp."""

    stored_as = "Buy"

    site: str
    ware: str


@dataclass(frozen=True)
class SetOff:
    """Set off a device, by its number in the mission. If nobody is near it, `units` go there instead."""

    stored_as = "SetOff"

    device: int
    units: tuple[int, ...] = ()


@dataclass(frozen=True)
class Build:
    """Go to a site and light a lamp there, as soon as there is oil for it."""

    stored_as = "Build"

    units: tuple[int, ...]
    site: str


@dataclass(frozen=True)
class Populate:
    """In the sandbox, change the number of units."""

    stored_as = "Populate"

    total: int


Command = PlaceUnits | MoveUnits | Attack | Stand | UseAbility | Build | BuyWare | SetOff | Populate
