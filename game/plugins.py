"""What one game is made of: its scenes, verbs and tests. Ours are added just as a maker's are."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from game.campaign.exits import Request, Title
from game.campaign.journey import Alone, Journey
from game.campaign.progress import Leg, Progress
from game.campaign.route import Route, RouteError
from game.campaign.verbs import Test, Verb
from game.content.code import blamed
from game.content.library import Library
from game.core.codec import DecodeError, decode
from game.core.replay import Replay, Simulation
from game.files.editions import at_edition
from game.files.errors import ContentError, quoted
from game.files.mounts import Code
from game.services import Services
from game.stage import Scene

OUR_SCENES = tuple(f"game.scenes.{name}.plugin" for name in ("title", "rpg", "jump", "rts", "night"))

Asked = TypeVar("Asked", bound=Request)


class Happening(NamedTuple):
    """What a reaction on the field is answering."""

    on: str
    by: str
    side: str
    kind: str
    """Empty if it happened to no unit."""
    health: int
    x: float
    y: float
    seconds: float
    times: int
    """How often the reaction's occasion has come, this time included."""
    friends: tuple[str, ...]
    foes: tuple[str, ...]
    """The kinds of the units within 90 px."""


Choose = Callable[[Happening], Mapping[str, object] | None]


class ScenePlugin(Generic[Asked]):
    """A kind of scene. Only `open` must be written. To start quickly, import its code inside the methods."""

    name: ClassVar[str]
    """What follows `scene=` in a route."""
    request: type[Asked]
    leg: ClassVar[str] = ""
    """The script verb that leads to it, which is also what saves call it."""
    takes: ClassVar[str] = ""
    """The kind of name that must follow that verb. By default any name may, or none."""
    needs: ClassVar[str] = ""
    """A file without which a game does not have the scene."""

    def open(self, request: Asked, services: Services) -> Scene:
        raise NotImplementedError

    def simulation(self, request: Asked, library: Library) -> Simulation | None:
        """Its rules at their first tick, for replays."""
        return None

    def commands(self) -> Sequence[type]:
        """The kinds that its simulation takes."""
        return ()

    def journey(self, request: Asked, services: Services) -> Journey:
        """What the request begins when it comes from a menu or a link. It may raise `ContentError`."""
        return Alone(request)

    def news(self, request: Asked, services: Services) -> str:
        """A few words under a title button that leads here, such as what is under way."""
        return ""

    def preload(self, request: Asked, library: Library) -> Iterator[None]:
        """Steps that shorten `open`, each short enough for a frame."""
        return iter(())

    def medals(self, name: str, library: Library) -> Mapping[str, str]:
        """How to win each medal of the leg with this name."""
        return {}


class Game:
    """A module's `register(game)` adds to it. Whatever is added later under the same name takes its place."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self.scenes: dict[str, ScenePlugin[Any]] = {}
        self.tool_modules: list[str] = []
        self.reactions: dict[str, Choose] = {}
        self._waiting: list[Callable[[], Sequence[type[Verb] | Test]]] = []
        self._words: tuple[dict[str, type[Verb]], dict[str, Test]] = {}, {}
        theirs = (mount.module for mount in library.vfs.mounts if isinstance(mount, Code))
        for module in (*OUR_SCENES, *theirs):
            try:
                import_module(module).register(self)
            except Exception as error:
                if fault := blamed(error):
                    raise fault from error
                raise

    def add_scene(self, plugin: ScenePlugin[Any]) -> None:
        self.scenes[plugin.name] = plugin

    def add_words(self, *words: type[Verb] | Test) -> None:
        """Verbs for scripts, and tests for their conditions."""
        self.add_words_later(lambda: words)

    def add_words_later(self, words: Callable[[], Sequence[type[Verb] | Test]]) -> None:
        """For those whose code need not be loaded until the first script is."""
        self._waiting.append(words)

    def add_reaction(self, choose: Choose) -> None:
        """A reaction's `python` names it. It returns effects as data has them, or None to do nothing.

        It must depend on its argument alone, since previews and replays ask it too.
        """
        self.reactions[choose.__name__] = choose

    def add_tools(self, module: str) -> None:
        """Names a module with `register_tools(tools)`. Only commands import it, and a site leaves it out."""
        self.tool_modules.append(module)

    @property
    def verbs(self) -> Mapping[str, type[Verb]]:
        return self._loaded_words()[0]

    @property
    def tests(self) -> Mapping[str, Test]:
        return self._loaded_words()[1]

    @property
    def legs(self) -> dict[str, ScenePlugin[Any]]:
        return {plugin.leg: plugin for plugin in self.scenes.values() if plugin.leg}

    def offers(self, scene: str) -> bool:
        """False only for a scene that this game has no data for."""
        plugin = self.scenes.get(scene)
        return not (plugin and plugin.needs) or self._library.vfs.exists(plugin.needs)

    def plugin_for(self, request: Request) -> ScenePlugin[Any]:
        """By its class's name, since reloading a game's code makes its classes anew."""
        for plugin in reversed(self.scenes.values()):
            if repr(plugin.request) == repr(type(request)):
                return plugin
        raise ContentError(type(request).__name__, "asks for no scene", remedy="Add one with game.add_scene")

    def route_request(self, text: str) -> Request:
        """May raise `RouteError`. Keys that other sites add to a link are ignored."""
        route = Route.parse(text)
        if (name := route.get("scene", "title")) not in self.scenes:
            raise RouteError("scene")
        request: Request = self.scenes[name].request.from_route(route)
        return request

    def leg_request(self, leg: Leg, progress: Progress) -> Request:
        if leg.kind not in self.legs:
            text = self._library.text
            raise ContentError(text("app.this_save"), text("app.save_lacks", missing=quoted(leg.kind)))
        request: Request = self.legs[leg.kind].request.from_leg(leg, progress)
        return request

    def journey(self, request: Request, services: Services) -> Journey:
        if not self.offers((plugin := self.plugin_for(request)).name):
            return Alone(Title(self._library.text("app.bad_route", part="scene")))
        return plugin.journey(request, services)

    def simulation(self, request: Request) -> Simulation | None:
        return self.plugin_for(request).simulation(request, self._library)

    def _loaded_words(self) -> tuple[dict[str, type[Verb]], dict[str, Test]]:
        verbs, tests = self._words
        while self._waiting:
            for word in self._waiting[0]():
                if isinstance(word, Test):
                    tests[word.name] = word
                else:
                    verbs[word.name] = word
            del self._waiting[0]
        return self._words


def game_of(library: Library) -> Game:
    return library.derived("game", lambda: Game(library))


def run_replay(replay: Replay, library: Library) -> str:
    """The digest of the simulation once the recording has run, on the data of the replay's edition."""
    scenes = game_of(library).scenes.values()
    recorded = {plugin.request.stored_as: plugin for plugin in scenes if plugin.request.stored_as}
    if replay.request not in recorded:
        raise DecodeError("replay.request", "one of " + ", ".join(recorded))
    plugin = recorded[replay.request]
    request = decode(plugin.request, replay.start, "replay.start")
    request.refuse_long_replay(replay.ticks)
    if (vfs := at_edition(library.vfs, replay.edition)) is not library.vfs:
        library = Library(vfs)
    if (simulation := plugin.simulation(request, library)) is None:
        raise DecodeError("replay.request", "that of a scene with a simulation")
    return replay.run(simulation, plugin.commands())
