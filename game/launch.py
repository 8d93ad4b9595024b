"""Chooses the host for the place where the game finds itself."""

import sys
from dataclasses import replace

from game.app import run
from game.app.files import first_request


async def launch() -> None:
    if sys.platform == "emscripten":
        from game.content.packs import built_in_pack
        from game.host.browser import open_host

        host, pack = open_host(), built_in_pack()
        pack = pack and replace(pack, is_home=True)
        await run(host, pack, first_request(pack) if pack and not host.route() else None)
    else:
        from game.tools.play import play

        await play()
