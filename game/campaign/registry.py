"""The one list of scenes. Routes, scripts, replays and `check` all find a scene here."""

from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from game.campaign.requests import Request
from game.campaign.route import Route, RouteError
from game.content.vfs import Vfs


@dataclass(frozen=True)
class SceneEntry:
    """Everything is named and not imported, so that a scene's code loads only when it is first needed."""

    code: str
    """A package with `scene`, and perhaps `start` and `check`, or one module that holds all three."""
    request: str
    """The class that asks for it, as `module:Name`."""
    leg: str = ""
    """The script verb that leads to it, which is also its `Leg.kind` in saves."""
    needs: str = ""
    """A file without which a game does not have the scene."""

    def is_offered(self, vfs: Vfs) -> bool:
        return not self.needs or vfs.exists(self.needs)

    @property
    def request_type(self) -> type[Request]:
        module, _, name = self.request.partition(":")
        kind: type[Request] = getattr(import_module(module), name)
        return kind

    def part(self, name: str) -> ModuleType:
        code = import_module(self.code)
        return import_module(f"{self.code}.{name}") if hasattr(code, "__path__") else code

    def has(self, part: str, function: str) -> bool:
        if hasattr(import_module(self.code), "__path__") and not find_spec(f"{self.code}.{part}"):
            return False
        return hasattr(self.part(part), function)


SCENES = {
    "title": SceneEntry("game.scenes.title", "game.campaign.requests:Title"),
    "ending": SceneEntry("game.scenes.title", "game.campaign.requests:Ending", leg="ending"),
    "rpg": SceneEntry("game.scenes.rpg", "game.campaign.requests:Walk"),
    "jump": SceneEntry("game.scenes.jump", "game.campaign.requests:Jump", leg="crossing"),
    "rts": SceneEntry("game.scenes.rts", "game.campaign.requests:Field", leg="field"),
    "night": SceneEntry("game.scenes.night", "game.campaign.requests:Night", needs="data/night.plist"),
}
"""By the name that follows `scene=` in a route."""


def scene_for(request: Request) -> SceneEntry:
    address = f"{type(request).__module__}:{type(request).__name__}"
    return next(entry for entry in SCENES.values() if entry.request == address)


def request_for(route: Route) -> Request:
    """May raise `RouteError`."""
    if (name := route.get("scene", "title")) not in SCENES:
        raise RouteError("scene")
    return SCENES[name].request_type.from_route(route)


def is_offered(route: Route, vfs: Vfs) -> bool:
    """False only for a scene that this game has no data for."""
    entry = SCENES.get(route.get("scene", ""))
    return entry is None or entry.is_offered(vfs)


def legs() -> dict[str, SceneEntry]:
    return {entry.leg: entry for entry in SCENES.values() if entry.leg}
