"""One mission, skirmish or sandbox, from its first tick to its outcome."""

from collections.abc import Sequence

from game.core.replay import digest_of
from game.scenes.rts.sim.board import Board
from game.scenes.rts.sim.commands import Command, Populate
from game.scenes.rts.sim.events import Decided, Event, Gusted, StageBegan
from game.scenes.rts.sim.goals import GOALS, JUDGING_TICKS, Goal, gather_strays
from game.scenes.rts.sim.kinds import LIGHT, SHADOW, ticks
from game.scenes.rts.sim.mission import HOME, Setup
from game.scenes.rts.sim.opponent import Opponent
from game.scenes.rts.sim.sandbox import Sandbox
from game.scenes.rts.sim.terrain import STILL
from game.scenes.rts.sim.waves import WaveRunner


class Match:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.mission = setup, setup.mission
        self.board = Board(setup)
        self.battlefield, self.side = self.board.battlefield, self.board.sides[LIGHT]
        self.waves = WaveRunner(self.board)
        self.sandbox = Sandbox(self.board, setup.units) if self.mission.sandbox else None
        self.opponent = Opponent(self.board, SHADOW, setup.strength) if self.mission.skirmish else None
        self.won: bool | None = None
        self.decided_at: int | None = None
        self.stage = 0
        self.goal = self._begin_stage()

    @property
    def tick(self) -> int:
        return self.battlefield.tick

    @property
    def unit_count(self) -> int:
        return len(self.battlefield.units) - len(self.battlefield.fixtures)

    def step(self, commands: Sequence[Command]) -> list[Event]:
        """Commands take effect last, so that the rest of a tick can be prepared before they are known."""
        self.battlefield.step()
        if self.won is None:
            self._obey(commands)
            self._run_mission()
        events, self.battlefield.events = self.battlefield.events, []
        return events

    def digest(self) -> str:
        units = [(u.id, u.x, u.y, u.vx, u.vy, u.health, u.slot) for u in self.battlefield.units.values()]
        oil = [side.oil for side in self.board.sides]
        return digest_of(self.tick, self.stage, self.won, oil, units)

    def _obey(self, commands: Sequence[Command]) -> None:
        for command in commands:
            if not isinstance(command, Populate):
                self.side.obey(command)
            elif self.sandbox:
                self.sandbox.populate(command.total)
        for command in self.opponent.commands() if self.opponent else ():
            self.board.sides[SHADOW].obey(command)

    def _run_mission(self) -> None:
        for side in self.board.sides:
            side.update()
        if self.sandbox:
            self.sandbox.update()
        self.waves.update()
        self._blow()
        if self.tick % JUDGING_TICKS == 0:
            gather_strays(self.board)
            self._judge()

    def _blow(self) -> None:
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
        home = self.board.sites.get(HOME)
        if self.goal.failed or (home and home.team is None):
            self._decide(won=False)
        elif self.goal.met and self.stage + 1 == len(self.mission.stages):
            self._decide(won=True)
        elif self.goal.met:
            self.stage += 1
            self.goal = self._begin_stage()

    def _begin_stage(self) -> Goal:
        stage = self.mission.stages[self.stage]
        self.waves.schedule(stage.waves)
        self.battlefield.events.append(StageBegan(self.stage))
        goal = GOALS[stage.goal](self.board, self.waves, stage)
        goal.judge()
        return goal

    def _decide(self, won: bool) -> None:
        self.won, self.decided_at = won, self.tick
        self.battlefield.unit_ai.wind = STILL
        self.battlefield.events.append(Decided(won))
        if won:
            for unit in [unit for unit in self.battlefield.units.values() if unit.team == SHADOW]:
                self.battlefield.fell(unit)
