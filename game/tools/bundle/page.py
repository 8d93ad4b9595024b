"""Fills in the page. Style, script and artwork are inline, so that it paints from its first request."""

import re
from collections.abc import Mapping
from copy import copy
from html import escape

from game.campaign.profile import profile_key
from game.content.cover import page_words, read_cover
from game.content.languages import languages
from game.content.library import Library
from game.content.translation import read_translation
from game.core.palette import Colour
from game.files.mounts import folded
from game.files.vfs import Vfs
from game.formats.manifest import declared
from game.host.page_script import link
from game.host.page_settings import page_settings, script_json
from game.paths import bundled
from game.text.strings import filled
from game.tools.bundle.archives import Files, deflated, zipped
from game.tools.bundle.game_archive import GameArchive
from game.tools.bundle.pictures import icon, loading_pictures
from game.tools.bundle.site import add_hashed


def web_file(name: str) -> str:
    return (bundled("web") / name).read_text(encoding="utf-8")


def fill(name: str, /, **fields: str) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda match: fields[match[1]], web_file(name))


def css_colour(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def add_icon(site: Files, library: Library, size: int) -> str:
    return add_hashed(site, f"icon-{size}.png", icon(library, size))


def add_audio(site: Files, archive: GameArchive) -> dict[str, object]:
    """Returns the names that the files got, for the bridge."""
    return {
        "sounds": add_hashed(
            site,
            "sounds.bin",
            deflated(zipped({folded(name): data for name, data in archive.sounds.items()})),
        ),
        "music": {folded(name): add_hashed(site, "music.ogg", data) for name, data in archive.music.items()},
    }


def page(
    site: Files, library: Library, target: str, settings: Mapping[str, object], head: str, runtime: str
) -> bytes:
    manifest, cover, name = library.manifest, read_cover(library), library.game_name
    colours = {"background": manifest.background, "accent": manifest.accent, "ground": cover.ground}
    pictures = loading_pictures(library)
    variables = {key: css_colour(colour) for key, colour in colours.items()} | pictures
    root = "".join(f"--{key}: {value};\n" for key, value in variables.items())
    words = {key: escape(filled(text, {"name": name})) for key, text in cover.words.items()}
    having = " ".join(f"with-{key}" for key in pictures if "-" not in key)
    return fill(
        "page.html",
        name=escape(name),
        description=escape(library.text(manifest.description)),
        background=variables["background"],
        icon=add_icon(site, library, 192),
        head=head + _preview(site, library, cover.address),
        style=f":root {{\n{root}}}\n" + web_file("style.css") + web_file("loading.css"),
        overlays=web_file("overlays.html"),
        loading=fill("loading.html", name=escape(name), having=having, loading=words["loading"]),
        too_old=words["too_old"],
        no_script=words["no_script"],
        site=script_json({**page_settings(library), **_languages(library), **settings}),
        language=web_file("language.js"),
        guard=web_file("guard.js"),
        loader=link(bundled("web") / target / "loader.js"),
        runtime=runtime,
    ).encode()


def _languages(library: Library) -> dict[str, object]:
    """The page's few words in every language, since it paints before anything else has been fetched."""
    speaking, words = copy(library), {}
    for tag in languages(library.vfs)[1:]:
        speaking.words.translation = read_translation(library.vfs, tag)
        words[tag] = {"name": speaking.game_name, "text": page_words(speaking)}
    own_game = declared(Vfs(library.vfs.mounts[0]))[0] if len(library.vfs.mounts) > 1 else ""
    return {"languages": words, "profile": profile_key(own_game)}


def _preview(site: Files, library: Library, address: str) -> str:
    """Sites that show a link's picture need its whole address."""
    if not address:
        return ""
    tags = {"url": address, "image": f"{address.rstrip('/')}/{add_icon(site, library, 512)}"}
    return "".join(f'\n<meta property="og:{key}" content="{escape(value)}">' for key, value in tags.items())
