"""The Long Night, as a game knows it."""

from contextlib import suppress

from game.api import Game, Journey, Scene, ScenePlugin, Services
from game.campaign.store import SaveError
from game.scenes.night.request import Night


class NightPlugin(ScenePlugin[Night]):
    name, request, needs = "night", Night, "data/night.plist"

    def open(self, request: Night, services: Services) -> Scene:
        from game.scenes.night.scene import NightScene

        return NightScene(request, services)

    def journey(self, request: Night, services: Services) -> Journey:
        if not request.run:
            return super().journey(request, services)
        from game.scenes.night.sharing import opened

        return opened(request, services.library)

    def news(self, request: Night, services: Services) -> str:
        with suppress(SaveError):
            if services.store.read("night"):
                from game.scenes.night.wording import news

                return news(request, services)
        return ""


def register(game: Game) -> None:
    game.add_scene(NightPlugin())
    game.add_tools("game.scenes.night.tools")
