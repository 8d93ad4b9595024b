"""`lantern-ferry play`: the game in a window, reloading its files as they are saved."""

import argparse
import asyncio
import json
from pathlib import Path

from game.app import run as run_game
from game.app.app import App
from game.app.files import first_request
from game.app.probe import PageProbe
from game.campaign.exits import Link, Request
from game.content.library import Library
from game.content.packs import Pack, Watcher, open_map
from game.host.desktop.host import DesktopHost
from game.plugins import game_of
from game.tools.api import tools_of
from game.tools.errors import ToolError
from game.tools.trust import open_game
from game.tools.typefaces import find_typeface
from game.tools.writing import FileKind, require_replaceable, write

FRAMES_BETWEEN_LOOKS = 30


def _is_replay(path: Path) -> bool:
    try:
        return {"version", "request", "commands"}.issubset(json.loads(path.read_bytes()).keys())
    except (ValueError, AttributeError, RecursionError):
        return False


REPLAY = FileKind("a replay", _is_replay)


class Reloader:
    """Watches the files of whichever pack is being played."""

    def __init__(self) -> None:
        self._watched: tuple[Pack, Watcher] | None = None
        self._frames = 0

    def __call__(self, app: App) -> None:
        self._frames += 1
        pack = app.director.pack
        if self._watched is None or self._watched[0] is not pack:
            self._watched = pack, Watcher(pack)
        elif self._frames % FRAMES_BETWEEN_LOOKS == 0 and self._watched[1].changed():
            app.reload()


async def play(pack: Pack | None = None, start: Request | Link | None = None, route: str = "") -> App | None:
    return await run_game(DesktopHost(route, pack, find_typeface), pack, start, Reloader())


def opening(arguments: argparse.Namespace) -> tuple[Pack, Request | Link]:
    """The pack that the options name, and where in it they ask to begin."""
    given = (arguments.spawn, arguments.flag, arguments.item, arguments.party)
    if arguments.map and arguments.map.suffix and not (arguments.pack or any(given)):
        pack = open_map(arguments.map)
        return pack, first_request(pack)
    pack = open_game(arguments.pack, arguments.trust)
    library = Library(pack.vfs)
    if arguments.scene and arguments.scene not in (scenes := game_of(library).scenes):
        raise ToolError(f"--scene {arguments.scene}: is not in this game. Use one of: {', '.join(scenes)}")
    asked = (each(arguments, pack) for each in tools_of(library).openings)
    return next(filter(None, asked), (pack, first_request(pack)))


def run(arguments: argparse.Namespace) -> int:
    pack, start = opening(arguments)
    if arguments.record:
        require_replaceable(arguments.record, REPLAY)
    if arguments.scene == "rpg" and start != first_request(pack):
        route = ""
    elif arguments.scene:
        route = f"scene={arguments.scene}&seed={arguments.seed}"
    else:
        route = (arguments.route or "").rpartition("#")[2]
    app = asyncio.run(play(pack, None if route else start, route))
    if app and arguments.record:
        if app.scene.recorder is None:
            raise ToolError(f"{arguments.record}: not written, because the last scene keeps no replay")
        write(arguments.record, PageProbe(app).recording().encode(), REPLAY)
    return 0 if app else 1
