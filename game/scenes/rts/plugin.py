"""The field, as a game knows it."""

from collections.abc import Mapping, Sequence

from game.api import Game, Journey, Library, Scene, ScenePlugin, Services, Simulation, Test, Title
from game.campaign.journey import Alone
from game.scenes.rts.request import Field


class FieldPlugin(ScenePlugin[Field]):
    name, request = "rts", Field
    leg, takes = "field", "mission"

    def open(self, request: Field, services: Services) -> Scene:
        from game.scenes.rts.scene import FieldScene

        if request.encore:
            from game.scenes.rts.encore import EncoreScene

            return EncoreScene(request, request.encore, services)
        return FieldScene(request, services)

    def journey(self, request: Field, services: Services) -> Journey:
        from game.scenes.rts import load
        from game.scenes.rts.skirmish import Skirmish, kept

        if request.story or request.units or not request.mission:
            return Alone(request)
        if request.mission not in load.mission_names(services.library):
            return Alone(Title(services.ui.text("field.bad_link")))
        if load.mission(services.library, request.mission).skirmish:
            return Skirmish(request, services.store, checkpoint=kept(services.store, request))
        return Alone(request)

    def simulation(self, request: Field, library: Library) -> Simulation:
        from game.scenes.rts.start import simulation

        return simulation(request, library)

    def commands(self) -> Sequence[type]:
        from game.scenes.rts.start import COMMANDS

        return COMMANDS

    def medals(self, name: str, library: Library) -> Mapping[str, str]:
        from game.scenes.rts import load

        return {
            medal.feat: library.text_if_any(f"field.medal.{medal.feat}", count=medal.count) or medal.feat
            for medal in load.mission(library, name).medals
        }


def register(game: Game) -> None:
    game.add_scene(FieldPlugin())
    game.add_words(Test("won", "mission", lambda progress, mission: mission in progress.survivors))
    game.add_tools("game.scenes.rts.tools")
