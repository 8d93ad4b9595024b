"""Divides the game into what the title needs and the parts that can arrive later.

Nothing is listed by hand: the build opens the title and notes which files that reads.
"""

import json
import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import chardet

from game.content.translation import PO_READER
from game.files.decoding import DETECTOR
from game.files.late import LISTS, REST
from game.host import headless
from game.tools.bundle.archives import Files, fingerprint, read_folder, read_zip, under, write_folder
from game.tools.bundle.cache import cached_bytes
from game.tools.bundle.external import run

ASSETS = "assets/assets/"
ROOT = re.compile(rf"{ASSETS}|assets/pack/[^/]+/")
"""Our files are in one folder, and those of a pack in another."""
ON_DEMAND = re.compile(rf"{ASSETS}(editions|languages)/([\w-]+)/")
"""Each such folder is a part of its own, unless the title reads from it and so all players need it."""
LIBRARY = re.compile(rf"assets/({PO_READER}|{DETECTOR})[./]")
"""So is each of these, which only a dropped file can need."""
MAY_WAIT = re.compile(
    rf"({ROOT.pattern})(?!data/(?!scripts/|levels/|strings/)|fonts/)|assets/game/(scenes|maps/tmx)/(?!(.*/)?__init__\.)"
    rf"|assets/pytmx/|{LIBRARY.pattern}"
)
"""Data and fonts are small, and the title's panels use more of them than its first frames do."""

OPEN_THE_TITLE = """
import asyncio, json, sys
opened = set()
sys.addaudithook(lambda event, values: event == "open" and opened.add(str(values[0])))
from game.app import run
from game.content.packs import built_in_pack
from game.host.headless import HeadlessHost
from game.scenes.title.backdrop import TitleBackdrop
from game.ui.input import Quit
for size in ((390, 844), (1280, 720)):
    host = HeadlessHost(size, fps=10)
    host.post(Quit(500))
    app = asyncio.run(run(host, built_in_pack()))
    if host.error:
        sys.exit(f"The title does not open: {host.error[0]}")
library = app.director.services.library
TitleBackdrop(library, library.manifest.title).load_whole()
with open("opened.json", "w") as file:
    json.dump(list(opened), file)
"""


def detector_files() -> Files:
    """chardet's Python and its models, without what is compiled for this machine."""
    folder = Path(chardet.__file__).parent
    files = read_folder(folder, "*.py") | read_folder(folder, "*.bin")
    return {f"assets/{DETECTOR}/{name}": data for name, data in files.items()}


def read_by_title(files: Files, manifest: bytes = b"") -> set[str]:
    """Found again when code, a name or the manifest changes. Were it wrong, the title would only wait."""
    known = {name: data if name.endswith(".py") else b"" for name, data in files.items()} | {"": manifest}
    found = cached_bytes(f"title-{fingerprint(known)}", lambda: json.dumps(sorted(_opened(files))).encode())
    return set(json.loads(found))


def _opened(files: Files) -> set[str]:
    """From a new interpreter on a copy of the archive, so that imports count too."""
    with TemporaryDirectory() as name:
        work = Path(name).resolve()
        write_folder(work, {**files, "assets/game/host/headless.py": Path(headless.__file__).read_bytes()})
        env = {**os.environ, "PYTHONPATH": str(work / "assets")}
        run(sys.executable, "-B", "-c", OPEN_THE_TITLE, cwd=work, env=env)
        opened = map(Path, json.loads((work / "opened.json").read_bytes()))
        return {path.relative_to(work).as_posix() for path in opened if path.is_relative_to(work)}


def with_pack_unzipped(files: Files) -> Files:
    """So that it can be divided as our own files are."""
    unzipped: Files = {}
    for name, data in files.items():
        is_pack = name.startswith("assets/pack/")
        unzipped.update(under(name.removesuffix(".zip"), read_zip(data)) if is_pack else {name: data})
    return unzipped


def divide(shipped: Files, early: set[str], others: dict[str, Files]) -> tuple[Files, dict[str, Files]]:
    """The main archive, and each late part by its key, with the `others`. `early` names modules by source."""
    main: Files = {}
    parts: dict[str, Files] = {REST: {}} | {key: dict(files) for key, files in others.items()}
    needed = set(map(_part, early))
    for name, data in shipped.items():
        if _source(name) in early or not MAY_WAIT.match(name):
            main[name] = data
        else:
            parts.setdefault(REST if _part(name) in needed else _part(name), {})[name] = data
    for key, files in parts.items():
        for root in {ASSETS, *(found[0] for name in files if (found := ROOT.match(name)))}:
            inside = sorted(name.removeprefix(root) for name in files if name.startswith(root))
            main[f"{root}{LISTS}/{key}.json"] = json.dumps(inside).encode()
            files[f"{root}{LISTS}/{key}.arrived"] = b""
    return main, parts


def _part(name: str) -> str:
    if library := LIBRARY.match(name):
        return library[1]
    folder = ON_DEMAND.match(name)
    return "-".join(folder.groups()) if folder else REST


def _source(name: str) -> str:
    return re.sub(r"\.(pyc|([\w-]+\.)?so)$", ".py", name)
