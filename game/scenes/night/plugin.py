"""The Long Night, as a game knows it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from game.api import ContentError, Game, Journey, Library, Progress, Scene, ScenePlugin, Services, Simulation, Test, Title, Verb, game_of
from game.campaign.journey import Alone
from game.scenes.night.request import Night


class NightPlugin(ScenePlugin[Night]):
    name, request, needs = "night", Night, "data/night.plist"

    def open(self, request: Night, services: Services) -> Scene:
        from game.scenes.night.scene import NightScene

        return NightScene(request, services)


def register(game: Game) -> None:
    game.add_scene(NightPlugin())
    game.add_tools("game.scenes.night.tools")
