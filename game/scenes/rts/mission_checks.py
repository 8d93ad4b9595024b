"""Whether a mission, its map and the unit kinds make sense together."""

from collections.abc import Iterator, Mapping

from game.content.errors import ContentError, quoted, suggestion
from game.scenes.rts.load import LAYER, UNITS, mission_path
from game.scenes.rts.sim.kinds import LIGHT, SHADOW, SQUADS, TEAMS, TICK, Kind, Kinds, Role, roster
from game.scenes.rts.sim.mission import HOME, LAIR, Band, Setup, Stage, Wave
from game.scenes.rts.sim.motion import FLUNG_SPEED
from game.scenes.rts.sim.terrain import WALL

MOST_IN_A_BAND = 500
FASTEST = FLUNG_SPEED
"""Anything faster could step over a wall."""
NEEDED_ROLES: tuple[Role, ...] = ("swarm", "lamp", "hearth")
LEAST_PLACES = {"herd": 1, "capture": 1, "boss": 1, "escort": 2}
GIANTS: dict[str, tuple[int, Role]] = {"escort": (LIGHT, "barge"), "boss": (SHADOW, "boss")}


def faults(setup: Setup, name: str) -> Iterator[ContentError]:
    yield from kind_faults(setup.kinds)
    for place, cause, remedy in _Inspection(setup).findings():
        yield ContentError(mission_path(name), cause, place, remedy)


def kind_faults(kinds: Kinds) -> Iterator[ContentError]:
    for team in TEAMS:
        for role in NEEDED_ROLES:
            if role not in roster(kinds, team):
                side = "light" if team == LIGHT else "shadow"
                yield ContentError(
                    UNITS, f"has no {side} kind with the role {quoted(role)}", remedy="Add one"
                )
    for kind in kinds.values():
        for key, value, low, high in _ranges(kind):
            if not low <= value <= high:
                remedy = f"Make it from {low:g} to {high:g}"
                yield ContentError(UNITS, f"{value:g} is out of range", f"{kind.name}.{key}", remedy)


def _ranges(kind: Kind) -> Iterator[tuple[str, float, float, float]]:
    yield "health", kind.health, 1, 1e6
    yield "mass", kind.mass, 0.1, 1e6
    yield "radius", kind.radius, 2, 96
    if kind.role in ("lamp", "hearth"):
        yield "speed", kind.speed, 0, 0
    else:
        yield "speed", kind.speed, 1, FASTEST / 3
        yield "force", kind.force, 1, 1e7
    yield ("cost", kind.cost, 1, 100) if kind.role in SQUADS else ("cost", kind.cost, 0, 0)
    if weapon := kind.weapon:
        yield "weapon.period", weapon.period, TICK, 600
        yield "weapon.reach", weapon.reach, 0, 170
        yield "weapon.splash", weapon.splash, 0, 400
        yield "weapon.shot_speed", weapon.shot_speed, 0, 1e4
    if ability := kind.ability:
        yield "ability.cooldown", ability.cooldown, TICK, 600
        yield "ability.haste", ability.haste, 0.1, 3
        yield "ability.fury", ability.fury, 0.1, 10
        yield "ability.splash", ability.splash, 0, 4


Finding = tuple[str, str, str]
"""The place in the mission's file, the cause and the remedy."""


class _Inspection:
    def __init__(self, setup: Setup) -> None:
        self._setup, self._mission, self._terrain = setup, setup.mission, setup.terrain

    def findings(self) -> Iterator[Finding]:
        mission = self._mission
        if not any(self._terrain.open):
            yield "map", "has no open ground", ""
        for name in () if mission.sandbox else (HOME, LAIR) if mission.skirmish else (HOME,):
            yield from self._place("map", name)
        for name in self._setup.sites:
            yield from self._place("map", name)
        for name in mission.glooms:
            yield from self._site("glooms", name)
        yield from self._units("army", mission.army, LIGHT)
        for key, bands, team in (("strays", mission.strays, LIGHT), ("camps", mission.camps, SHADOW)):
            for index, band in enumerate(bands):
                yield from self._band(f"{key}[{index}]", band, team)
        for index, stage in enumerate(mission.stages):
            yield from self._stage(f"stages[{index}]", stage)
        if mission.wind and not 0 < mission.wind.seconds < mission.wind.every >= 1:
            yield (
                "wind",
                "has gusts that do not fit its period",
                "Make `every` at least 1, and above `seconds`",
            )

    def _stage(self, key: str, stage: Stage) -> Iterator[Finding]:
        if len(stage.places) < (least := LEAST_PLACES.get(stage.goal, 0)):
            yield f"{key}.places", f"names too few for the goal {quoted(stage.goal)}", f"Name {least} or more"
        if stage.goal in ("conquer", "brawl") and len(self._mission.stages) > 1:
            yield f"{key}.goal", f"{quoted(stage.goal)} must be a mission's only stage", ""
        if stage.goal == "capture" and stage.count > len(stage.places):
            yield f"{key}.count", "is more than the sites named", ""
        if (giant := GIANTS.get(stage.goal)) and giant[1] not in roster(self._setup.kinds, giant[0]):
            yield f"{key}.goal", f"needs a kind with the role {quoted(giant[1])}", f"Add one to {UNITS}"
        for name in stage.places:
            if stage.goal == "capture":
                yield from self._site(f"{key}.places", name)
            else:
                yield from self._place(f"{key}.places", name, afloat=stage.goal == "escort")
        for index, wave in enumerate(stage.waves):
            yield from self._wave(f"{key}.waves[{index}]", wave, stage)

    def _wave(self, key: str, wave: Wave, stage: Stage) -> Iterator[Finding]:
        yield from self._band(key, wave, SHADOW)
        if wave.to:
            yield from self._place(f"{key}.to", wave.to)
        if wave.every and stage.goal == "hold":
            yield f"{key}.every", "repeats, so the stage could never be outlasted", "Remove it"
        elif wave.every and wave.every < 1:
            yield f"{key}.every", "is under a second", ""

    def _band(self, key: str, band: Band, team: int) -> Iterator[Finding]:
        yield from self._place(f"{key}.at", band.at)
        yield from self._units(f"{key}.units", band.units, team)

    def _units(self, key: str, counts: Mapping[str, int], team: int) -> Iterator[Finding]:
        fit = [kind.name for kind in self._setup.kinds.values() if kind.team == team and kind.role in SQUADS]
        for name, count in counts.items():
            if name not in fit:
                yield key, f"{quoted(name)} is not one of this side's squads", suggestion(name, fit)
            elif not 0 <= count <= MOST_IN_A_BAND:
                yield f"{key}.{name}", f"{count} is out of range", f"Make it from 0 to {MOST_IN_A_BAND}"

    def _site(self, key: str, name: str) -> Iterator[Finding]:
        if name not in self._setup.sites:
            yield key, f"the map has no site {quoted(name)}", suggestion(name, self._setup.sites)

    def _place(self, key: str, name: str, afloat: bool = False) -> Iterator[Finding]:
        at, terrain = self._setup.places.get(name), self._terrain
        if at is None:
            cause = f"the map's layer {quoted(LAYER)} has no place {quoted(name)}"
            yield key, cause, suggestion(name, self._setup.places)
        elif not terrain.contains(*at) or terrain.costs[terrain.tile_at(*at)] == WALL:
            yield key, f"the place {quoted(name)} is in a wall, cut off or off the map", "Move it"
        elif not afloat and not terrain.open[terrain.tile_at(*at)]:
            yield key, f"the place {quoted(name)} is in the water", "Move it"
