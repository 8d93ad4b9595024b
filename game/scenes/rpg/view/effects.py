"""Passing effects on the map: footsteps, emotes, shakes and things gained."""

from collections.abc import Callable
from dataclasses import dataclass
from math import sin

from pygame import Surface

from game.content.library import Library
from game.content.names import named
from game.core.geometry import Point
from game.core.palette import LAMP, LEAF, STONE, WATER, Colour
from game.formats.images import blank, ready
from game.scenes.rpg.puzzle.view.effects import Sparks, effects_of_action, effects_of_change
from game.scenes.rpg.sim.actor import TICK_RATE, Actor
from game.scenes.rpg.sim.effects import verb_of
from game.scenes.rpg.sim.events import Cue
from game.scenes.rpg.sim.script import Action
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.view.sounds import footstep, sounds_of_event
from game.scenes.rpg.view.view import RpgView
from game.stage import Frame
from game.ui.floating import FloatingLabel
from game.ui.hint import Hint
from game.ui.interface import Interface
from game.ui.particles import Particles
from game.ui.skin import STRONG
from game.ui.sounds import Mixer, Sound

EMOTE_SECONDS, NOTICE_SECONDS, SHAKE_SECONDS = 1.1, 1.9, 0.45
TICKS_A_FOOTSTEP = 9
NARROWEST = 320
NOTICE_HEIGHT, NOTICE_RISE, EMOTE_RISE = 40, 16, 10
HEALING = (LAMP[3], LEAF[3], WATER[3])


@dataclass
class _Popup:
    label: FloatingLabel
    actor: Actor
    age: float = 0.0

    def at(self, frame: Frame) -> FloatingLabel:
        self.label.age = self.age + frame.blend / TICK_RATE
        return self.label


class MapEffects:
    """Made anew for each map. It is the `Presenter` that verbs show themselves through."""

    def __init__(
        self,
        library: Library,
        ui: Interface,
        sim: RpgSimulation,
        view: RpgView,
        play_music: Callable[[str], None],
    ) -> None:
        self._play_music = play_music
        self._library, self._ui, self._sim, self._view = library, ui, sim, view
        self._particles, self._mixer = Particles(), Mixer(ui.audio)
        self._emotes: list[_Popup] = []
        self._notices: list[_Popup] = []
        self._shaking, self._width = 0.0, NARROWEST
        self._live_npcs = view.loaded_map.live_npcs

    @property
    def shake(self) -> int:
        return 0 if self._ui.reduced_motion else round(sin(self._shaking * 65) * self._shaking * 8) * 2

    def tick(self) -> None:
        self._age()
        self._mark_arrivals()
        self._follow_puzzles()
        loaded_map = self._view.loaded_map
        if loaded_map.leader.moving and loaded_map.leader.paces % TICKS_A_FOOTSTEP == 0:
            self._mixer.play([footstep(loaded_map.leader)])
            x, y = self._view.sprites.of(loaded_map.leader).foot
            self._burst(Point(x, y - 2), 2, STONE[2:0:-1], speed=26, gravity=-20)

    def show(self, cue: Cue) -> None:
        catalogue = self._sim.story.catalogue
        self._mixer.play(sounds_of_event(cue, catalogue.verbs))
        if cue.kind in catalogue.verbs:
            verb_of(catalogue, Action(cue.kind, cue.words)).show(self)
        elif cue.kind in ("balked", "refused"):
            self.emote("leader", "question")
        elif cue.kind == "solved":
            self.emote("leader", "note")
        elif cue.kind == "rewound":
            self._sparks(self._view.loaded_map.leader.position)

    def play_sound(self, name: str) -> None:
        self._mixer.play([Sound(name)])

    def play_music(self, name: str) -> None:
        self._play_music(name)

    def name_of(self, topic: str, name: str) -> str:
        return named(self._library, topic, name)

    def notify(self, key: str, icon: str = "", /, **fields: object) -> None:
        leader, text = self._view.loaded_map.leader, self._ui.text(key, **fields)
        hint = Hint(text, STRONG, self._library.pictures.icon(icon) if icon else None, margin=10)
        plate = hint.plate(self._ui, self._width)
        hint.draw(picture := blank(plate.size), self._ui, plate)
        self._notices.append(_Popup(FloatingLabel(ready(picture), NOTICE_SECONDS, NOTICE_RISE), leader))
        self._ui.announce(text)
        self._sparks(leader.position)

    def emote(self, actor: str, sign: str) -> None:
        if found := self._sim.loaded_map.actor(actor):
            self._emotes.append(
                _Popup(
                    FloatingLabel(self._library.pictures.icon(f"mark_{sign}"), EMOTE_SECONDS, EMOTE_RISE),
                    found,
                )
            )

    def animate(self, actor: str, tag: str) -> None:
        if (found := self._sim.loaded_map.actor(actor)) and found.character:
            self._view.sprites.play(found, tag)

    def shake_screen(self) -> None:
        self._shaking = SHAKE_SECONDS

    def glow(self) -> None:
        for member in self._view.loaded_map.party.actors:
            self._burst(self._view.to_pixels(member.position), 12, HEALING, speed=60, gravity=-160)

    def draw(self, screen: Surface, origin: tuple[int, int], frame: Frame) -> None:
        self._particles.draw(screen, origin, frame.elapsed)
        self._width = screen.width
        for popup in self._emotes:
            (x, y), label = self._above(popup.actor, origin, frame), popup.at(frame)
            sunk = 0 if self._ui.reduced_motion else EMOTE_RISE
            label.draw(screen, self._ui, label.picture.get_rect(midbottom=(x, y + sunk)))
        for row, popup in enumerate(reversed(self._notices)):
            (x, y), label = self._above(popup.actor, origin, frame), popup.at(frame)
            away = NOTICE_HEIGHT // 2 + (NOTICE_HEIGHT + 2) * row + NOTICE_RISE * self._ui.reduced_motion
            # Under a leader who faces up, to leave in view whoever they are speaking to.
            is_under = popup.actor.facing == "up"
            label.rise = -NOTICE_RISE if is_under else NOTICE_RISE
            y += self._view.tile.y + away if is_under else -away
            label.draw(screen, self._ui, label.picture.get_rect(center=(x, y)))

    def _age(self) -> None:
        self._shaking = max(0.0, self._shaking - 1 / TICK_RATE)
        for popup in (*self._emotes, *self._notices):
            popup.age += 1 / TICK_RATE
        self._emotes = [popup for popup in self._emotes if popup.age < EMOTE_SECONDS]
        self._notices = [popup for popup in self._notices if popup.age < NOTICE_SECONDS]

    def _follow_puzzles(self) -> None:
        puzzles = self._view.puzzles
        puzzles.performers.tick(in_script=self._sim.runner is not None)
        effects = [effect for change in puzzles.pieces.tick() for effect in effects_of_change(*change)]
        for effect in (*effects, *(effects_of_action(puzzles.action) if puzzles.action else ())):
            if isinstance(effect, Sparks):
                self._burst(self._view.to_pixels(effect.at), *effect[1:])
            elif effect.name:
                self._mixer.play([effect])

    def _mark_arrivals(self) -> None:
        """Whoever appears or vanishes does so in sparks."""
        before, now = self._live_npcs, self._view.loaded_map.live_npcs
        if now is not before:
            self._live_npcs = now
            for live_npc in (*before.values(), *now.values()):
                if live_npc.character and (live_npc in before.values()) != (live_npc in now.values()):
                    self._sparks(live_npc.position)

    def _sparks(self, position: Point) -> None:
        self._burst(self._view.to_pixels(position), 18, self._ui.theme.glow[::-1], speed=130, gravity=-60)

    def _burst(self, at: Point, count: int, colours: tuple[Colour, ...], speed: int, gravity: int) -> None:
        if not self._ui.reduced_motion:
            self._particles.burst(at.x, at.y, count, colours, speed, gravity=gravity)

    def _above(self, actor: Actor, origin: tuple[int, int], frame: Frame) -> tuple[float, float]:
        x, y = self._view.to_pixels(actor.position)
        if actor.character:
            x, y = self._view.sprites.of(actor, frame.blend).rect.midtop
        return x - origin[0], y - origin[1]
