"""The Long Night, as a game knows it."""

from game.api import Game, Scene, ScenePlugin, Services
from game.scenes.night.request import Night


class NightPlugin(ScenePlugin[Night]):
    name, request, needs = "night", Night, "data/night.plist"

    def open(self, request: Night, services: Services) -> Scene:
        from game.scenes.night.scene import NightScene

        return NightScene(request, services)


def register(game: Game) -> None:
    game.add_scene(NightPlugin())
    game.add_tools("game.scenes.night.tools")
