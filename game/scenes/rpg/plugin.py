"""The RPG, as a game knows it."""

from collections.abc import Iterator, Sequence

from game.api import Game, Journey, Library, Scene, ScenePlugin, Services, Simulation, Test, Verb
from game.scenes.rpg.request import Walk


class RpgPlugin(ScenePlugin[Walk]):
    name, request = "rpg", Walk

    def open(self, request: Walk, services: Services) -> Scene:
        from game.scenes.rpg.scene import RpgScene
        from game.scenes.rpg.visit.scene import VisitScene

        return (VisitScene if request.visit else RpgScene)(request, services)

    def journey(self, request: Walk, services: Services) -> Journey:
        from game.scenes.rpg.journey import begun_by

        return begun_by(request, services)

    def preload(self, request: Walk, library: Library) -> Iterator[None]:
        from game.scenes.rpg.preload import preload

        return preload(request, library)

    def simulation(self, request: Walk, library: Library) -> Simulation:
        from game.scenes.rpg.start import simulation

        return simulation(request, library)

    def commands(self) -> Sequence[type]:
        from game.scenes.rpg.start import COMMANDS

        return COMMANDS


def _words() -> Sequence[type[Verb] | Test]:
    from game.scenes.rpg.sim.conditions import FLAG, FLAGS, VARIABLE
    from game.scenes.rpg.sim.verbs import asking, belongings, journey, memory, staging

    modules = asking.WORDS, belongings.WORDS, journey.WORDS, memory.WORDS, staging.WORDS
    return FLAG, FLAGS, VARIABLE, *(word for words in modules for word in words)


def register(game: Game) -> None:
    game.add_scene(RpgPlugin())
    game.add_words_later(_words)
    game.add_tools("game.scenes.rpg.tools")
