"""The self-contained target: Pyodide, pygame-ce and the game, with a service worker for playing offline."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from game.content.packs import Pack
from game.tools.bundle import stdlib
from game.tools.bundle.archives import Files, fingerprint, gzipped, read_zip, zipped
from game.tools.bundle.bytecode import compiled, find_python_313
from game.tools.bundle.cache import cached_bytes, cached_gzip
from game.tools.bundle.external import say
from game.tools.bundle.game_archive import GameArchive
from game.tools.bundle.interpreter import VERSION, downloaded_pygame, lock_file, pyodide_files
from game.tools.bundle.licences import licences
from game.tools.bundle.page import DESCRIPTION, add_common, add_icon, fill, page, script_json
from game.tools.bundle.pygame_compile import compiled_pygame
from game.tools.bundle.site import add_hashed

PYGAME_EXTRAS = ("pygame/docs/", "pygame/examples/", "pygame/tests/", "pygame/__pyinstaller/", "licences/")
PYGAME_SUFFIXES = (".py", ".so", ".bmp", ".ttf")


def standalone_site(pack: Pack, archive: GameArchive, compile_pygame: bool, sources: str) -> Files:
    pyodide = pyodide_files()
    wheel = read_zip(compiled_pygame() if compile_pygame else downloaded_pygame(pyodide))
    notices = {name.removeprefix("licences/"): text for name, text in wheel.items() if "licences/" in name}
    site = {"licences.txt": licences(archive, notices)}
    say("Compressing the runtime and the game")
    parts = {
        key: {"name": add_hashed(site, f"{key}.bin", data), "size": len(data)}
        for key, data in _parts(pyodide, wheel, archive, find_python_313(compile_pygame)).items()
    }
    settings = add_common(site, pack, archive)
    manifest = add_hashed(site, "manifest.json", _manifest(site, pack))
    version = fingerprint({**site, "sources": sources.encode()})
    settings |= {"version": version, "parts": parts, "lock": {**lock_file(pyodide), "packages": {}}}
    head = f'<link rel="manifest" href="{manifest}">'
    site["index.html"] = page(site, pack, "standalone", settings, head, runtime="")
    site["service-worker.js"] = _service_worker(site, version)
    return site


def _parts(pyodide: Files, wheel: Files, archive: GameArchive, python: Path | None) -> Files:
    pygame = {
        name: data
        for name, data in wheel.items()
        if name.endswith(PYGAME_SUFFIXES) and not name.startswith(PYGAME_EXTRAS)
    }
    return {
        "loader": cached_gzip(pyodide["pyodide.asm.js"] + b";\n" + pyodide["pyodide.js"]),
        "python": cached_gzip(pyodide["pyodide.asm.wasm"]),
        "stdlib": _library(read_zip(pyodide["python_stdlib.zip"]), pygame | archive.files, python),
        "pygame": cached_bytes(
            f"pygame-part-{fingerprint(pygame)}-{_form(python)}",
            lambda: gzipped(zipped(compiled(pygame, python, "site-packages", keep_source=False))),
        ),
        "game": gzipped(zipped(compiled(archive.files, python, "/game", keep_source=True))),
    }


def _library(library: Files, users: Files, python: Path | None) -> bytes:
    known = {stdlib.module_name(path) for path in library}
    code = {path: source for path, source in users.items() if path.endswith(".py")}
    named = (name for path, source in code.items() for name in stdlib.imports(path, source))
    wanted = sorted({module for name in named for module in stdlib.lineage(name)} & known)
    recipe = fingerprint({"wanted": " ".join(wanted).encode(), "rules": Path(stdlib.__file__).read_bytes()})
    return cached_bytes(
        f"stdlib-{VERSION}-{recipe}-{_form(python)}",
        lambda: gzipped(zipped(compiled(stdlib.trimmed(library, wanted), python, "lib", keep_source=False))),
    )


def _form(python: Path | None) -> str:
    return "bytecode" if python else "source"


def _manifest(site: Files, pack: Pack) -> bytes:
    icons = [
        {"src": add_icon(site, pack, size), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    return json.dumps(
        {
            "name": "Lantern Ferry",
            "description": DESCRIPTION,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "display_override": ["fullscreen"],
            "background_color": "#14122b",
            "theme_color": "#14122b",
            "icons": icons,
        }
    ).encode()


def _service_worker(site: Files, version: str) -> bytes:
    files = {
        name: "sha256-" + b64encode(sha256(data).digest()).decode()
        for name, data in site.items()
        if name not in ("index.html", "licences.txt")
    }
    release = script_json({"version": version, "files": files})
    return fill("standalone/service-worker.js", release=release).encode()
