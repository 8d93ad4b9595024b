"""The self-contained target: Pyodide, pygame-ce and the game, with a service worker for playing offline."""

import json
from base64 import b64encode
from hashlib import sha256

from game.content.library import Library
from game.files.late import REST
from game.formats.manifest import PATH as MANIFEST
from game.formats.manifest import is_standalone
from game.host.page_settings import script_json
from game.tools.bundle import stdlib
from game.tools.bundle.archives import Files, deflated, fingerprint, read_zip, zipped
from game.tools.bundle.cache import cached_deflate
from game.tools.bundle.external import say
from game.tools.bundle.game_archive import GameArchive
from game.tools.bundle.interpreter import lock_file
from game.tools.bundle.late_parts import detector_files, divide, read_by_title
from game.tools.bundle.licences import licences
from game.tools.bundle.memo import memo_files
from game.tools.bundle.page import add_audio, add_icon, css_colour, fill, page
from game.tools.bundle.runtime import Runtime
from game.tools.bundle.site import add_hashed
from game.tools.bundle.vorbis import vorbis_decoder
from game.tools.own_code import site_files

PYGAME_EXTRAS = (
    "pygame/docs/",
    "pygame/examples/",
    "pygame/tests/",
    "pygame/__pyinstaller/",
    "pygame/pygame_icon_mac",
    # `import pygame` reaches none of these.
    *("pygame/__briefcase/", "pygame/_audio.", "pygame/_sdl3_", "pygame/_camera_", "pygame/camera."),
    *("pygame/midi.", "pygame/ftfont.", "pygame/freetype."),
)
PYGAME_SUFFIXES = (".py", ".so", ".bmp")


def standalone_site(library: Library, archive: GameArchive, runtime: Runtime, sources: str) -> Files:
    site = {"licences.txt": licences(archive, runtime.notices)}
    say("Compressing the runtime and the game")
    # A site's own text is UTF-8, so only a game that opens packs has code pages to tell apart.
    files = archive.files | memo_files(library, archive.files)
    files |= detector_files() if library.manifest.packs else {}
    game, late = divide(runtime.shipped(files), read_by_title(files, library.vfs.read(MANIFEST)))
    parts = _add_parts(site, _runtime_parts(runtime, archive, library) | {"game": deflated(zipped(game))})
    settings = add_audio(site, archive)
    settings["late"] = _add_parts(site, {key: deflated(zipped(files)) for key, files in late.items()})
    settings["vorbis"] = add_hashed(site, "vorbis.bin", cached_deflate(vorbis_decoder()))
    manifest = add_hashed(site, "manifest.json", _manifest(site, library))
    version = fingerprint({**site, "sources": sources.encode()})
    settings |= {"version": version, "parts": parts, "lock": {**lock_file(runtime.pyodide), "packages": {}}}
    head = f'<link rel="manifest" href="{manifest}">'
    site["index.html"] = page(site, library, "standalone", settings, head, runtime="")
    site["service-worker.js"] = _service_worker(site, version, {"vorbis", *late} - {REST})
    return site


def _add_parts(site: Files, parts: Files) -> dict[str, object]:
    return {
        key: {"name": add_hashed(site, f"{key}.bin", data), "size": len(data)} for key, data in parts.items()
    }


def _runtime_parts(runtime: Runtime, archive: GameArchive, game: Library) -> Files:
    pyodide = runtime.pyodide
    pygame = {
        name: data
        for name, data in runtime.wheel.items()
        if name.endswith(PYGAME_SUFFIXES) and not name.startswith(PYGAME_EXTRAS)
    }
    library = read_zip(pyodide["python_stdlib.zip"])
    # Our own site has always let a script await in `lanternFerry.pyodide`.
    never_awaits = (
        len(game.vfs.mounts) > 1 and is_standalone(game.vfs) and not stdlib.awaits(site_files(game))
    )
    unneeded = stdlib.FOR_AWAITING if never_awaits else ()
    library = stdlib.trimmed(library, pygame | archive.files, unneeded)
    return {
        "loader": cached_deflate(pyodide["pyodide.asm.js"] + b";\n" + pyodide["pyodide.js"]),
        "python": cached_deflate(pyodide["pyodide.asm.wasm"]),
        "stdlib": cached_deflate(zipped(runtime.as_bytecode(library))),
        "pygame": cached_deflate(zipped(runtime.as_bytecode(pygame))),
    }


def _manifest(site: Files, library: Library) -> bytes:
    icons = [
        {"src": add_icon(site, library, size), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    return json.dumps(
        {
            "name": library.game_name,
            "description": library.text(library.manifest.description),
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "display_override": ["fullscreen"],
            "background_color": css_colour(library.manifest.background),
            "theme_color": css_colour(library.manifest.background),
            "icons": icons,
        }
    ).encode()


def _service_worker(site: Files, version: str, on_demand: set[str]) -> bytes:
    files = {
        name: "sha256-" + b64encode(sha256(data).digest()).decode()
        for name, data in site.items()
        if name not in ("index.html", "licences.txt")
    }
    extras = {name: files.pop(name) for name in list(files) if name.partition(".")[0] in on_demand}
    release = script_json({"version": version, "files": files, "extras": extras})
    return fill("standalone/service-worker.js", release=release).encode()
