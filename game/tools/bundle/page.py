"""Fills in the page. Style, script and artwork are inline, so that it paints from its first request."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping

from game.content.packs import Pack
from game.host.page_script import link
from game.paths import bundled
from game.tools.bundle.archives import Files
from game.tools.bundle.game_archive import GameArchive
from game.tools.bundle.site import add_hashed

DESCRIPTION = "The river's beacons have gone out. Walk, jump and fight the last flame upstream."


def web_file(name: str) -> str:
    return (bundled("web") / name).read_text(encoding="utf-8")


def fill(name: str, **fields: str) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda match: fields[match[1]], web_file(name))


def script_json(value: object) -> str:
    """Safe inside a script element, whatever text a pack put in it."""
    return json.dumps(value, sort_keys=True).replace("<", "\\u003c")


def add_icon(site: Files, pack: Pack, size: int) -> str:
    return add_hashed(site, f"icon-{size}.png", pack.vfs.read(f"images/icon_{size}.png"))


def add_common(site: Files, pack: Pack, archive: GameArchive) -> dict[str, object]:
    """Adds the files that both targets have, and returns what the bridge has to know."""
    pieces = sorted(archive.music.items())
    music = {piece: add_hashed(site, "music.ogg", data) for piece, data in pieces}
    return {"prefix": f"lantern-ferry.{pack.id}." if pack.id else "lantern-ferry.", "music": music}


def page(
    site: Files, pack: Pack, target: str, settings: Mapping[str, object], head: str, runtime: str
) -> bytes:
    logo = "data:image/png;base64," + b64encode(pack.vfs.read("images/logo.png")).decode()
    return fill(
        "page.html",
        description=DESCRIPTION,
        icon=add_icon(site, pack, 192),
        head=head,
        style=web_file("style.css") + web_file("loading.css"),
        overlays=web_file("overlays.html"),
        loading=fill("loading.html", logo=logo),
        site=script_json(settings),
        guard=web_file("guard.js"),
        loader=link(bundled("web") / target / "loader.js"),
        runtime=runtime,
    ).encode()
