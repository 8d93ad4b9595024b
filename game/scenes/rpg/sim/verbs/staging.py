"""Verbs that are seen and heard, and change nothing that a save holds."""

from types import MappingProxyType

from game.campaign.verbs import Presenter, Verb
from game.scenes.rpg.sim.actor import HEADINGS
from game.scenes.rpg.sim.script import Line
from game.scenes.rpg.sim.script_runner import ScriptRunner, StagedVerb


class MoveVerb(StagedVerb):
    name, takes = "move", "mover place"

    def stage(self, runner: ScriptRunner) -> None:
        loaded_map, (name, place) = runner.state.loaded_map, self.words
        if (actor := loaded_map.actor(name)) and (goal := loaded_map.locate(place)):
            runner.walk(actor, goal)


class FaceVerb(StagedVerb):
    name, takes = "face", "actor toward"

    def stage(self, runner: ScriptRunner) -> None:
        loaded_map, (name, toward) = runner.state.loaded_map, self.words
        actor = loaded_map.actor(name)
        if actor and toward in HEADINGS:
            actor.facing = toward
        elif actor and (point := loaded_map.locate(toward)):
            actor.face(point)


class Emote(Verb):
    name, takes = "emote", "actor emote"
    pause, sound = 0.6, "rpg_emote"

    def show(self, presenter: Presenter) -> None:
        presenter.emote(*self.words)


class Animate(Verb):
    """The script does not wait for it, so that redrawing a sheet changes no replay."""

    name, takes = "animate", "actor tag"

    def show(self, presenter: Presenter) -> None:
        presenter.animate(*self.words)


class LookVerb(StagedVerb):
    name, takes = "look", "place="
    pause = 0.7

    def stage(self, runner: ScriptRunner) -> None:
        runner.focus = runner.state.loaded_map.locate(self.words[0])


class Wait(StagedVerb):
    name, takes = "wait", "seconds"

    def stage(self, runner: ScriptRunner) -> None:
        runner.wait(float(self.words[0]))


class Shake(Verb):
    name, sound = "shake", "rpg_shake"

    def show(self, presenter: Presenter) -> None:
        presenter.shake_screen()


class SoundVerb(Verb):
    name, takes = "sound", "sound"

    def show(self, presenter: Presenter) -> None:
        presenter.play_sound(self.words[0])


class Music(Verb):
    name, takes = "music", "music"

    def show(self, presenter: Presenter) -> None:
        presenter.play_music(self.words[0])


class Fade(StagedVerb):
    name, takes = "fade", "way seconds=0.6"
    choices = MappingProxyType({"way": ("out", "in")})

    def stage(self, runner: ScriptRunner) -> None:
        way, seconds = self.words
        runner.fade = way == "out", float(seconds)
        runner.wait(float(seconds))


class PictureVerb(StagedVerb):
    name, takes = "picture", "picture="

    def stage(self, runner: ScriptRunner) -> None:
        runner.picture = self.words[0]


class Read(StagedVerb):
    name, takes = "read", "string string"

    def stage(self, runner: ScriptRunner) -> None:
        heading, text = self.words
        runner.line = Line(text, heading=heading)


WORDS = (Read, Fade, PictureVerb, MoveVerb, FaceVerb, Emote, Animate, LookVerb, Wait, Shake, SoundVerb, Music)
