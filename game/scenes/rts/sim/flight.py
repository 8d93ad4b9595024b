"""How forces launch units, and how the flung fly, bowl others over, and come down.

Nothing here changes a unit. `impacts` applies what it works out.
"""

from dataclasses import dataclass
from math import sqrt

from game.core.geometry import Point
from game.scenes.rts.sim.kinds import FASTEST, LIGHT, TICK, Force
from game.scenes.rts.sim.rules import Momentum
from game.scenes.rts.sim.spatial_hash import LARGEST_RADIUS, SpatialHash
from game.scenes.rts.sim.terrain import WALL, WATER, FieldTerrain
from game.scenes.rts.sim.unit import Unit

DRAG, WATER_DRAG = 0.88, 0.6
"""The share of its speed that a flight keeps each tick."""
LANDING_SPEED, BOWLING_SPEED = 60.0, 130.0
SPEED_A_PIXEL = (1 - DRAG) / TICK
CONTACT = 4.0
BOUNCE = 1.5
"""One plus the restitution of a collision."""
SLOWING, DRIVEN_KEEPS = 0.6, 0.82
"""A collision costs a flight less speed than it should, so that one blow carries through a crowd."""
IMMOVABLE = 6.0
"""A flight stops dead against something this many times its mass."""
RIM_STRENGTH = 0.55
"""Of a shock at its edge, and of a gust at its end."""
PULL_REACH = 0.85
"""The share of the way that a pull brings a unit, so that a crowd does not land on one spot."""
CHARGE_CLOSING, CHARGE_OVERRUN = 0.4, 70.0
KNOCK = "knock"
"""In place of a shape, for what an ordinary weapon flings."""


@dataclass(frozen=True)
class Push:
    """One use of a force, aimed."""

    force: Force
    team: int
    origin: Point
    target: Point
    chargers: tuple[Unit, ...] = ()


class Fling:
    """What all the flights of one push share, however often it is passed on."""

    def __init__(self, shape: str, team: int, at: Point, friendly: bool = False) -> None:
        self.shape, self.team, self.at, self.friendly = shape, team, at, friendly
        self.felled = 0


class FlyingBody:
    """A unit in the air or at a charge, or with no unit a rolling body."""

    def __init__(self, unit: Unit | None, blow: Fling, x: float, y: float, vx: float, vy: float) -> None:
        speed = sqrt(vx * vx + vy * vy)
        scale = FASTEST / speed if speed > FASTEST else 1.0
        self.unit, self.blow = unit, blow
        self.start_x, self.start_y = x, y
        self.x, self.y, self.vx, self.vy = x, y, vx * scale, vy * scale
        self.mass = unit.kind.mass if unit else 1.0
        self.radius = unit.radius if unit else 1.0
        self.age = 0
        self.driven = 0
        """The ticks for which it runs under its own power, unharmed by what it hits."""
        self.harm = 0
        """Suffered on the way, and taken when it comes down."""
        self.hit: list[Unit] = []
        self.over = self.slammed = self.drowned = False


class Strike:
    """A force or a flight touched a unit. One that is flung by it takes the harm as it lands."""

    def __init__(self, unit: Unit, blow: Fling, harm: int, flight: FlyingBody | None) -> None:
        self.unit, self.blow, self.harm, self.flight = unit, blow, harm, flight


class FlightPhysics:
    def __init__(self, terrain: FieldTerrain, near: SpatialHash, momentum: Momentum) -> None:
        self.terrain, self.near, self.momentum = terrain, near, momentum
        self.tick = 0
        self.flights: list[FlyingBody] = []
        self.aloft: dict[int, FlyingBody] = {}
        """By the unit's id."""
        self.strikes: list[Strike] = []
        """For the caller to take."""

    def launch(self, push: Push) -> Fling:
        force, origin, target = push.force, push.origin, push.target
        blow, length = Fling(force.shape, push.team, target, force.friendly), origin.distance_to(target)
        x, y = ((target.x - origin.x) / length, (target.y - origin.y) / length) if length else (0.0, -1.0)
        if force.shape == "gust":
            self._gust(force, blow, origin, x, y)
        elif force.shape == "charge":
            self._charge(push, blow, min(force.range, length + CHARGE_OVERRUN), x, y)
        elif force.shape == "roll":
            body = self.add(FlyingBody(None, blow, origin.x, origin.y, x * force.speed, y * force.speed))
            body.mass, body.radius = force.mass, force.radius
            body.driven = 1 + int(force.range / force.speed / TICK)
        else:
            self._radiate(force, blow)
        return blow

    def add(self, flight: FlyingBody) -> FlyingBody:
        """A unit that was already in the air changes course, and keeps the harm that it has had."""
        if unit := flight.unit:
            if earlier := self.aloft.get(unit.id):
                earlier.over, flight.harm = True, flight.harm + earlier.harm
            self.aloft[unit.id] = flight
        self.flights.append(flight)
        return flight

    def strike(self, unit: Unit, blow: Fling, vx: float, vy: float, harm: int) -> None:
        """`vx` and `vy` are the velocity that it gains."""
        guard, least = unit.kind.guard, self.momentum.fling_speed
        if guard and unit.guarded(self.tick) and blow.shape not in guard.answers:
            harm = 0
        flight = None
        if unit.kind.speed and unit.kind.role != "barge" and vx * vx + vy * vy > least * least:
            flight = self.add(FlyingBody(unit, blow, unit.x, unit.y, vx, vy))
            flight.harm += harm
        self.strikes.append(Strike(unit, blow, harm, flight))

    def advance(self) -> list[FlyingBody]:
        """Move every flight by one tick. Returns those that came down."""
        flights, self.flights = [flight for flight in self.flights if not flight.over], []
        for flight in flights:
            self._fly(flight)
        ended = [flight for flight in flights if flight.over]
        self.flights = [flight for flight in flights if not flight.over] + self.flights
        for flight in ended:
            if unit := flight.unit:
                del self.aloft[unit.id]
                ground = self.terrain.costs[self.terrain.tile_at(flight.x, flight.y)]
                flight.drowned = ground == WATER and not unit.kind.flies
        return ended

    def _radiate(self, force: Force, blow: Fling) -> None:
        x, y = blow.at
        for unit in self._victims(blow, x, y, force.radius):
            across, down = unit.x - x, unit.y - y
            distance, speed = sqrt(across * across + down * down), force.impulse / unit.inertia()
            if force.shape == "pull":
                speed = -min(speed, distance * PULL_REACH * SPEED_A_PIXEL + LANDING_SPEED)
            else:
                speed = min(speed, FASTEST) * (1 - (1 - RIM_STRENGTH) * min(1.0, distance / force.radius))
            if not distance:
                down = distance = 1.0
            self.strike(unit, blow, across / distance * speed, down / distance * speed, force.damage)

    def _gust(self, force: Force, blow: Fling, origin: Point, x: float, y: float) -> None:
        half = force.range / 2
        around = half + force.radius + force.spread * force.range
        for unit in self._victims(blow, origin.x + x * half, origin.y + y * half, around):
            across, down = unit.x - origin.x, unit.y - origin.y
            ahead, aside = across * x + down * y, abs(across * y - down * x) - unit.radius
            if (
                -force.radius < ahead < force.range + unit.radius
                and aside < force.radius + force.spread * ahead
            ):
                fading = 1 - (1 - RIM_STRENGTH) * max(0.0, ahead) / force.range
                speed = min(FASTEST, force.impulse / unit.inertia()) * max(RIM_STRENGTH, fading)
                self.strike(unit, blow, x * speed, y * speed, force.damage)

    def _charge(self, push: Push, blow: Fling, length: float, x: float, y: float) -> None:
        """The chargers close ranks as they go, and all run as far as the one in the middle."""
        origin, speed = push.origin, push.force.speed
        for unit in push.chargers:
            across = x * length + (origin.x - unit.x) * CHARGE_CLOSING
            down = y * length + (origin.y - unit.y) * CHARGE_CLOSING
            if distance := sqrt(across * across + down * down):
                vx, vy = across / distance * speed, down / distance * speed
                self.add(FlyingBody(unit, blow, unit.x, unit.y, vx, vy)).driven = 1 + int(
                    distance / speed / TICK
                )

    def _victims(self, blow: Fling, x: float, y: float, radius: float) -> list[Unit]:
        return [unit for unit in self.near.within(x, y, radius) if blow.friendly or unit.team != blow.team]

    def _fly(self, flight: FlyingBody) -> None:
        terrain, unit = self.terrain, flight.unit
        x, y = flight.x + flight.vx * TICK, flight.y + flight.vy * TICK
        speed, tile = sqrt(flight.vx * flight.vx + flight.vy * flight.vy), terrain.tile_at(x, y)
        winged = unit is not None and unit.kind.flies
        if not terrain.contains(x, y):
            ground = WALL
        else:
            ground = 1.0 if winged and not terrain.on_rim(tile) else terrain.costs[tile]
        flight.age += 1
        if ground == WALL:
            flight.over, flight.slammed = True, not flight.driven and speed > BOWLING_SPEED
            flight.harm += int(self.momentum.wall_harm * flight.mass * speed) if flight.slammed else 0
            return
        if ground == WATER and self._stops_at_the_brink(flight, speed):
            flight.over = True
            return
        flight.x, flight.y = x, y
        if speed > BOWLING_SPEED and ground != WATER:
            self._bowl(flight)
        if flight.driven:
            flight.driven -= 1
            flight.over = flight.over or not flight.driven or speed < BOWLING_SPEED
        else:
            _slow(flight, WATER_DRAG if ground == WATER else DRAG)
            flight.over = flight.over or speed < LANDING_SPEED

    def _stops_at_the_brink(self, flight: FlyingBody, speed: float) -> bool:
        unit = flight.unit
        if flight.driven or unit is None:
            return True
        dry = self.terrain.open[self.terrain.tile_at(flight.x, flight.y)]
        return dry and unit.team == LIGHT and speed < self.momentum.brink_speed

    def _bowl(self, flight: FlyingBody) -> None:
        blow, x, y, close = flight.blow, flight.x, flight.y, flight.radius + CONTACT
        small = flight.radius <= LARGEST_RADIUS
        for other in self.near.around(x, y) if small else list(self.near.within(x, y, close)):
            if (other.team == blow.team and not blow.friendly) or other.flying or other.health <= 0:
                continue
            across, down, reach = other.x - x, other.y - y, close + other.radius
            square = across * across + down * down
            if reach * reach > square > 0.0 and other.id not in self.aloft and other not in flight.hit:
                distance = sqrt(square)
                self._collide(flight, other, across / distance, down / distance)

    def _collide(self, flight: FlyingBody, other: Unit, toward_x: float, toward_y: float) -> None:
        """The one who is hit goes halfway between the flight's heading and straight away from it."""
        speed = sqrt(flight.vx * flight.vx + flight.vy * flight.vy)
        x, y = flight.vx / speed + toward_x, flight.vy / speed + toward_y
        head_on = sqrt(x * x + y * y) / 2
        if head_on < 0.5 or speed < BOWLING_SPEED:
            return
        flight.hit.append(other)
        inertia = other.inertia()
        share = flight.mass / (flight.mass + inertia)
        gained = speed * head_on * share * BOUNCE
        harm = int(self.momentum.harm * gained * inertia)
        self.strike(other, flight.blow, x / head_on / 2 * gained, y / head_on / 2 * gained, harm)
        if inertia > IMMOVABLE * flight.mass:
            flight.over = True
        if not flight.driven:
            flight.harm += harm
            _slow(flight, 1 - (1 - share) * SLOWING)
        elif flight.unit:
            _slow(flight, DRIVEN_KEEPS)


def _slow(flight: FlyingBody, kept: float) -> None:
    flight.vx *= kept
    flight.vy *= kept
