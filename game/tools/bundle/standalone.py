"""The self-contained target: Pyodide, pygame-ce and the game, with a service worker for playing offline."""

import json
from base64 import b64encode
from hashlib import sha256

from game.content.library import Library
from game.files.late import MODULES, REST, SELDOM
from game.formats.manifest import PATH as MANIFEST
from game.host.page_settings import script_json
from game.tools.bundle import stdlib
from game.tools.bundle.archives import Files, deflated, fingerprint, read_zip, under, zipped
from game.tools.bundle.cache import cached_deflate
from game.tools.bundle.external import say
from game.tools.bundle.game_archive import GameArchive
from game.tools.bundle.interpreter import lock_file, without_code_pages
from game.tools.bundle.late_parts import detector_files, divide, read_by_title, with_pack_unzipped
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
LATE_LIBRARY = "assets/library"
PYGAME_SUFFIXES = (".py", ".so", ".bmp")


def standalone_site(library: Library, archive: GameArchive, runtime: Runtime, sources: str) -> Files:
    site = {"licences.txt": licences(archive, runtime.notices)}
    say("Compressing the runtime and the game")
    # A site's own text is UTF-8, so only a game that opens packs has code pages to tell apart.
    files = with_pack_unzipped(archive.files) | memo_files(library, archive.files)
    files |= detector_files() if library.manifest.packs else {}
    first, later, modules = _runtime_parts(runtime, archive, library)
    game, late = divide(runtime.shipped(files), read_by_title(files, library.vfs.read(MANIFEST)), later)
    game[f"{LATE_LIBRARY}/{MODULES}"] = modules
    parts = _add_parts(site, first | {"game": deflated(zipped(game))})
    settings = add_audio(site, archive)
    settings["late"] = _add_parts(site, {key: _packed(key, files) for key, files in late.items()})
    settings["vorbis"] = add_hashed(site, "vorbis.bin", cached_deflate(vorbis_decoder()))
    manifest = add_hashed(site, "manifest.json", _manifest(site, library))
    version = fingerprint({**site, "sources": sources.encode()})
    settings |= {"version": version, "parts": parts, "lock": {**lock_file(runtime.pyodide), "packages": {}}}
    head = f'<link rel="manifest" href="{manifest}">'
    site["index.html"] = page(site, library, "standalone", settings, head, runtime="")
    site["service-worker.js"] = _service_worker(site, version, {"vorbis", *late} - {REST, SELDOM})
    return site


def _packed(key: str, files: Files) -> bytes:
    """All but the rest are the same from one edit to the next."""
    return (deflated if key == REST else cached_deflate)(zipped(files))


def _add_parts(site: Files, parts: Files) -> dict[str, object]:
    return {
        key: {"name": add_hashed(site, f"{key}.bin", data), "size": len(data)} for key, data in parts.items()
    }


def _runtime_parts(
    runtime: Runtime, archive: GameArchive, game: Library
) -> tuple[Files, dict[str, Files], bytes]:
    """What is needed to start, the files of each late part, and the list of their modules."""
    pyodide = runtime.pyodide
    pygame = {
        name: data
        for name, data in runtime.wheel.items()
        if name.endswith(PYGAME_SUFFIXES) and not name.startswith(PYGAME_EXTRAS)
    }
    library = stdlib.trimmed(read_zip(pyodide["python_stdlib.zip"]), pygame | archive.files)
    interpreter, tables = without_code_pages(pyodide["pyodide.asm.wasm"])
    if not (game.manifest.packs or site_files(game)):  # Nothing else meets text that is not UTF-8.
        tables = {}
        library = {
            path: library[path] for path in library if not stdlib.CODE_PAGES.match(stdlib.module_name(path))
        }
    parts = stdlib.late_parts(library, site_files(game))

    def modules_of(part: str | None) -> Files:
        return runtime.as_bytecode({path: data for path, data in library.items() if parts.get(path) == part})

    later = {part: under(LATE_LIBRARY, modules_of(part)) for part in (REST, SELDOM)}
    later[SELDOM] |= tables
    modules = "".join(f"{part} {stdlib.module_name(path)}\n" for path, part in sorted(parts.items()))
    first = {
        "loader": cached_deflate(pyodide["pyodide.asm.js"] + b";\n" + pyodide["pyodide.js"]),
        "python": cached_deflate(interpreter),
        "stdlib": cached_deflate(zipped(modules_of(None))),
        "pygame": cached_deflate(zipped(runtime.as_bytecode(pygame))),
    }
    return first, later, modules.encode()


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
