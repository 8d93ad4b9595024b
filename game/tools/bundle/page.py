"""Fills in the page. Style, script and artwork are inline, so that it paints from its first request."""

import re
from collections.abc import Mapping

from game.content.library import Library
from game.content.vfs import Vfs
from game.host.page_script import link
from game.host.page_settings import page_settings, script_json
from game.paths import bundled
from game.tools.bundle.archives import Files, deflated, zipped
from game.tools.bundle.game_archive import GameArchive
from game.tools.bundle.pictures import loading_pictures
from game.tools.bundle.site import add_hashed

DESCRIPTION = "The river's beacons have gone out. Walk, jump and fight the last flame upstream."


def web_file(name: str) -> str:
    return (bundled("web") / name).read_text(encoding="utf-8")


def fill(name: str, **fields: str) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda match: fields[match[1]], web_file(name))


def add_icon(site: Files, artwork: Vfs, size: int) -> str:
    return add_hashed(site, f"icon-{size}.png", artwork.read(f"images/icon_{size}.png"))


def add_audio(site: Files, archive: GameArchive) -> dict[str, object]:
    """Returns the names that the files got, for the bridge."""
    return {
        "sounds": add_hashed(site, "sounds.bin", deflated(zipped(archive.sounds))),
        "music": {name: add_hashed(site, "music.ogg", data) for name, data in archive.music.items()},
    }


def page(
    site: Files, artwork: Vfs, target: str, settings: Mapping[str, object], head: str, runtime: str
) -> bytes:
    return fill(
        "page.html",
        description=DESCRIPTION,
        icon=add_icon(site, artwork, 192),
        head=head,
        style=web_file("style.css") + fill("loading.css", **loading_pictures(artwork)),
        overlays=web_file("overlays.html"),
        loading=web_file("loading.html"),
        site=script_json({**page_settings(Library(artwork)), **settings}),
        guard=web_file("guard.js"),
        loader=link(bundled("web") / target / "loader.js"),
        runtime=runtime,
    ).encode()
