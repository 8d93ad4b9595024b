"""The RPG's simulation: commands in, events out."""

from collections.abc import Sequence
from dataclasses import replace

from game.campaign.progress import Progress
from game.core.geometry import Cell, Point
from game.core.replay import digest_of
from game.scenes.rpg.battle.sim import commands as battle_commands
from game.scenes.rpg.party.sim import commands as party_commands
from game.scenes.rpg.puzzle.sim.play import PuzzlePlay
from game.scenes.rpg.sim.actor import TICK_RATE
from game.scenes.rpg.sim.commands import (
    MAP_COMMANDS,
    Answer,
    Approach,
    Assist,
    LeaveShop,
    PassThrough,
    Reply,
    ResetPuzzle,
    Sail,
    Steer,
    UndoMove,
    UsePiece,
    WalkTo,
)
from game.scenes.rpg.sim.events import Cue
from game.scenes.rpg.sim.live_npc import LiveNpc
from game.scenes.rpg.sim.script_runner import ScriptRunner
from game.scenes.rpg.sim.state import State
from game.scenes.rpg.sim.story import Npc, StoryData
from game.scenes.rpg.sim.terrain import centre_of

COMMANDS = (*MAP_COMMANDS, *party_commands.COMMANDS, *battle_commands.COMMANDS)
_BESIDE = 1.3
MOST_ARRIVALS = 32
"""In a row, with no moment of walking between. After that a loop of doors gives the player control."""


class RpgSimulation(State):
    def __init__(self, story: StoryData, progress: Progress, seed: int = 1, assist: bool = False) -> None:
        self.tick = 0
        self.runner: ScriptRunner | None = None
        self.sought: LiveNpc | None = None
        """The NPC that the leader is walking up to."""
        self._arrivals = 0
        super().__init__(story, progress, seed, assist)
        self._start_entry_script()

    def arrive(self) -> None:
        super().arrive()
        self.sought = None
        self.puzzle_play = PuzzlePlay(self)
        self._held_back: object = None
        """The last command given during a move in a puzzle, to follow it."""
        self._touching = self.loaded_map.touched()
        self._arrivals += 1
        npcs = self.loaded_map.area.npcs if self._arrivals <= MOST_ARRIVALS else ()
        self._entry_npcs = [npc for npc in npcs if npc.trigger == "enter"]

    @property
    def departing(self) -> bool:
        return self.runner is None and bool(self.progress.itinerary)

    def saved(self) -> Progress:
        """The story as it can safely be resumed."""
        action = self.puzzle_play.action
        stand = centre_of(action.board.puzzle.grid.cell(action.move.stand)) if action else None
        progress = self.runner.saved() if self.runner else self.placed(stand)
        seconds = progress.tally.seconds + self.tick / TICK_RATE
        return replace(progress, tally=replace(progress.tally, seconds=seconds))

    def step(self, commands: Sequence[object]) -> list[object]:
        self.tick += 1
        self.cues, events = [], list[object]()
        self.assist = next((command.on for command in commands if isinstance(command, Assist)), self.assist)
        if self.runner and self.runner.battle:
            orders = [command for command in commands if isinstance(command, battle_commands.COMMANDS)]
            events += self.runner.battle.step(orders)
        elif not self.departing:
            held, self._held_back = self._held_back, None
            for command in (held, *commands) if held else commands:
                self._apply(command)
            self._walk()
        self._run_script()
        return [*events, *self.cues]

    def digest(self) -> str:
        actors = [*self.loaded_map.party.actors, *self.loaded_map.live_npcs.values()]
        poses = [(actor.character, actor.position, actor.facing) for actor in actors]
        runner = self.runner
        line, battle = runner and runner.line, runner and runner.battle
        scene = runner and (line and line.text, runner.shop, battle and battle.digest())
        return digest_of(self.tick, self.rng.state, self.progress, poses, scene)

    def _apply(self, command: object) -> None:
        runner = self.runner
        if isinstance(command, party_commands.COMMANDS):
            if runner is None or runner.shop:
                self.update(party_commands.apply(self.story.catalogue, self.progress, command))
        elif runner:
            if isinstance(command, Answer):
                runner.answer(command.option)
            elif isinstance(command, Reply):
                runner.reply(command.text)
            elif isinstance(command, LeaveShop):
                runner.shop = ""
        elif self.puzzle_play.action:
            # A second tap on the same brazier would only undo the first.
            self._held_back = None if self.puzzle_play.would_undo(command) else command
        elif isinstance(command, Approach):
            if live_npc := self.loaded_map.live_npcs.get(command.npc):
                self._approach(live_npc)
        elif isinstance(command, Sail):
            self._sail(command)
        elif isinstance(command, WalkTo | Steer | UsePiece | UndoMove | ResetPuzzle | PassThrough):
            self._redirect(command)

    def _redirect(self, command: WalkTo | Steer | UsePiece | UndoMove | ResetPuzzle | PassThrough) -> None:
        self.sought = None
        self.puzzle_play.cancel()
        match command:
            case WalkTo(x, y):
                self.loaded_map.walk_to(Point(x, y))
            case Steer(x, y):
                self.loaded_map.walker.steer(x, y)
            case UsePiece(x, y):
                self.puzzle_play.use(Cell(x, y))
            case UndoMove():
                self.puzzle_play.undo()
            case ResetPuzzle():
                self.puzzle_play.reset()
            case PassThrough():
                self.puzzle_play.pass_through()

    def _sail(self, command: Sail) -> None:
        stops = (stop for stop in self.story.chart.open_stops(self.progress) if stop.name == command.stop)
        if (stop := next(stops, None)) and not self.progress.itinerary:
            if leg := stop.leg_for(command.trial, self.progress):
                self.update(replace(self.progress, itinerary=(leg,)))
            elif stop.script and not command.trial:
                ferry = Npc("", self.loaded_map.leader.position, (), trigger="enter", script=stop.script)
                self._start_script(LiveNpc(ferry))

    def _approach(self, live_npc: LiveNpc) -> None:
        loaded_map, here = self.loaded_map, self.loaded_map.leader.position
        self.puzzle_play.cancel()
        self.sought, goal = None if live_npc.npc.marks_puzzle else live_npc, live_npc.nearest_cell(here)
        beside = self.sought and goal.distance_to(here) <= _BESIDE and loaded_map.is_in_range(live_npc, here)
        if not beside or loaded_map.is_walked_into(live_npc):
            loaded_map.walk_to(goal, live_npc)
        else:
            loaded_map.walker.stop()

    def _walk(self) -> None:
        loaded_map = self.loaded_map
        start, plans = loaded_map.leader.position, loaded_map.walker.plans
        self.puzzle_play.step()
        loaded_map.step(self.rng, self.sought, in_script=self.runner is not None)
        if self.puzzle_play.action:
            return
        touched_before, self._touching = self._touching, loaded_map.touched()
        if self.runner:
            return
        if loaded_map.walker.plans != plans:
            self._report_route()
        if met := next((live_npc for live_npc in self._touching if live_npc not in touched_before), None):
            # A save from within the script resumes a step short of the trigger, so that it fires again.
            self._start_script(met, start)
        elif self.sought:
            self._check_arrival(self.sought)

    def _report_route(self) -> None:
        """A tap that leads nowhere still gets visible feedback."""
        leader, walker = self.loaded_map.leader, self.loaded_map.walker
        if walker.idle and not self.sought and walker.goal.distance_to(leader.position) > 1:
            leader.face(walker.goal)
            self.cues.append(Cue("balked"))
        else:
            self.cues.append(Cue("routed"))

    def _check_arrival(self, sought: LiveNpc) -> None:
        loaded_map = self.loaded_map
        gap = sought.nearest_cell(loaded_map.leader.position).distance_to(loaded_map.leader.position)
        stops_short = gap <= 1 and not loaded_map.is_walked_into(sought)
        if (stops_short or loaded_map.walker.idle) and loaded_map.is_in_range(
            sought, loaded_map.leader.position
        ):
            self._start_script(sought)
        elif loaded_map.walker.idle:
            self.sought = None
            self.cues.append(Cue("balked"))

    def _start_script(self, live_npc: LiveNpc, resume_at: Point | None = None) -> None:
        loaded_map, self.sought = self.loaded_map, None
        self.puzzle_play.cancel()
        loaded_map.walker.stop()
        if live_npc.npc.trigger != "enter" and not loaded_map.is_walked_into(live_npc):
            loaded_map.leader.face(live_npc.nearest_cell(loaded_map.leader.position))
            if live_npc.npc.turns:
                live_npc.face(loaded_map.leader.position)
        self.runner = ScriptRunner(self, live_npc, self.placed(resume_at))

    def _start_entry_script(self) -> None:
        while self._entry_npcs and self.runner is None and not self.progress.itinerary:
            npc = self._entry_npcs.pop(0)
            if (live_npc := self.loaded_map.live_npcs.get(npc.name)) and live_npc.npc is npc:
                self._start_script(live_npc)

    def _run_script(self) -> None:
        if self.runner:
            self.runner.step()
            if self.runner.finished:
                self.runner = None
                self._start_entry_script()
        else:
            self._arrivals = 0
