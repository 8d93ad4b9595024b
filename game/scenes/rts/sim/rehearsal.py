"""The preview of a push: the rules that would act on it, run on stand-ins. Nothing here changes the match."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from game.core.geometry import Point
from game.scenes.rts.sim.battlefield import Battlefield, by_id
from game.scenes.rts.sim.events import Struck, UnitFell
from game.scenes.rts.sim.flight import FlyingBody, Push
from game.scenes.rts.sim.kinds import SHADOW, TICK_RATE, ticks
from game.scenes.rts.sim.reactions import Reactions
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.spatial_hash import CELL, LARGEST_RADIUS, PER_CELL, SpatialHash
from game.scenes.rts.sim.unit import Unit

LONGEST = ticks(2.5)
"""Reactions can set each other off for ever, and by then the crowd has moved."""

Fate = Literal["lands", "falls", "drowns", "splits", "charges"]


@dataclass(frozen=True)
class Path:
    """Where a unit will go, or with none a rolling body. One that is struck but not moved stays put."""

    unit: Unit | None
    start: Point
    end: Point
    fate: Fate


def felled_by(paths: list[Path]) -> int:
    foes = [path for path in paths if path.unit and path.unit.team == SHADOW]
    return len([path for path in foes if path.fate in ("falls", "drowns")])


class StandIns(SpatialHash):
    """Copies units from the real field only as a push comes near them, so a large field costs no more."""

    def __init__(self, real: Battlefield) -> None:
        super().__init__(real.terrain.width, real.terrain.height)
        self._real = real
        self.units: dict[int, Unit] = {}
        self.starts: dict[Unit, Point] = {}
        self._copies: dict[Unit, Unit] = {}
        self._copied_cells: set[int] = set()
        self._copied_around: set[int] = set()

    def reset(self) -> None:
        self.units.clear()
        self.starts, self._copies, self._copied_cells, self._copied_around = {}, {}, set(), set()
        self.rebuild([])
        for giant in self._real.near.giants:
            if giant.health > 0:
                self.of(giant)

    def of(self, unit: Unit) -> Unit:
        """One that is in the air already is taken to come down where it is."""
        double = self._copies.get(unit)
        if double is None:
            double = self._copies[unit] = Unit(unit.id, unit.kind, unit.x, unit.y, unit.tile)
            double.health, double.order, double.open_until = unit.health, unit.order, unit.open_until
            double.vx, double.vy = unit.vx, unit.vy
            self.units[unit.id], self.starts[double] = double, unit.position
            self.insert(double)
        return double

    def around(self, x: float, y: float) -> list[Unit]:
        cell = int(y * PER_CELL) * self.columns + int(x * PER_CELL)
        if cell not in self._copied_around:
            self._copied_around.add(cell)
            self._copy_near(x, y, CELL)
        return super().around(x, y)

    def within(self, x: float, y: float, radius: float) -> Iterator[Unit]:
        self._copy_near(x, y, radius + LARGEST_RADIUS)
        return super().within(x, y, radius)

    def _copy_near(self, x: float, y: float, span: float) -> None:
        """With a cell to spare, since the real grid may be a tick old."""
        cells, columns, span = self._real.near.cells, self.columns, span + CELL
        left, right = max(0, int((x - span) * PER_CELL)), min(columns - 1, int((x + span) * PER_CELL))
        for row in range(max(0, int((y - span) * PER_CELL)), int((y + span) * PER_CELL) + 1):
            for cell in range(row * columns + left, min(len(cells), row * columns + right + 1)):
                if cells[cell] and cell not in self._copied_cells:
                    self._copied_cells.add(cell)
                    for unit in cells[cell]:
                        if unit.health > 0:
                            self.of(unit)


class Rehearsal:
    """Keep one for as long as the match: making it costs more than a preview."""

    def __init__(self, match: Match) -> None:
        self._match, self._stand_ins = match, StandIns(match.battlefield)
        self._stage = Battlefield(match.setup.terrain, match.rules, self._stand_ins)
        self._stage.units = self._stand_ins.units
        self._reactions = Reactions(self._stage, match.setup)

    def preview(self, push: Push, unseen_too: bool = False) -> list[Path]:
        """Everyone in sight whom the push would touch, with all that it sets off, if nobody else moved."""
        real, stage, air = self._match.battlefield, self._stage, self._stage.impacts.air
        self._set_stage()
        chargers = tuple([self._stand_ins.of(unit) for unit in push.chargers])
        stage.impacts.use(Push(push.force, push.team, push.origin, push.target, chargers), "")
        fates: dict[Unit, Fate] = {}
        for unit in chargers:
            fates[unit] = "charges"
        bodies: dict[FlyingBody, None] = {}
        while self._answer(fates) and stage.tick < real.tick + LONGEST:
            if stage.tick % 2 == 0:
                stage.near.rebuild(sorted(stage.units.values(), key=by_id))
            bodies.update({flight: None for flight in air.flights if flight.unit is None})
            stage.fly()
            stage.tick = air.tick = stage.tick + 1
        self._burn_out(fates)
        paths = [
            Path(None, Point(body.start_x, body.start_y), Point(body.x, body.y), "charges") for body in bodies
        ]
        for double, fate in fates.items():
            unit, end = real.units.get(double.id, double), double.position
            if unseen_too or real.sight.sees(push.team, unit):
                vanished = double.health <= 0 and fate == "lands"
                paths.append(Path(unit, self._stand_ins.starts[double], end, "splits" if vanished else fate))
        return paths

    def _set_stage(self) -> None:
        """A command takes effect at the end of the next tick."""
        real, stage, air = self._match.battlefield, self._stage, self._stage.impacts.air
        self._stand_ins.reset()
        stage.tick = air.tick = real.tick + 1
        stage.last_id, air.flights, air.aloft = real.last_id, [], {}
        stage.impacts.casualties = []
        stage.impacts.close_blows()
        stage.events.clear()
        self._reactions.counts, self._reactions.burning = dict(self._match.reactor.counts), {}

    def _answer(self, fates: dict[Unit, Fate]) -> bool:
        """Ends a tick. False once nothing is left in the air."""
        stage = self._stage
        stage.clear_casualties()
        self._reactions.update()
        self._note(fates)
        return bool(stage.impacts.air.flights or stage.impacts.casualties)

    def _burn_out(self, fates: dict[Unit, Fate]) -> None:
        """Who falls to the fires that have been lit, though not what that sets off in its turn."""
        stage = self._stage
        while self._reactions.burning:
            stage.tick += TICK_RATE - stage.tick % TICK_RATE
            self._reactions.burn()
        self._note(fates)

    def _note(self, fates: dict[Unit, Fate]) -> None:
        stage, starts = self._stage, self._stand_ins.starts
        for event in stage.take_events():
            if isinstance(event, Struck):
                starts.setdefault(event.unit, event.at)
                fates.setdefault(event.unit, "lands")
            elif isinstance(event, UnitFell) and event.unit:
                starts.setdefault(event.unit, event.at)
                fates[event.unit] = "drowns" if event.drowned else "falls"
