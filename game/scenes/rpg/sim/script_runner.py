"""One run of a script. It is a transaction: a save holds the story before it or after it, never between."""

from dataclasses import replace

from game.campaign.progress import Progress
from game.core.geometry import Point
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.sim import effects
from game.scenes.rpg.sim.actor import HEADINGS, TICK_RATE, Actor
from game.scenes.rpg.sim.conditions import holds
from game.scenes.rpg.sim.events import Cue
from game.scenes.rpg.sim.live_npc import LiveNpc
from game.scenes.rpg.sim.script import Action, Line, Script, Step
from game.scenes.rpg.sim.state import State

PAUSES = {"emote": 0.6, "give": 0.6, "take": 0.3, "money": 0.5, "join": 0.9, "heal": 0.6, "look": 0.7}
"""Seconds that a verb is given to be seen."""
FADE_TICKS = 7
"""Before a warp or a battle."""
_STAGING = ("move", "face", "emote", "look")


class ScriptRunner:
    def __init__(self, state: State, live_npc: LiveNpc, before: Progress) -> None:
        self._state, self._before = state, before
        self._pending: Script = live_npc.npc.script
        self._pause = 0
        self._mover: LiveNpc | None = None
        self._changed = False
        """Whether fleeing would have anything to undo."""
        self._earned = False
        """Whether a win or a purchase would be lost by playing the script again."""
        self.live_npc = live_npc
        self.line: Line | None = None
        self.battle: Battle | None = None
        self.shop = ""
        self.focus: Point | None = None
        """Where the camera should look instead of at the leader."""
        self.fading = 0
        """Ticks spent on the way into a warp or a battle."""

    @property
    def finished(self) -> bool:
        return not (self._pending or self._waiting)

    def saved(self) -> Progress:
        """Before anything is earned the scene will be played again; afterwards it is skipped to its end."""
        state = self._state
        if self.battle and self.battle.rewards:
            progress = replace(self.battle.rewards.progress, place=state.placed().place)
        elif self._earned and self.battle is None and not (self.line and self.line.options):
            progress = state.placed()
        else:
            return self._before
        return effects.outcome(state.story.catalogue, progress, self._pending) or self._before

    def answer(self, option: int) -> None:
        if self.line and 0 <= option < max(1, len(self.line.options)):
            if self.line.options:
                self._pending = self.line.options[option].then + self._pending
            self.line = None

    def step(self) -> None:
        self._pause = max(0, self._pause - 1)
        if self.battle and self.battle.result:
            self._end_battle(self.battle.result.won, self.battle.result.progress)
        while not self._waiting:
            self._pending = effects.unfold(self._pending, self._state.progress)
            if not self._pending or self._fades(step := self._pending[0]):
                return
            self._pending = self._pending[1:]
            if isinstance(step, Line):
                offered = (option for option in step.options if holds(option.condition, self._state.progress))
                self.line = replace(step, options=tuple(offered))
            elif isinstance(step, Action):
                self._perform(step)

    @property
    def _waiting(self) -> bool:
        walking = (self._mover and self._mover.route) or not self._state.loaded_map.walker.idle
        return bool(self.line or self.battle or self.shop or self._pause or walking)

    def _fades(self, step: Step) -> bool:
        """Whether the step must wait another tick for the picture to fade."""
        changes_picture = isinstance(step, Action) and step.verb in ("warp", "battle")
        if isinstance(step, Action) and step.verb == "battle" and not self.fading:
            self._state.cues.append(Cue("ambush", step.words))
        fades = changes_picture and self.fading < FADE_TICKS and not self._state.progress.itinerary
        self.fading = self.fading + 1 if fades else 0
        return fades

    def _end_battle(self, won: bool, progress: Progress) -> None:
        self.battle = None
        self._state.cues.append(Cue("won" if won else "fled"))
        if won:
            self._changed = self._earned = True
            self._state.update(progress)
        else:
            self._pending = ()
            self.live_npc.rest = 4 * TICK_RATE
            if self._changed:
                self._state.restore(self._before)

    def _perform(self, action: Action) -> None:
        state = self._state
        if action.verb in _STAGING:
            words = (self.live_npc.npc.name if word == "self" else word for word in action.words)
            action = Action(action.verb, tuple(words))
        progress = effects.apply(state.story.catalogue, state.progress, action)
        self._changed |= progress is not state.progress
        state.update(progress)
        state.cues.append(Cue(action.verb, action.words))
        self._pause = round(PAUSES.get(action.verb, 0) * TICK_RATE)
        self._stage(action)

    def _stage(self, action: Action) -> None:
        state = self._state
        match action.verb, action.words:
            case "wait", (seconds,):
                self._pause = round(float(seconds) * TICK_RATE)
            case "warp", _ if not state.progress.itinerary:
                self.focus = self._mover = None
                state.arrive()
            case "shop", (shop,):
                self.shop, self._changed, self._earned = shop, True, True
            case "battle", (troop,):
                story, seed = state.story, state.rng.bits()
                self.battle = Battle(story.catalogue, story.troops[troop], state.progress, seed, state.assist)
            case "look", (place,):
                self.focus = state.loaded_map.locate(place)
            case "face", (name, toward):
                self._face(state.loaded_map.actor(name), toward)
            case "move", (name, place):
                self._move(state.loaded_map.actor(name), state.loaded_map.locate(place))

    def _face(self, actor: Actor | None, toward: str) -> None:
        if actor and toward in HEADINGS:
            actor.facing = toward
        elif actor and (point := self._state.loaded_map.locate(toward)):
            actor.face(point)

    def _move(self, actor: Actor | None, goal: Point | None) -> None:
        loaded_map = self._state.loaded_map
        if goal and isinstance(actor, LiveNpc):
            self._mover = actor
            loaded_map.send(actor, goal)
        elif goal and actor:
            loaded_map.walker.walk_to(goal)
