"""The table from request to scene. A scene's package loads when first asked for, to keep start-up short."""

from importlib import import_module

from game.campaign.requests import Ending, Field, Jump, Request, Title, Walk
from game.content.library import Library
from game.core.codec import DecodeError, decode
from game.core.replay import Replay
from game.stage import Scene, Services

PACKAGES: dict[type[Request], str] = {
    Title: "game.scenes.title",
    Walk: "game.scenes.rpg",
    Jump: "game.scenes.jump",
    Field: "game.scenes.rts",
    Ending: "game.scenes.title",
}
RECORDED = {kind.stored_as: kind for kind in (Walk, Jump, Field)}


def open_scene(request: Request, services: Services) -> Scene:
    scene: Scene = import_module(f"{PACKAGES[type(request)]}.scene").open_scene(request, services)
    return scene


def run_replay(replay: Replay, library: Library) -> str:
    """The digest of the simulation once the recording has run."""
    if replay.request not in RECORDED:
        raise DecodeError("replay.request", "one of " + ", ".join(RECORDED))
    kind = RECORDED[replay.request]
    start = import_module(f"{PACKAGES[kind]}.start")
    return replay.run(start.simulation(decode(kind, replay.start, "replay.start"), library), start.COMMANDS)
