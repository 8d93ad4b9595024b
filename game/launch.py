"""Chooses the host for the place where the game finds itself."""

import sys

from game.app import run


async def launch() -> None:
    if sys.platform == "emscripten":
        from game.host.browser import open_host

        await run(open_host())
    else:
        from game.tools.play import play

        await play()
