"""Aiming a squad's force, and the preview of what a push would do. Nothing here changes the match."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from game.core.geometry import Point, clamp
from game.scenes.rts.sim.battlefield import Battlefield, heart_of
from game.scenes.rts.sim.flight import Airspace, Flight, Push
from game.scenes.rts.sim.kinds import Force
from game.scenes.rts.sim.unit import Unit

RANKS_DEPTH = 150.0
"""Only those this near their squad's heart take part in a charge."""

Fate = Literal["lands", "falls", "drowns", "charges"]


@dataclass(frozen=True)
class Path:
    """Where a unit will go, or with none a rolling body. One that is struck but not moved stays put."""

    unit: Unit | None
    start: Point
    end: Point
    fate: Fate


def aim(battlefield: Battlefield, squad: Sequence[Unit], force: Force, at: Point | None) -> Push | None:
    """Toward a point, as far as the force reaches. With none, at the nearest foe, if any is in reach."""
    squad = [unit for unit in squad if unit.health > 0]
    if not squad:
        return None
    team, origin, terrain = squad[0].team, heart_of(squad), battlefield.terrain
    at = at or _nearest_foe(battlefield, team, origin, force.range + force.radius / 2)
    if at is None:
        return None
    at = Point(clamp(at.x, 0.0, terrain.width - 1.0), clamp(at.y, 0.0, terrain.height - 1.0))
    distance = origin.distance_to(at)
    target = origin.blend(at, force.range / distance) if distance > force.range else at
    ranks = squad if force.shape == "charge" else []
    chargers = (unit for unit in ranks if not unit.flying and origin.distance_to(unit.position) < RANKS_DEPTH)
    return Push(force, team, origin, target, tuple(chargers))


def preview(battlefield: Battlefield, push: Push, unseen_too: bool = False) -> list[Path]:
    """Everyone in sight whom the push would touch, passed-on blows included, if nobody else moved."""
    real = battlefield.impacts.air
    air = Airspace(real.terrain, real.near, real.momentum)
    air.tick = battlefield.tick
    air.launch(push)
    ended: list[Flight] = []
    while air.flights:
        ended += air.advance()
        # A unit that has come down is not where the battlefield has it, so nothing may hit it there.
        air.aloft.update({flight.unit.id: flight for flight in ended if flight.unit})
    paths = [_path_of(flight) for flight in ended]
    harms: dict[Unit, int] = {}
    for strike in air.strikes:
        if strike.unit.id not in air.aloft:
            harms[strike.unit] = harms.get(strike.unit, 0) + strike.harm
    for unit, harm in harms.items():
        paths.append(Path(unit, unit.position, unit.position, "falls" if harm >= unit.health else "lands"))
    return [
        path
        for path in paths
        if unseen_too or path.unit is None or battlefield.sight.sees(push.team, path.unit)
    ]


def _path_of(flight: Flight) -> Path:
    unit = flight.unit
    start, end = Point(flight.start_x, flight.start_y), Point(flight.x, flight.y)
    if unit is None or (unit.team == flight.blow.team and flight.blow.shape == "charge"):
        return Path(unit, start, end, "charges")
    if flight.drowned:
        return Path(unit, start, end, "drowns")
    return Path(unit, start, end, "falls" if flight.harm >= unit.health else "lands")


def _nearest_foe(battlefield: Battlefield, team: int, origin: Point, reach: float) -> Point | None:
    near = battlefield.near.within(origin.x, origin.y, reach)
    foes = [unit.position for unit in near if unit.team != team and battlefield.sight.sees(team, unit)]
    return min(foes, key=origin.distance_to, default=None)
