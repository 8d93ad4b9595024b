"""Pyodide, from its npm package, and the build of pygame-ce that Pyodide's makers publish for it."""

import json
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.tools.bundle.archives import Files, read_tar
from game.tools.bundle.cache import cached_bytes
from game.tools.bundle.external import download, run, say, verified
from game.tools.errors import ToolError

VERSION = "0.29.5"
PACKAGE = f"pyodide-{VERSION}.tgz"
PACKAGE_SHA256 = "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181"
REGISTRY = "https://registry.npmjs.org"
WHEEL_FOLDER = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full"
MIRROR_SETTING = "LANTERN_FERRY_MIRROR"
"""The address of a folder that holds the package and the wheel, to use in place of the two above."""
HEAP_START, HEAP_STEP = 40 * 2**20, 2 * 2**20
# The heap never shrinks, and Emscripten's step of a fifth would leave tens of megabytes unused.
HEAP_PATCHES = {
    'Module["INITIAL_MEMORY"]||20971520': f"{HEAP_START}",
    "overGrownHeapSize=oldSize*(1+.2/cutDown)": f"overGrownHeapSize=requestedSize+{HEAP_STEP}/cutDown",
}
# It wraps hundreds of JavaScript functions, and would compile the same few modules again for each.
WRAPPER_PATCH = {
    "var module=new WebAssembly.Module(new Uint8Array(bytes));var instance": (
        "var module=convertJsFunctionToWasm[sig]??=new WebAssembly.Module(new Uint8Array(bytes));var instance"
    )
}


def pyodide_files() -> Files:
    return read_tar(cached_bytes(f"pyodide-{VERSION}", _fetch_package))


def patched_loader(loader: bytes) -> bytes:
    for old, new in (HEAP_PATCHES | WRAPPER_PATCH).items():
        if loader.count(old.encode()) != 1:
            raise ToolError("pyodide.asm.js: has changed, and its patch no longer applies")
        loader = loader.replace(old.encode(), new.encode())
    return loader


def lock_file(pyodide: Files) -> Any:
    return json.loads(pyodide["pyodide-lock.json"])


def downloaded_pygame(pyodide: Files) -> bytes:
    """The wheel's hash is in the package's lock file, and so is pinned by the package's own."""
    wheel = lock_file(pyodide)["packages"]["pygame-ce"]
    url = f"{os.environ.get(MIRROR_SETTING) or WHEEL_FOLDER}/{wheel['file_name']}"
    return cached_bytes(f"pygame-{wheel['sha256'][:12]}", lambda: download(url, wheel["sha256"]))


def _fetch_package() -> bytes:
    return npm_package("pyodide", VERSION, PACKAGE_SHA256)


def npm_package(name: str, version: str, sha256: str) -> bytes:
    """A mirror holds it under the name that `npm pack` gives it."""
    mirror, npm = os.environ.get(MIRROR_SETTING), shutil.which("npm")
    packed = f"{name.removeprefix('@').replace('/', '-')}-{version}.tgz"
    if mirror:
        return download(f"{mirror}/{packed}", sha256)
    if not npm:
        return download(f"{REGISTRY}/{name}/-/{name.rpartition('/')[2]}-{version}.tgz", sha256)
    # npm knows the user's registry and proxy.
    say(f"Fetching {name} {version} with npm")
    with TemporaryDirectory() as folder:
        run(npm, "pack", f"{name}@{version}", cwd=Path(folder))
        return verified(packed, Path(folder, packed).read_bytes(), sha256)
