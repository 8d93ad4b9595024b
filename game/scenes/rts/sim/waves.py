"""Announces a stage's waves, spawns them, and keeps them marching on the player's lamps."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.core.geometry import Point
from game.scenes.rts.sim.battlefield import middle_of
from game.scenes.rts.sim.events import WaveAnnounced
from game.scenes.rts.sim.kinds import LIGHT, ticks
from game.scenes.rts.sim.lamp_sites import LampSite
from game.scenes.rts.sim.mission import Wave
from game.scenes.rts.sim.routes import way_between
from game.scenes.rts.sim.state import FieldState
from game.scenes.rts.sim.terrain import TILE
from game.scenes.rts.sim.unit import Unit

REGROUP_TICKS = ticks(3)
MOST_MARCHING = 150
"""Times the mission's scale. Past it a repeating wave stays away, so that a stalled field does not fill."""


@dataclass
class IncomingWave:
    wave: Wave
    due: int
    announced: bool = False


class March:
    """A wave on the field, or a boss."""

    def __init__(self, units: list[Unit], wave: Wave | None) -> None:
        self.units, self.wave = units, wave

    def parties(self) -> list[list[Unit]]:
        """Walkers, fliers and lamp hunters each go their own way."""
        parties: dict[tuple[bool, bool], list[Unit]] = {}
        for unit in self.units:
            parties.setdefault((unit.kind.flies, unit.kind.hunts_lamps), []).append(unit)
        return list(parties.values())


class WaveRunner:
    def __init__(self, state: FieldState) -> None:
        self._state, self._battlefield, self._mission = state, state.battlefield, state.setup.mission
        self.coming: list[IncomingWave] = []
        self.marches: list[March] = []

    @property
    def bands(self) -> list[list[Unit]]:
        """The units of each march, some of whom may have just fallen."""
        return [march.units for march in self.marches]

    def schedule(self, waves: Sequence[Wave]) -> None:
        """These replace any waves that have not been announced."""
        self.coming = [coming for coming in self.coming if coming.announced and not coming.wave.every]
        self.coming += [IncomingWave(wave, self._battlefield.tick + ticks(wave.after)) for wave in waves]

    def update(self) -> None:
        tick, places = self._battlefield.tick, self._state.places
        for coming in self.coming[:]:
            if not coming.announced and tick >= coming.due - ticks(self._mission.rules.warning):
                coming.announced = True
                self._battlefield.events.append(WaveAnnounced(places[coming.wave.at], coming.wave))
            if tick >= coming.due:
                self._spawn(coming.wave)
                self.coming.remove(coming)
                if coming.wave.every:
                    self.coming.append(IncomingWave(coming.wave, tick + ticks(coming.wave.every)))
        if tick % REGROUP_TICKS == 0:
            self._regroup()

    def hunt(self, band: list[Unit], wave: Wave | None = None) -> None:
        march = March(band, wave)
        self.marches.append(march)
        first_stop = self._state.places.get(wave.to) if wave else None
        for party in march.parties():
            stop = None if party[0].kind.flies else first_stop
            self.send(party, wave, stop or self.prey(wave, middle_of(party)))

    def adopt(self, parent: Unit, unit: Unit) -> bool:
        """Put a unit in its parent's march, if that was in one."""
        for march in self.marches:
            if parent in march.units:
                march.units.append(unit)
                return True
        return False

    def prey(self, wave: Wave | None, near: Point) -> Point:
        if site := self._marked_lamp(wave):
            return site.at
        if barge := self._state.barge:
            # A step toward the band, so that it makes for its own bank.
            return barge.position.blend(near, TILE / max(TILE, near.distance_to(barge.position)))
        return min((site.at for site in self._state.sides[LIGHT].lamps), key=near.distance_to, default=near)

    def route(self, wave: Wave) -> list[Point]:
        """The way that a wave's walkers would take if it came now. It searches, so keep the answer."""
        places, terrain = self._state.places, self._battlefield.terrain
        stops = [places[name] for name in (wave.at, wave.to) if name]
        stops.append(terrain.nearest_open(*self.prey(wave, stops[-1])))
        return [point for start, end in pairwise(stops) for point in way_between(terrain, start, end)]

    def _spawn(self, wave: Wave) -> None:
        if wave.every and sum(map(len, self.bands)) > MOST_MARCHING * self._mission.scale:
            return
        if band := self._battlefield.add_group(self._state.kinds_in(wave.units), self._state.places[wave.at]):
            self.hunt(band, wave)

    def _regroup(self) -> None:
        for march in self.marches:
            march.units = [unit for unit in march.units if unit.health > 0]
        self.marches = [march for march in self.marches if march.units]
        for march in self.marches:
            for party in march.parties():
                self._redirect(party, march.wave)

    def _redirect(self, party: list[Unit], wave: Wave | None) -> None:
        """Once it has reached its last stop, or at any time if it is after the barge."""
        order = party[0].order
        prey = self._battlefield.terrain.nearest_open(*self.prey(wave, middle_of(party)))
        if order.quarry:
            astray = order.quarry.health <= 0
        else:
            chasing = self._state.barge is not None and self._marked_lamp(wave) is None
            astray = (chasing or any(unit.arrived for unit in party)) and order.goal.distance_to(prey) > TILE
        if astray:
            self.send(party, wave, prey)

    def send(self, party: list[Unit], wave: Wave | None, to: Point) -> None:
        site = (self._marked_lamp(wave) or self._nearest_lamp(party)) if party[0].kind.hunts_lamps else None
        pace = min(unit.kind.speed for unit in party) if self._mission.rules.keep_pace else 0.0
        self._battlefield.send(party, site.at if site else to, "attack", site.lamp if site else None, pace)

    def _marked_lamp(self, wave: Wave | None) -> LampSite | None:
        site = self._state.sites.get(wave.lamp) if wave else None
        return site if site and site.team == LIGHT else None

    def _nearest_lamp(self, hunters: list[Unit]) -> LampSite | None:
        """The hearth only when it is the last."""
        middle, sites = middle_of(hunters), self._state.sides[LIGHT].lamps
        return min(sites, key=lambda site: (site.role is None, middle.distance_to(site.at)), default=None)
