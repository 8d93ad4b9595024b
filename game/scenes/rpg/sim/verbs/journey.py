"""Verbs that take the party away from the map it is on: to another, a shop, a fight or another scene."""

from dataclasses import replace
from typing import cast

from game.campaign.progress import Facing, Leg, Place, Progress
from game.campaign.verbs import Test, Verb
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.sim.events import Cue
from game.scenes.rpg.sim.script_runner import ScriptRunner, StagedVerb


class Warp(StagedVerb):
    name, takes = "warp", "map spawn facing="
    fades = True

    def change(self, progress: Progress) -> Progress:
        name, spawn, facing = self.words
        return replace(progress, place=Place(name, spawn, facing=cast(Facing, facing or "down")))

    def prepare(self, runner: ScriptRunner) -> None:
        if not runner.state.progress.itinerary:
            runner.state.cues.append(Cue("leaving", self.words[:1]))

    def stage(self, runner: ScriptRunner) -> None:
        if not runner.state.progress.itinerary:
            runner.arrive()


class OpenShop(StagedVerb):
    name, takes = "shop", "shop"

    def stage(self, runner: ScriptRunner) -> None:
        runner.shop = self.words[0]
        runner.keep_gains()


class Fight(StagedVerb):
    name, takes = "battle", "troop"
    fades = uncertain = True

    def prepare(self, runner: ScriptRunner) -> None:
        runner.state.cues.append(Cue("ambush", self.words))

    def stage(self, runner: ScriptRunner) -> None:
        state = runner.state
        story, seed = state.story, state.rng.bits()
        troop = story.troops[self.words[0]]
        runner.battle = Battle(story.catalogue, troop, state.progress, seed, state.assist)


class PlayLeg(Verb):
    """Queues another scene. Scripts write the scene's kind as the verb, as in `crossing NAME`."""

    name, takes = "play", "scene name="

    def change(self, progress: Progress) -> Progress:
        kind, name = self.words
        return replace(progress, itinerary=(*progress.itinerary, Leg(kind, name)))


class OpenChart(Verb):
    """The scene opens it when the script has ended."""

    name = "chart"


WORDS: tuple[type[Verb] | Test, ...] = (
    *(OpenChart, Warp, OpenShop, Fight, PlayLeg),
    Test("medals", "", lambda progress, _: progress.medal_count),
)
