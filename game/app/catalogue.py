"""Opens the scene, or runs the simulation, that a request asks for."""

from collections.abc import Iterator

from game.campaign.journey import Alone, Journey
from game.campaign.registry import SCENES, scene_for
from game.campaign.requests import Request, Title
from game.content.editions import at_edition
from game.content.library import Library
from game.core.codec import DecodeError, decode
from game.core.replay import Replay, Simulation
from game.services import Services
from game.stage import Scene


def open_scene(request: Request, services: Services) -> Scene:
    scene: Scene = scene_for(request).part("scene").open_scene(request, services)
    return scene


def journey_for(request: Request, services: Services) -> Journey:
    """What a request begins when no journey has made it."""
    entry = scene_for(request)
    if not entry.is_offered(services.library.vfs):
        return Alone(Title(services.kit.text("app.bad_route", part="scene")))
    begun = entry.part("scene").journey(request, services) if entry.has("scene", "journey") else None
    return begun or Alone(request)


def preload(request: Request, library: Library) -> Iterator[None]:
    """The steps of the scene's `preload.py`, if it has one."""
    entry = scene_for(request)
    if entry.has("preload", "preload"):
        yield from entry.part("preload").preload(request, library)


def simulation_for(request: Request, library: Library) -> Simulation | None:
    """None for a scene with no rules."""
    entry = scene_for(request)
    return entry.part("start").simulation(request, library) if entry.has("start", "simulation") else None


def run_replay(replay: Replay, library: Library) -> str:
    """The digest of the simulation once the recording has run, on the data of the replay's edition."""
    recorded = {
        entry.request_type.stored_as: entry for entry in SCENES.values() if entry.request_type.stored_as
    }
    if replay.request not in recorded:
        raise DecodeError("replay.request", "one of " + ", ".join(recorded))
    entry = recorded[replay.request]
    request = decode(entry.request_type, replay.start, "replay.start")
    request.refuse_long_replay(replay.ticks)
    if (vfs := at_edition(library.vfs, replay.edition)) is not library.vfs:
        library = Library(vfs)
    start = entry.part("start")
    return replay.run(start.simulation(request, library), start.COMMANDS)
