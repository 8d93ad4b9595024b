"""The RPG's simulation: commands in, events out."""

from collections.abc import Sequence
from dataclasses import replace

from game.campaign.progress import Progress
from game.core.geometry import Point
from game.core.replay import digest_of
from game.scenes.rpg.battle.sim import commands as battle_commands
from game.scenes.rpg.party.sim import commands as party_commands
from game.scenes.rpg.sim.actor import TICK_RATE
from game.scenes.rpg.sim.commands import MAP_COMMANDS, Answer, Approach, Assist, LeaveShop, Steer, WalkTo
from game.scenes.rpg.sim.events import Cue
from game.scenes.rpg.sim.live_npc import LiveNpc
from game.scenes.rpg.sim.script_runner import ScriptRunner
from game.scenes.rpg.sim.state import State
from game.scenes.rpg.sim.story import StoryData

COMMANDS = (*MAP_COMMANDS, *party_commands.COMMANDS, *battle_commands.COMMANDS)
_BESIDE = 1.3
ACROSS_A_COUNTER = 2.3


class RpgSimulation(State):
    def __init__(self, story: StoryData, progress: Progress, seed: int = 1, assist: bool = False) -> None:
        self.tick = 0
        self.runner: ScriptRunner | None = None
        self.sought: LiveNpc | None = None
        """The NPC that the leader is walking up to."""
        super().__init__(story, progress, seed, assist)
        self._start_entry_script()

    def arrive(self) -> None:
        super().arrive()
        self.sought = None
        self._touching = self.loaded_map.touched()
        self._entry_npcs = [npc for npc in self.loaded_map.area.npcs if npc.trigger == "enter"]

    @property
    def departing(self) -> bool:
        return self.runner is None and bool(self.progress.itinerary)

    def saved(self) -> Progress:
        """The story as it can safely be resumed."""
        progress = self.runner.saved() if self.runner else self.placed()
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
            for command in commands:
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
        runner, walker = self.runner, self.loaded_map.walker
        if isinstance(command, party_commands.COMMANDS):
            if runner is None or runner.shop:
                self.update(party_commands.apply(self.story.catalogue, self.progress, command))
        elif runner:
            if isinstance(command, Answer):
                runner.answer(command.option)
            elif isinstance(command, LeaveShop):
                runner.shop = ""
        elif isinstance(command, WalkTo):
            self.sought = None
            walker.walk_to(Point(command.x, command.y))
        elif isinstance(command, Steer):
            self.sought = None
            walker.steer(command.x, command.y)
        elif isinstance(command, Approach) and (live_npc := self.loaded_map.live_npcs.get(command.npc)):
            self._approach(live_npc)

    def _approach(self, live_npc: LiveNpc) -> None:
        loaded_map, self.sought = self.loaded_map, live_npc
        goal = live_npc.nearest_cell(loaded_map.leader.position)
        if goal.distance_to(loaded_map.leader.position) > _BESIDE or loaded_map.is_walked_into(live_npc):
            loaded_map.walker.walk_to(goal)
        else:
            loaded_map.walker.stop()

    def _walk(self) -> None:
        loaded_map = self.loaded_map
        start, plans = loaded_map.leader.position, loaded_map.walker.plans
        loaded_map.step(self.rng, self.sought, in_script=self.runner is not None)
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
        if stops_short or (loaded_map.walker.idle and gap <= ACROSS_A_COUNTER):
            self._start_script(sought)
        elif loaded_map.walker.idle:
            self.sought = None
            self.cues.append(Cue("balked"))

    def _start_script(self, live_npc: LiveNpc, resume_at: Point | None = None) -> None:
        loaded_map, self.sought = self.loaded_map, None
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
