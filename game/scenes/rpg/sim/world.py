"""The RPG's simulation: commands in, events out."""

from collections.abc import Sequence
from dataclasses import replace

from game.campaign.progress import Progress
from game.core.geometry import Point
from game.core.replay import digest_of
from game.scenes.rpg.battle.sim import commands as battle_commands
from game.scenes.rpg.party.sim import commands as party_commands
from game.scenes.rpg.sim.actor import TICK_RATE
from game.scenes.rpg.sim.messages import MAP_COMMANDS, Answer, Approach, Assist, Cue, LeaveShop, Steer, WalkTo
from game.scenes.rpg.sim.performance import Performance
from game.scenes.rpg.sim.resident import Resident
from game.scenes.rpg.sim.state import State
from game.scenes.rpg.sim.story import Story

COMMANDS = (*MAP_COMMANDS, *party_commands.COMMANDS, *battle_commands.COMMANDS)
_BESIDE = 1.3
ACROSS_A_COUNTER = 2.3


class World(State):
    def __init__(self, story: Story, progress: Progress, seed: int = 1, assist: bool = False) -> None:
        self.tick = 0
        self.performance: Performance | None = None
        self.sought: Resident | None = None
        """The NPC that the leader is walking up to."""
        super().__init__(story, progress, seed, assist)
        self._begin_entrance()

    def arrive(self) -> None:
        super().arrive()
        self.sought = None
        self._touching = self.site.touched()
        self._entrances = [npc for npc in self.site.area.npcs if npc.trigger == "enter"]

    @property
    def departing(self) -> bool:
        return self.performance is None and bool(self.progress.itinerary)

    def saved(self) -> Progress:
        """The story as it can safely be resumed."""
        progress = self.performance.saved() if self.performance else self.placed()
        seconds = progress.tally.seconds + self.tick / TICK_RATE
        return replace(progress, tally=replace(progress.tally, seconds=seconds))

    def step(self, commands: Sequence[object]) -> list[object]:
        self.tick += 1
        self.cues, events = [], list[object]()
        self.assist = next((command.on for command in commands if isinstance(command, Assist)), self.assist)
        if self.performance and self.performance.battle:
            orders = [command for command in commands if isinstance(command, battle_commands.COMMANDS)]
            events += self.performance.battle.step(orders)
        elif not self.departing:
            for command in commands:
                self._obey(command)
            self._walk()
        self._perform()
        return [*events, *self.cues]

    def digest(self) -> str:
        actors = [*self.site.party.actors, *self.site.residents.values()]
        poses = [(actor.character, actor.position, actor.facing) for actor in actors]
        now = self.performance
        scene = now and (now.line and now.line.text, now.shop, now.battle and now.battle.digest())
        return digest_of(self.tick, self.rng.state, self.progress, poses, scene)

    def _obey(self, command: object) -> None:
        performance, walker = self.performance, self.site.walker
        if isinstance(command, party_commands.COMMANDS):
            if performance is None or performance.shop:
                self.update(party_commands.apply(self.story.catalogue, self.progress, command))
        elif performance:
            if isinstance(command, Answer):
                performance.answer(command.option)
            elif isinstance(command, LeaveShop):
                performance.shop = ""
        elif isinstance(command, WalkTo):
            self.sought = None
            walker.walk_to(Point(command.x, command.y))
        elif isinstance(command, Steer):
            self.sought = None
            walker.steer(command.x, command.y)
        elif isinstance(command, Approach) and (resident := self.site.residents.get(command.npc)):
            self._seek(resident)

    def _seek(self, resident: Resident) -> None:
        site, self.sought = self.site, resident
        goal = resident.nearest_cell(site.leader.position)
        if goal.distance_to(site.leader.position) > _BESIDE or site.is_walked_into(resident):
            site.walker.walk_to(goal)
        else:
            site.walker.stop()

    def _walk(self) -> None:
        site = self.site
        start, plans = site.leader.position, site.walker.plans
        site.step(self.rng, self.sought, in_script=self.performance is not None)
        touched_before, self._touching = self._touching, site.touched()
        if self.performance:
            return
        if site.walker.plans != plans:
            self._set_off()
        if met := next((resident for resident in self._touching if resident not in touched_before), None):
            # A save from within the script resumes a step short of the trigger, so that it fires again.
            self._begin(met, start)
        elif self.sought:
            self._draw_near(self.sought)

    def _set_off(self) -> None:
        """A tap that gets the leader nowhere must still be seen to have been heard."""
        leader, walker = self.site.leader, self.site.walker
        if walker.idle and not self.sought and walker.goal.distance_to(leader.position) > 1:
            leader.face(walker.goal)
            self.cues.append(Cue("balked"))
        else:
            self.cues.append(Cue("routed"))

    def _draw_near(self, sought: Resident) -> None:
        site = self.site
        gap = sought.nearest_cell(site.leader.position).distance_to(site.leader.position)
        stops_short = gap <= 1 and not site.is_walked_into(sought)
        if stops_short or (site.walker.idle and gap <= ACROSS_A_COUNTER):
            self._begin(sought)
        elif site.walker.idle:
            self.sought = None
            self.cues.append(Cue("balked"))

    def _begin(self, resident: Resident, resume_at: Point | None = None) -> None:
        site, self.sought = self.site, None
        site.walker.stop()
        if resident.npc.trigger != "enter" and not site.is_walked_into(resident):
            site.leader.face(resident.nearest_cell(site.leader.position))
            if resident.npc.turns:
                resident.face(site.leader.position)
        self.performance = Performance(self, resident, self.placed(resume_at))

    def _begin_entrance(self) -> None:
        while self._entrances and self.performance is None and not self.progress.itinerary:
            npc = self._entrances.pop(0)
            if (resident := self.site.residents.get(npc.name)) and resident.npc is npc:
                self._begin(resident)

    def _perform(self) -> None:
        if self.performance:
            self.performance.step()
            if self.performance.finished:
                self.performance = None
                self._begin_entrance()
