"""One mission, skirmish or sandbox, from its first tick to its outcome."""

from collections.abc import Sequence
from typing import Literal

from game.core.replay import digest_of
from game.scenes.rts.sim.commands import Command, Populate
from game.scenes.rts.sim.events import ArmyNearlySpent, Decided, Event, Gusted, StageBegan
from game.scenes.rts.sim.finale import Finale
from game.scenes.rts.sim.goals import GOALS, JUDGING_TICKS, StageGoal, gather_strays
from game.scenes.rts.sim.kinds import LIGHT, SHADOW, TICK_RATE, ticks
from game.scenes.rts.sim.mission import BEACON, HOME, Feat, Setup
from game.scenes.rts.sim.opponent import Opponent
from game.scenes.rts.sim.reactions import Reactor
from game.scenes.rts.sim.sandbox import Sandbox
from game.scenes.rts.sim.side import cost_of
from game.scenes.rts.sim.state import FieldState
from game.scenes.rts.sim.tally import FieldTally
from game.scenes.rts.sim.terrain import STILL
from game.scenes.rts.sim.waves import WaveRunner

HOPELESS_SHARE = 0.2
"""Of the most that the army has been."""
ASSISTED_BUYING_TICKS = ticks(3)

Defeat = Literal["", "hearth", "barge", "lamp", "hopeless", "time"]


class Match:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.mission, self.rules = setup, setup.mission, setup.mission.rules
        self.state = FieldState(setup)
        self.battlefield, self.side = self.state.battlefield, self.state.sides[LIGHT]
        self.shop = self.state.shops[LIGHT]
        self.waves = WaveRunner(self.state)
        self.reactor = Reactor(self.state, self.waves)
        self.sandbox = Sandbox(self.state, setup.units) if self.mission.sandbox else None
        self.opponent = Opponent(self.state, SHADOW, setup.strength) if self.mission.skirmish else None
        self.tally = FieldTally()
        self.won: bool | None = None
        self.defeat: Defeat = ""
        self.decided_at: int | None = None
        self.finale: Finale | None = None
        self.hopeless_at: int | None = None
        """While the army is all but gone, the tick at which the field will be lost."""
        self.greatest_strength = 0
        self._kept: list[str] = []
        self.stage = 0
        self.goal = self._begin_stage()

    @property
    def tick(self) -> int:
        return self.battlefield.tick

    @property
    def unit_count(self) -> int:
        return len(self.battlefield.units) - len(self.battlefield.fixtures)

    @property
    def medals(self) -> tuple[Feat, ...]:
        """The feats of those that a win has earned."""
        return tuple(medal.feat for medal in self.mission.medals if self.won and self.tally.earns(medal))

    def step(self, commands: Sequence[Command]) -> list[Event]:
        """Commands take effect last, so that the rest of a tick can be prepared before they are known."""
        self.battlefield.step()
        if self.won is None:
            self._obey(commands)
            self._run_mission()
        elif self.finale:
            self.finale.advance()
        return self.battlefield.take_events()

    def digest(self) -> str:
        units = [(u.id, u.x, u.y, u.vx, u.vy, u.health, u.slot) for u in self.battlefield.units.values()]
        oil = [side.oil for side in self.state.sides]
        hidden = self._orders_and_cooldowns() if self.rules.full_digest else []
        return digest_of(self.tick, self.stage, self.won, oil, units, *hidden)

    def _begin_stage(self) -> StageGoal:
        stage = self.mission.stages[self.stage]
        self.waves.schedule(stage.waves)
        self.battlefield.events.append(StageBegan(self.stage))
        for band in stage.allies:
            kinds = self.state.kinds_in(band.units)
            self.side.base_limit += sum(kind.cost for kind in kinds)
            self.side.recruit(kinds, self.state.places[band.at])
        self._kept = []
        goal = GOALS[stage.goal](self.state, self.waves, stage)
        goal.judge()
        return goal

    def _orders_and_cooldowns(self) -> list[object]:
        units, state = self.battlefield.units.values(), self.state
        return [
            [(u.order.stance, u.order.calm_until, u.order.quarry and u.order.quarry.id) for u in units],
            # A page's JSON drops the ".0" of a whole number, which compiled code puts back.
            [(float(u.order.goal.x), float(u.order.goal.y)) for u in units],
            [(u.kind.name, u.ready_at, u.boosted_until, u.open_until, u.burning_until) for u in units],
            [(side.ability_at, side.wanted) for side in state.sides],
            [shop.ready_at for shop in state.shops],
            [device.ready_at for device in state.devices],
            [coming.due for coming in self.waves.coming],
            [(flight.x, flight.y, flight.harm) for flight in self.battlefield.impacts.air.flights],
        ]

    def _obey(self, commands: Sequence[Command]) -> None:
        for command in commands:
            if not isinstance(command, Populate):
                self.state.obey(LIGHT, command)
            elif self.sandbox:
                self.sandbox.populate(command.total)
        if self.opponent:
            for command in self.opponent.commands():
                self.state.obey(SHADOW, command)
        helping = self.setup.assisted and self.rules.assist.buys and self.tick % ASSISTED_BUYING_TICKS == 0
        if helping and (purchase := self.shop.wanted(reserve=self.side.price)):
            self.shop.buy(purchase[0], purchase[1].name)
        self.battlefield.clear_casualties()

    def _run_mission(self) -> None:
        for side in self.state.sides:
            side.update()
        if self.sandbox:
            self.sandbox.update()
        self.reactor.update()
        self.tally.count(self.battlefield.events)
        self.waves.update()
        self._blow_wind()
        if self.tick % JUDGING_TICKS == 0:
            gather_strays(self.state)
            self._judge()

    def _blow_wind(self) -> None:
        if wind := self.mission.wind:
            gust, phase = divmod(self.tick, ticks(wind.every))
            way, lull = 1 - gust % 2 * 2, ticks(wind.every - wind.seconds)
            self.battlefield.unit_ai.wind = (
                (wind.force.x * way, wind.force.y * way) if phase >= lull else STILL
            )
            if phase == lull:
                self.battlefield.events.append(Gusted())

    def _judge(self) -> None:
        self.goal.judge()
        self._take_stock()
        self.defeat = self._cause_of_defeat()
        over = self.goal.met or 0 < ticks(self.goal.stage.patience) <= self.tick - self.goal.began
        if self.defeat:
            self._decide(won=False)
        elif over and self.stage + 1 == len(self.mission.stages):
            self._decide(won=True)
        elif over:
            self.stage += 1
            self.goal = self._begin_stage()

    def _take_stock(self) -> None:
        tally, army = self.tally, self.side.army
        tally.survivors, tally.seconds = len(army), self.tick // TICK_RATE
        tally.devices = sum(device.uses for device in self.state.devices)
        tally.most_units = max(tally.most_units, self.unit_count)
        if self.rules.hopeless_seconds and not self.sandbox:
            strength = cost_of(army)
            self.greatest_strength = max(self.greatest_strength, strength)
            if strength >= HOPELESS_SHARE * self.greatest_strength:
                self.hopeless_at = None
            elif self.hopeless_at is None:
                self.hopeless_at = self.tick + ticks(self.rules.hopeless_seconds)
                self.battlefield.events.append(ArmyNearlySpent())

    def _cause_of_defeat(self) -> Defeat:
        sites, kept = self.state.sites, self._kept
        self._kept = [name for name in self.goal.stage.keep if sites[name].team == LIGHT]
        if self.goal.failed:
            return "barge"
        if HOME in sites and sites[HOME].team is None:
            return "hearth"
        forgiven = self.setup.assisted and self.rules.assist.forgives
        if not forgiven and any(name not in self._kept for name in kept):
            return "lamp"
        if self.hopeless_at is not None and self.tick >= self.hopeless_at:
            return "hopeless"
        return "time" if 0 < ticks(self.mission.deadline) <= self.tick else ""

    def _decide(self, won: bool) -> None:
        self.won, self.decided_at = won, self.tick
        self.battlefield.unit_ai.wind = STILL
        self.battlefield.events.append(Decided(won))
        if won and self.rules.finale:
            places = self.state.places
            self.finale = Finale(self.battlefield, places.get(BEACON) or places[HOME])
        elif won:
            for unit in [unit for unit in self.battlefield.units.values() if unit.team == SHADOW]:
                self.battlefield.fell(unit)
