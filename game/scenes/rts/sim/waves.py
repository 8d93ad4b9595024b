"""Announces a stage's waves, spawns them, and keeps them marching on the player's lamps."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.geometry import Point
from game.scenes.rts.sim.battlefield import middle_of
from game.scenes.rts.sim.board import Board
from game.scenes.rts.sim.events import WaveAnnounced
from game.scenes.rts.sim.kinds import LIGHT, ticks
from game.scenes.rts.sim.mission import Wave
from game.scenes.rts.sim.terrain import TILE
from game.scenes.rts.sim.unit import Unit

WARNING_TICKS = ticks(6)
REGROUP_TICKS = ticks(3)
MOST_MARCHING = 150
"""Past this a repeating wave stays away, so that a stalled mission does not fill with shadows."""


@dataclass
class IncomingWave:
    wave: Wave
    due: int
    announced: bool = False


class WaveRunner:
    def __init__(self, board: Board) -> None:
        self._board, self._battlefield = board, board.battlefield
        self.coming: list[IncomingWave] = []
        self.bands: list[list[Unit]] = []

    def schedule(self, waves: Sequence[Wave]) -> None:
        """These replace any waves that have not been announced."""
        self.coming = [coming for coming in self.coming if coming.announced and not coming.wave.every]
        self.coming += [IncomingWave(wave, self._battlefield.tick + ticks(wave.after)) for wave in waves]

    def update(self) -> None:
        tick = self._battlefield.tick
        for coming in self.coming[:]:
            if not coming.announced and tick >= coming.due - WARNING_TICKS:
                coming.announced = True
                self._battlefield.events.append(
                    WaveAnnounced(self._board.places[coming.wave.at], coming.wave)
                )
            if tick >= coming.due:
                self._spawn(coming.wave)
                self.coming.remove(coming)
                if coming.wave.every:
                    self.coming.append(IncomingWave(coming.wave, tick + ticks(coming.wave.every)))
        if tick % REGROUP_TICKS == 0:
            self._regroup()

    def hunt(self, band: list[Unit], first_stop: Point | None = None) -> None:
        self.bands.append(band)
        self._battlefield.send(band, first_stop or self._prey(middle_of(band)), "attack")

    def _spawn(self, wave: Wave) -> None:
        if wave.every and sum(map(len, self.bands)) > MOST_MARCHING:
            return
        places = self._board.places
        if band := self._battlefield.add_group(self._board.kinds_in(wave.units), places[wave.at]):
            self.hunt(band, places.get(wave.to))

    def _regroup(self) -> None:
        living = ([unit for unit in band if unit.health > 0] for band in self.bands)
        self.bands = [band for band in living if band]
        for band in self.bands:
            prey = self._battlefield.terrain.nearest_open(*self._prey(middle_of(band)))
            free = self._board.barge or any(unit.arrived for unit in band)
            if free and band[0].order.goal.distance_to(prey) > TILE:
                self._battlefield.send(band, prey, "attack")

    def _prey(self, near: Point) -> Point:
        if barge := self._board.barge:
            # A step toward the band, so that it makes for its own bank.
            return barge.position.blend(near, TILE / max(TILE, near.distance_to(barge.position)))
        return min((site.at for site in self._board.sides[LIGHT].lamps), key=near.distance_to, default=near)
