"""Whether a mission, its map and the unit kinds make sense together. The loaders check single values."""

from collections.abc import Iterator, Mapping

from game.files.errors import ContentError, quoted, suggestion
from game.files.topics import topic_path
from game.scenes.rts.load import LAYER, UNITS, mission_path
from game.scenes.rts.sim.kinds import LIGHT, SHADOW, SQUADS, TEAMS, Kinds, Reaction, Role, roster
from game.scenes.rts.sim.mission import HOME, LAIR, Band, Setup, Stage, Wave
from game.scenes.rts.sim.terrain import WALL

MOST_LISTED = 5000
"""Units in all of a mission's bands, counting each wave once."""
NEEDED_ROLES: tuple[Role, ...] = ("swarm", "lamp", "hearth")
LEAST_PLACES = {"herd": 1, "capture": 1, "boss": 1, "escort": 2}
GIANTS: dict[str, tuple[int, Role]] = {"escort": (LIGHT, "barge"), "boss": (SHADOW, "boss")}
UNITS_FILE = topic_path(UNITS)

Finding = tuple[str, str, str]
"""The place in the file, the cause and the remedy."""


def faults(setup: Setup, name: str) -> Iterator[ContentError]:
    yield from kind_faults(setup.kinds)
    for place, cause, remedy in _Inspection(setup).findings():
        yield ContentError(mission_path(name), cause, place, remedy)


def kind_faults(kinds: Kinds) -> Iterator[ContentError]:
    for team, side in zip(TEAMS, ("light", "shadow"), strict=True):
        for role in NEEDED_ROLES:
            if role not in roster(kinds, team):
                cause = f"has no {side} kind with the role {quoted(role)}"
                yield ContentError(UNITS_FILE, cause, remedy="Add one")
    for kind in kinds.values():
        for reaction in kind.reactions:
            for cause, remedy in _reaction_findings(reaction, kinds):
                yield ContentError(UNITS_FILE, cause, f"{kind.name}.reactions.{reaction.name}", remedy)


def _reaction_findings(reaction: Reaction, kinds: Kinds) -> Iterator[tuple[str, str]]:
    for name in (*reaction.spawn, reaction.become):
        if name in kinds and kinds[name].role not in SQUADS:
            yield f"makes {quoted(name)}, which is not a squad's kind", "Name a kind that has a cost"
            return


class _Inspection:
    def __init__(self, setup: Setup) -> None:
        self._setup, self._mission, self._terrain = setup, setup.mission, setup.terrain
        self._listed = 0

    def findings(self) -> Iterator[Finding]:
        mission = self._mission
        yield from self._map()
        yield from self._units("army", mission.army, LIGHT)
        for key, bands, team in (("strays", mission.strays, LIGHT), ("camps", mission.camps, SHADOW)):
            for index, band in enumerate(bands):
                yield from self._band(f"{key}[{index}]", band, team)
        for index, stage in enumerate(mission.stages):
            yield from self._stage(f"stages[{index}]", stage)
        yield from self._extras()
        if self._listed > MOST_LISTED:
            yield "stages", f"lists {self._listed} units in all", f"List at most {MOST_LISTED}"

    def _map(self) -> Iterator[Finding]:
        mission = self._mission
        if not any(self._terrain.open):
            yield "map", "has no open ground", ""
        hearths = (
            () if mission.sandbox and not mission.army else (HOME, LAIR) if mission.skirmish else (HOME,)
        )
        for name in (*hearths, *self._setup.sites):
            yield from self._place("map", name)
        terrain, places = self._terrain, self._setup.places
        posts = [*hearths, *self._setup.sites, *(band.at for band in mission.camps)]
        for name in (name for name in posts if name in places and terrain.contains(*places[name])):
            if not terrain.in_arena[terrain.tile_at(*places[name])]:
                yield "map", f"has {quoted(name)} outside its arena, where nobody fights", "Move it inside"
        for name in (HOME, LAIR):
            if name in self._setup.sites:
                yield "map", f"has a site called {quoted(name)}, which is a hearth's name", "Make it a place"
        held = [*mission.glooms, *mission.lamps]
        for key, names in (("glooms", mission.glooms), ("lamps", mission.lamps)):
            for name in names:
                yield from self._site(key, name)
                if held.count(name) > 1:
                    yield key, f"the site {quoted(name)} is held twice", "Name it once"

    def _extras(self) -> Iterator[Finding]:
        mission, rules = self._mission, self._mission.rules
        shapes = {device.name: device.force.shape for device in rules.devices}
        for index, device in enumerate(mission.devices):
            key = f"devices[{index}]"
            yield from self._place(f"{key}.at", device.at, afloat=True)
            if device.toward:
                yield from self._place(f"{key}.toward", device.toward, afloat=True)
            if shapes[device.kind] in ("gust", "roll") and device.toward in ("", device.at):
                yield key, "faces nowhere", "Name another place as `toward`"
        if veterans := mission.veterans:
            for name in veterans.at:
                yield from self._place("veterans.at", name)
            if veterans.stage >= len(mission.stages):
                yield "veterans.stage", "is past the last stage", "Count stages from 0"
        if len({medal.feat for medal in mission.medals}) < len(mission.medals):
            yield "medals", "has two for one feat", "Give each its own"
        for reaction in rules.reactions:
            for cause, remedy in _reaction_findings(reaction, self._setup.kinds):
                yield "rules", f"the reaction {quoted(reaction.name)} {cause}", remedy

    def _stage(self, key: str, stage: Stage) -> Iterator[Finding]:
        if len(stage.places) < (least := LEAST_PLACES.get(stage.goal, 0)):
            yield f"{key}.places", f"names too few for the goal {quoted(stage.goal)}", f"Name {least} or more"
        if stage.goal in ("conquer", "brawl") and len(self._mission.stages) > 1:
            yield f"{key}.goal", f"{quoted(stage.goal)} must be a mission's only stage", ""
        if stage.goal == "capture" and stage.count > len(stage.places):
            yield f"{key}.count", "is more than the sites named", ""
        yield from self._giant(key, stage)
        for name in stage.places:
            if stage.goal == "capture":
                yield from self._site(f"{key}.places", name)
            else:
                yield from self._place(f"{key}.places", name, afloat=stage.goal == "escort")
        for name in stage.keep:
            yield from self._site(f"{key}.keep", name)
        for index, band in enumerate(stage.allies):
            yield from self._band(f"{key}.allies[{index}]", band, LIGHT)
        for index, wave in enumerate(stage.waves):
            yield from self._wave(f"{key}.waves[{index}]", wave, stage)

    def _giant(self, key: str, stage: Stage) -> Iterator[Finding]:
        kinds = self._setup.kinds
        if stage.boss:
            bosses = [kind.name for kind in kinds.values() if (kind.team, kind.role) == GIANTS["boss"]]
            if stage.boss not in bosses:
                yield f"{key}.boss", f"{quoted(stage.boss)} is not a boss", suggestion(stage.boss, bosses)
            elif (guard := kinds[stage.boss].guard) and self._shapes().isdisjoint(guard.answers):
                yield (
                    f"{key}.boss",
                    "has a guard that no squad or device here can break",
                    "Give one its force",
                )
        elif (giant := GIANTS.get(stage.goal)) and giant[1] not in roster(kinds, giant[0]):
            yield f"{key}.goal", f"needs a kind with the role {quoted(giant[1])}", f"Add one to {UNITS_FILE}"

    def _shapes(self) -> set[str]:
        """Of the forces that the player has in this mission."""
        mission, placed = self._mission, {device.kind for device in self._mission.devices}
        abilities = (kind.ability for kind in roster(self._setup.kinds, LIGHT).values())
        forces = [ability.force for ability in abilities if ability]
        forces += [device.force for device in mission.rules.devices if device.name in placed]
        forces += [ware.force for ware in mission.rules.wares if mission.shop]
        return {force.shape for force in forces if force}

    def _wave(self, key: str, wave: Wave, stage: Stage) -> Iterator[Finding]:
        yield from self._band(key, wave, SHADOW)
        if wave.to:
            yield from self._place(f"{key}.to", wave.to)
        if wave.lamp not in ("", HOME):
            yield from self._site(f"{key}.lamp", wave.lamp)
        if wave.every and stage.goal == "hold" and not stage.seconds:
            yield f"{key}.every", "repeats, so the stage could never be outlasted", "Remove it"

    def _band(self, key: str, band: Band, team: int) -> Iterator[Finding]:
        yield from self._place(f"{key}.at", band.at)
        yield from self._units(f"{key}.units", band.units, team)

    def _units(self, key: str, counts: Mapping[str, int], team: int) -> Iterator[Finding]:
        fit = [kind.name for kind in self._setup.kinds.values() if kind.team == team and kind.role in SQUADS]
        self._listed += sum(counts.values())
        for name in counts:
            if name not in fit:
                yield key, f"{quoted(name)} is not one of this side's squads", suggestion(name, fit)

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
