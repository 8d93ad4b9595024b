"""The jump stage, as a game knows it."""

from collections.abc import Mapping, Sequence

from game.api import Game, Library, Scene, ScenePlugin, Services, Simulation
from game.scenes.jump.request import Jump


class JumpPlugin(ScenePlugin[Jump]):
    name, request = "jump", Jump
    leg = takes = "crossing"

    def open(self, request: Jump, services: Services) -> Scene:
        from game.scenes.jump.scene import open_scene

        return open_scene(request, services)

    def simulation(self, request: Jump, library: Library) -> Simulation:
        from game.scenes.jump.start import simulation

        return simulation(request, library)

    def commands(self) -> Sequence[type]:
        from game.scenes.jump.sim.commands import COMMANDS

        return COMMANDS

    def medals(self, name: str, library: Library) -> Mapping[str, str]:
        from game.scenes.jump.menus import describe

        return describe(library, name)


def register(game: Game) -> None:
    game.add_scene(JumpPlugin())
    game.add_tools("game.scenes.jump.tools")
