"""One run of a script. It is a transaction: a save holds the story before it or after it, never between."""

from dataclasses import replace
from typing import ClassVar

from game.campaign.progress import Progress
from game.campaign.verbs import Verb
from game.core.geometry import Point
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.party.sim import members
from game.scenes.rpg.sim import effects
from game.scenes.rpg.sim.actor import TICK_RATE, Actor
from game.scenes.rpg.sim.conditions import holds
from game.scenes.rpg.sim.events import Cue
from game.scenes.rpg.sim.live_npc import LiveNpc
from game.scenes.rpg.sim.question import Question
from game.scenes.rpg.sim.script import Action, Line, Script, Step, every_step
from game.scenes.rpg.sim.state import State

FADE_TICKS = 7
"""Before a verb that changes the whole picture."""


class StagedVerb(Verb):
    """One that acts on the map, or on the script that is running."""

    fades: ClassVar[bool] = False
    """Whether the picture closes first."""

    def prepare(self, runner: "ScriptRunner") -> None:
        """Called as the picture starts to close."""

    def stage(self, runner: "ScriptRunner") -> None:
        """Called after `change`."""


class ScriptRunner:
    def __init__(self, state: State, live_npc: LiveNpc, before: Progress) -> None:
        self.state, self._before = state, before
        self._pending: Script = live_npc.npc.script
        self._pause = 0
        self._mover: LiveNpc | None = None
        self._changed = False
        """Whether fleeing would have anything to undo."""
        self._earned = False
        """Whether a win or a purchase would be lost by playing the script again."""
        self._answered = self._staked = False
        """Whether the player has made a choice, and whether luck has since decided anything."""
        self.live_npc = live_npc
        self.line: Line | None = None
        self.question: Question | None = None
        self.last_line: Line | None = None
        self.battle: Battle | None = None
        self.shop = ""
        self.focus: Point | None = None
        """Where the camera should look instead of at the leader."""
        self.picture = ""
        self.fade = False, 0.0
        """Whether the screen is to be dark, and how many seconds the change takes."""
        self.fading = 0
        """Ticks spent on the way into a warp or a battle."""
        self._order = [member.id for member in state.progress.party]
        self._hero_stepped_in = state.story.hero in self._order[1:] and self._needs_hero()
        if self._hero_stepped_in:
            state.update(members.in_order(state.progress, [state.story.hero]))

    @property
    def finished(self) -> bool:
        return not (self._pending or self._waiting)

    def saved(self) -> Progress:
        """Before anything is earned the scene will be played again; afterwards it is skipped to its end."""
        state = self.state
        if self.battle and self.battle.rewards:
            progress = replace(self.battle.rewards.progress, place=state.placed().place)
        elif (self._earned or self._staked) and not (self.battle or self.question):
            progress = state.placed()
        else:
            return self._before
        rest = (self.line, *self._pending) if self.line else self._pending
        return effects.outcome(state.story.catalogue, progress, rest, self._staked) or self._before

    def answer(self, option: int) -> None:
        if self.line and 0 <= option < max(1, len(self.line.options)):
            if self.line.options:
                self._pending, self._answered = self.line.options[option].then + self._pending, True
            self.last_line, self.line = self.line, None

    def reply(self, typed: str) -> None:
        if self.question and (progress := self.question.answered(self.state.progress, typed)):
            self.question, self._changed = None, True
            self.state.update(progress)

    def step(self) -> None:
        self._advance()
        if self._hero_stepped_in and self.finished:
            self.state.update(members.in_order(self.state.progress, self._order))

    def _needs_hero(self) -> bool:
        """Whether the hero speaks in the script, or the leader acts in it."""
        return any(
            step.speaker == self.state.story.hero if isinstance(step, Line) else "leader" in step.words
            for step in every_step(self._pending)
            if isinstance(step, Line | Action)
        )

    def _advance(self) -> None:
        self._pause = max(0, self._pause - 1)
        if self.battle and self.battle.result:
            self._end_battle(self.battle.result.won, self.battle.result.progress)
        while not self._waiting:
            self._pending = effects.unfold(self._pending, self.state.progress)
            if not self._pending or self._fades(step := self._pending[0]):
                return
            self._pending = self._pending[1:]
            if isinstance(step, Line):
                offered = (option for option in step.options if holds(option.condition, self.state.progress))
                self.line = replace(step, options=tuple(offered))
            elif isinstance(step, Action):
                self._perform(step)

    def wait(self, seconds: float) -> None:
        self._pause = round(seconds * TICK_RATE)

    def walk(self, actor: Actor, goal: Point) -> None:
        """Send an NPC or the leader somewhere, and wait for them."""
        loaded_map = self.state.loaded_map
        if isinstance(actor, LiveNpc):
            self._mover = actor
            loaded_map.send(actor, goal)
        else:
            loaded_map.walker.walk_to(goal)

    def arrive(self) -> None:
        """Go on with the script on the map where the story now says the party is."""
        self.focus = self._mover = None
        self.state.arrive()

    def keep_gains(self) -> None:
        """From here on a save skips to the end of the script, instead of playing it again."""
        self._changed = self._earned = True

    @property
    def _waiting(self) -> bool:
        walking = (self._mover and self._mover.route) or not self.state.loaded_map.walker.idle
        return bool(self.line or self.question or self.battle or self.shop or self._pause or walking)

    def _fades(self, step: Step) -> bool:
        """Whether the step must wait another tick for the picture to fade."""
        fades = False
        verb = effects.verb_of(self.state.story.catalogue, step) if isinstance(step, Action) else None
        if isinstance(verb, StagedVerb) and verb.fades:
            if not self.fading:
                verb.prepare(self)
            fades = self.fading < FADE_TICKS and not self.state.progress.itinerary
        self.fading = self.fading + 1 if fades else 0
        return fades

    def _end_battle(self, won: bool, progress: Progress) -> None:
        self.battle = None
        self.state.cues.append(Cue("won" if won else "fled"))
        if won:
            self.keep_gains()
            self.state.update(progress)
        else:
            self._pending = ()
            self.live_npc.rest = 4 * TICK_RATE
            if self._changed:
                self.state.restore(self._before)

    def _perform(self, action: Action) -> None:
        state, catalogue = self.state, self.state.story.catalogue
        verb = effects.verb_of(
            catalogue, effects.resolved(catalogue, state.progress, action, self.live_npc.npc.name)
        )
        progress = verb.change(state.progress)
        self._changed |= progress is not state.progress
        state.update(progress)
        state.cues.append(Cue(verb.name, verb.words))
        if verb.name == "roll" and self._answered:
            self._staked = True
            state.cues.append(Cue("bet"))
        self.wait(verb.pause)
        if isinstance(verb, StagedVerb):
            verb.stage(self)
