"""The title and the endings, as a game knows them."""

from dataclasses import replace

from game.api import Game, Journey, Scene, ScenePlugin, Services, Title, game_of
from game.campaign.journey import Alone
from game.scenes.rpg.request import Walk
from game.scenes.title.request import Ending


class TitlePlugin(ScenePlugin[Title]):
    name, request = "title", Title

    def open(self, request: Title, services: Services) -> Scene:
        from game.scenes.title.scene import TitleScene

        return TitleScene(request, services)

    def journey(self, request: Title, services: Services) -> Journey:
        """An import is refused unless this game can play each of its legs, and the walk after them."""
        if request.imported and (progress := request.imported.progress):
            game = game_of(services.library)
            for leg in progress.itinerary:
                game.simulation(game.leg_request(leg, progress))
            game.simulation(Walk(replace(progress, itinerary=()), services.pack.lone_map))
        return Alone(request)


class EndingPlugin(ScenePlugin[Ending]):
    name, request, leg = "ending", Ending, "ending"

    def open(self, request: Ending, services: Services) -> Scene:
        from game.scenes.title.ending import EndingScene

        return EndingScene(request.progress, services, request.name, request.results_only)


def register(game: Game) -> None:
    game.add_scene(TitlePlugin())
    game.add_scene(EndingPlugin())
    game.add_tools("game.scenes.title.tools")
