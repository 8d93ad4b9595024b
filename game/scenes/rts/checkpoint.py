"""A field under way as text, to go on from after a reload.

It holds how things stand, not the commands that led there, so resuming takes as long for the last minute of
a great battle as for the first. Shots in the air are dropped, and groups take new slots.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from game.core.codec import DecodeError, decode, encode
from game.core.geometry import Point
from game.core.replay import digest_of
from game.scenes.rts.sim.events import StageBegan
from game.scenes.rts.sim.flight import Fling, FlyingBody
from game.scenes.rts.sim.goals import GOALS
from game.scenes.rts.sim.kinds import SQUADS, TEAMS, Role
from game.scenes.rts.sim.mission import Setup, Wave
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.tally import FieldTally
from game.scenes.rts.sim.unit import Order, Stance, Unit
from game.scenes.rts.sim.waves import IncomingWave, March

MOST_UNITS = 10_000

Row = tuple[str, int, int, int, int]
"""A unit's kind, x, y, health, and the tick until which its guard is open."""


@dataclass(frozen=True)
class _Group:
    stance: Stance
    goal: Point
    units: tuple[Row, ...]
    march: int = -1


@dataclass(frozen=True)
class _Side:
    oil: int
    spent: int
    base_limit: int
    ability_at: tuple[int, ...]
    wanted: tuple[str, ...]
    known: Mapping[str, int | None]
    rallies: tuple[tuple[Role, Point], ...]


@dataclass(frozen=True)
class _Flight:
    unit: int
    """By its place among all the groups' units, and then the giant. A rolling body has none, and is -1."""
    blow: tuple[str, int, bool]
    motion: tuple[float, float, float, float]
    body: tuple[float, float]
    driven: int
    harm: int


@dataclass(frozen=True)
class _Saved:
    assisted: bool
    tick: int
    stage: int
    goal: tuple[int, ...]
    giant: Row | None
    """The stage's barge or boss."""
    groups: tuple[_Group, ...]
    marches: tuple[int, ...]
    """Each one's wave, by its place among all the mission's."""
    coming: tuple[tuple[int, int], ...]
    lamps: Mapping[str, tuple[Row, int, int]]
    sides: tuple[_Side, _Side]
    devices: tuple[tuple[int, int], ...]
    tally: FieldTally
    greatest_strength: int
    layout: str = ""
    """Nothing else here means the same in another mission."""
    wares: tuple[Mapping[str, int], ...] = ()
    """For each side, when each can be bought again."""
    kindled: Mapping[str, int] = field(default_factory=dict)
    reactions: Mapping[str, int] = field(default_factory=dict)
    hopeless_at: int | None = None
    timers: tuple[tuple[int, int, int, int, int], ...] = ()
    """A unit's place, as in a flight; until when it reloads, is boosted and burns; and how fiercely."""
    flights: tuple[_Flight, ...] = ()
    opponent: tuple[int, ...] = ()


def save(match: Match) -> str:
    state, waves, listed = match.state, match.waves, _waves_of(match)
    marches = [march for march in waves.marches if march.wave]
    groups = _groups(match, marches)
    units = [*(unit for group in groups.values() for unit in group), *filter(None, [match.goal.giant])]
    saved = _Saved(
        assisted=match.setup.assisted,
        tick=match.tick,
        stage=match.stage,
        goal=match.goal.saved(),
        giant=_row(match.goal.giant) if match.goal.giant else None,
        groups=tuple(
            _Group(order.stance, order.goal, tuple(map(_row, group)), march)
            for (order, march), group in groups.items()
        ),
        marches=tuple(listed.index(march.wave) for march in marches if march.wave),
        coming=tuple((listed.index(coming.wave), coming.due) for coming in waves.coming),
        lamps={
            name: (_row(site.lamp), site.mustered, site.recruits)
            for name, site in state.sites.items()
            if site.lamp and site.team is not None
        },
        sides=(_side(match, 0), _side(match, 1)),
        devices=tuple((device.ready_at, device.uses) for device in state.devices),
        tally=match.tally,
        greatest_strength=match.greatest_strength,
        layout=_layout(match),
        wares=tuple(shop.ready_at for shop in state.shops),
        kindled={name: site.kindled for name, site in state.sites.items() if site.kindled},
        reactions=match.reactor.counts,
        hopeless_at=match.hopeless_at,
        timers=tuple(
            (place, unit.ready_at, unit.boosted_until, unit.burning_until, match.reactor.burning.get(unit, 0))
            for place, unit in enumerate(units)
            if max(unit.ready_at, unit.boosted_until, unit.burning_until) > match.tick
        ),
        flights=tuple(_flights(match, units)),
        opponent=match.opponent.saved() if match.opponent else (),
    )
    return json.dumps(encode(saved), separators=(",", ":"))


def assisted(text: str) -> bool:
    """Help may have been taken since the story asked for the field."""
    return _read(text).assisted


def restore(setup: Setup, text: str) -> Match:
    """Raises `DecodeError` for text that is damaged, or from another mission or edition."""
    saved, match = _read(text), Match(setup)
    if saved.layout not in ("", _layout(match)) or match.sandbox:
        raise DecodeError("the checkpoint", "from this mission")
    if sum(len(group.units) for group in saved.groups) > MOST_UNITS or not 0 <= saved.tick < 10**9:
        raise DecodeError("the checkpoint", "of a field's size")
    try:
        _clear(match)
        _restore_board(match, saved)
        _restore_motion(match, saved, _restore_units(match, saved))
    except (LookupError, ValueError, OverflowError):
        raise DecodeError("the checkpoint", "whole") from None
    return match


def _read(text: str) -> _Saved:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise DecodeError("the checkpoint", "JSON") from None
    return decode(_Saved, data, "checkpoint")


def _layout(match: Match) -> str:
    """Of values in its data alone, so that no name in the code can change it."""
    stages = [(stage.goal, stage.places, [wave.at for wave in stage.waves]) for stage in match.mission.stages]
    return digest_of(match.mission.map, stages)


def _waves_of(match: Match) -> list[Wave]:
    return [wave for stage in match.mission.stages for wave in stage.waves]


def _row(unit: Unit) -> Row:
    return unit.kind.name, int(unit.x), int(unit.y), unit.health, unit.open_until


def _side(match: Match, team: int) -> _Side:
    side = match.state.sides[team]
    cooldowns, rallies = tuple(side.ability_at.values()), tuple(side.rallies.items())
    return _Side(side.oil, side.spent, side.base_limit, cooldowns, tuple(side.wanted), side.known, rallies)


def _groups(match: Match, marches: list[March]) -> dict[tuple[Order, int], list[Unit]]:
    march_of = {unit: number for number, march in enumerate(marches) for unit in march.units}
    groups: dict[tuple[Order, int], list[Unit]] = {}
    for unit in match.battlefield.units.values():
        if unit.kind.speed and unit is not match.goal.giant:
            groups.setdefault((unit.order, march_of.get(unit, -1)), []).append(unit)
    return groups


def _flights(match: Match, units: list[Unit]) -> Iterator[_Flight]:
    places: dict[Unit | None, int] = {None: -1, **{unit: place for place, unit in enumerate(units)}}
    for each in match.battlefield.impacts.air.flights:
        if not each.over and each.unit in places:
            blow, motion = (
                (each.blow.shape, each.blow.team, each.blow.friendly),
                (each.x, each.y, each.vx, each.vy),
            )
            yield _Flight(places[each.unit], blow, motion, (each.mass, each.radius), each.driven, each.harm)


def _clear(match: Match) -> None:
    state, battlefield = match.state, match.battlefield
    for unit in list(battlefield.units.values()):
        battlefield.remove(unit)
    for side in state.sides:
        side.squads = {role: [] for role in side.roles}
    state.strays, state.barge, state.boss = [], None, None
    match.waves.marches, match.waves.coming = [], []
    battlefield.events.clear()


def _restore_board(match: Match, saved: _Saved) -> None:
    state, battlefield, listed = match.state, match.battlefield, _waves_of(match)
    battlefield.tick = battlefield.impacts.air.tick = saved.tick
    match.tally, match.greatest_strength = saved.tally, saved.greatest_strength
    match.waves.coming = [IncomingWave(listed[wave], due) for wave, due in saved.coming]
    for name, (row, mustered, recruits) in saved.lamps.items():
        site = state.sites[name]
        site.lamp = battlefield.add_fixture(match.setup.kinds[row[0]], site.at)
        site.lamp.health, site.mustered, site.recruits = max(1, row[3]), mustered, recruits
    for side, kept in zip(state.sides, saved.sides, strict=True):
        side.oil, side.spent, side.base_limit = max(0, kept.oil), kept.spent, kept.base_limit
        side.ability_at = dict(zip(side.roles, kept.ability_at, strict=True))
        side.wanted = [name for name in kept.wanted if name in state.sites]
        side.known = {name: kept.known[name] for name in state.sites}
        side.rallies = dict(kept.rallies)
    for device, (ready_at, uses) in zip(state.devices, saved.devices, strict=True):
        device.ready_at, device.uses = ready_at, uses
    for shop, wares in zip(state.shops, saved.wares, strict=False):
        shop.ready_at = dict(wares)
    for name, kindled in saved.kindled.items():
        state.sites[name].kindled = kindled
    match.reactor.counts, match.hopeless_at = dict(saved.reactions), saved.hopeless_at
    if match.opponent:
        match.opponent.resume(saved.opponent)


def _restore_motion(match: Match, saved: _Saved, units: list[Unit]) -> None:
    for place, ready_at, boosted_until, burning_until, burn in saved.timers:
        unit = units[place]
        unit.ready_at, unit.boosted_until, unit.burning_until = ready_at, boosted_until, burning_until
        if burn:
            match.reactor.burning[unit] = burn
    for each in saved.flights:
        (shape, team, friendly), (x, y, vx, vy) = each.blow, each.motion
        if not match.battlefield.terrain.contains(x, y) or min(each.body) <= 0 or team not in TEAMS:
            raise ValueError("a flight is off the field")
        flung = units[each.unit] if each.unit >= 0 else None
        flight = FlyingBody(flung, Fling(shape, team, Point(x, y), friendly), x, y, vx, vy)
        (flight.mass, flight.radius), flight.driven, flight.harm = each.body, each.driven, each.harm
        match.battlefield.impacts.air.add(flight)
        if flung:
            flung.flying = True


def _restore_units(match: Match, saved: _Saved) -> list[Unit]:
    state, battlefield, waves, listed = match.state, match.battlefield, match.waves, _waves_of(match)
    marches = [March([], listed[wave]) for wave in saved.marches]
    restored: list[Unit] = []
    for group in saved.groups:
        restored += (units := [_unit(match, row) for row in group.units])
        if group.march >= 0:
            marches[group.march].units += units
            waves.send(units, marches[group.march].wave, group.goal)
        elif units[0].kind.role in SQUADS:
            _post(match, units, group)
    waves.marches = [march for march in marches if march.units]
    match.stage = range(len(match.mission.stages)).index(saved.stage)
    stage = match.mission.stages[match.stage]
    match.goal = GOALS[stage.goal](state, waves, stage)
    match.goal.resume(saved.goal)
    if (giant := match.goal.giant) and saved.giant:
        _place(match, giant, saved.giant)
        restored.append(giant)
    battlefield.near.rebuild(battlefield.units.values())
    battlefield.sight.survey(battlefield.units.values(), battlefield.near.giants)
    match.goal.judge()
    battlefield.events.append(StageBegan(match.stage))
    return restored


def _post(match: Match, units: list[Unit], group: _Group) -> None:
    battlefield = match.battlefield
    if group.stance in ("hold", "stray"):
        battlefield.post_in_place(units, group.stance)
    else:
        battlefield.send(units, group.goal, group.stance)
        units[0].order.calm_until = 0
    if group.stance == "stray":
        match.state.strays += units
    else:
        match.state.sides[units[0].team].enlist(units)


def _unit(match: Match, row: Row) -> Unit:
    unit = match.battlefield.add(match.setup.kinds[row[0]], 0.0, 0.0)
    _place(match, unit, row)
    unit.post_x, unit.post_y = unit.x, unit.y
    return unit


def _place(match: Match, unit: Unit, row: Row) -> None:
    terrain, (_, x, y, health, unit.open_until) = match.battlefield.terrain, row
    afloat = unit.kind.flies or unit.kind.role == "barge"
    stays = afloat and terrain.contains(x, y) and not terrain.on_rim(terrain.tile_at(x, y))
    unit.x, unit.y = (float(x), float(y)) if stays else terrain.nearest_open(float(x), float(y))
    unit.tile, unit.health = terrain.tile_at(unit.x, unit.y), max(1, min(health, unit.kind.health))
    if unit.kind.role == "barge":
        unit.post_x, unit.post_y = unit.x, unit.y
