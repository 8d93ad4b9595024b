"""Pyodide, from its npm package, and the build of pygame-ce that Pyodide's makers publish for it."""

import json
import shutil
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.tools.bundle.archives import Files, read_folder, read_tar
from game.tools.bundle.cache import cached_bytes
from game.tools.bundle.external import fetch, run, say
from game.tools.errors import ToolError

VERSION = "0.29.5"
PACKAGE_SHA256 = "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181"
REGISTRY = "https://registry.npmjs.org"
WHEEL_FOLDER = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full"
ENTRY, WHEEL_ENTRY = f"pyodide-{VERSION}", f"pygame-of-pyodide-{VERSION}"
LIBRARY, LOADER = "python_stdlib.zip", "pyodide.asm.js"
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
CODE_PAGE_TABLES = ((5_780_288, 6_368_096), (7_643_186, 7_748_000))
"""Stretches of the pinned interpreter that only Chinese, Japanese and Korean code pages read."""
DATA_IN_FILE, DATA_IN_HEAP = 5_174_466, 1024


def pyodide_files() -> Files:
    return read_tar(cached_bytes(ENTRY, lambda: npm_package("pyodide", VERSION, PACKAGE_SHA256)))


def patched_loader(loader: bytes) -> bytes:
    for old, new in (HEAP_PATCHES | WRAPPER_PATCH).items():
        if loader.count(old.encode()) != 1:
            raise ToolError("pyodide.asm.js: has changed, and its patch no longer applies")
        loader = loader.replace(old.encode(), new.encode())
    return loader


def without_code_pages(interpreter: bytes) -> tuple[bytes, Files]:
    """They are a sixth of its download. Each is named by where the page is to put it back."""
    lighter, tables = bytearray(interpreter), {}
    for start, end in CODE_PAGE_TABLES:
        tables[f"heap/{start - DATA_IN_FILE + DATA_IN_HEAP}"] = interpreter[start:end]
        lighter[start:end] = bytes(end - start)
    return bytes(lighter), tables


def lock_file(pyodide: Files) -> Any:
    return json.loads(pyodide["pyodide-lock.json"])


def downloaded_pygame(pyodide: Files) -> bytes:
    """The wheel's hash is in the package's lock file, and so is pinned by the package's own."""
    wheel = lock_file(pyodide)["packages"]["pygame-ce"]
    name = wheel["file_name"]
    return cached_bytes(WHEEL_ENTRY, lambda: fetch(name, wheel["sha256"], f"{WHEEL_FOLDER}/{name}"))


def npm_package(name: str, version: str, sha256: str) -> bytes:
    """By npm where that works, since it knows the user's registry. A mirror has the name that it gives."""
    packed = f"{name.removeprefix('@').replace('/', '-')}-{version}.tgz"

    def by_npm(npm: str) -> bytes:
        say(f"Fetching {name} {version} with npm")
        with TemporaryDirectory() as folder:
            run(npm, "pack", f"{name}@{version}", cwd=Path(folder))
            return read_folder(Path(folder)).get(packed, b"")

    first = [partial(by_npm, npm)] if (npm := shutil.which("npm")) else []
    return fetch(packed, sha256, *first, f"{REGISTRY}/{name}/-/{name.rpartition('/')[2]}-{version}.tgz")
