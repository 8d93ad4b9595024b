"""Cuts the standard library down to what the game could import, directly or not, at once or later."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from game.files.late import REST, SELDOM
from game.tools.bundle.archives import Files

ALWAYS = ("_pyodide", "pyodide", "encodings", "sitecustomize")
"""Whole packages: a pack's files may name any encoding, and the others boot the runtime."""
IMPORTED_FROM_C = (
    *("_compat_pickle", "_strptime", "_sysconfigdata__emscripten_wasm32-emscripten"),
    *("copyreg", "traceback"),
)
NEVER = frozenset(
    {
        # For command lines, prompts, tests and debugging.
        *("_pyrepl", "argparse", "code", "difflib", "doctest", "getopt", "optparse", "pdb", "py_compile"),
        *("pydoc", "pyodide.console", "rlcompleter", "statistics", "test", "tracemalloc", "unittest"),
        # For networks, processes and packages.
        *("concurrent.futures.process", "ctypes", "email", "ftplib", "http", "importlib.metadata"),
        *(
            "mimetypes",
            "multiprocessing",
            "pickle",
            "pyodide.http",
            "tarfile",
            "urllib.request",
            "webbrowser",
        ),
        # For other systems.
        *("_aix_support", "_ios_support", "_osx_support", "asyncio.windows_events", "asyncio.windows_utils"),
        # Codecs for host names, for bytes, and for mainframes, in which no XML file can be read.
        *(f"encodings.{name}" for name in ("idna", "punycode", "rot_13")),
        *(f"encodings.{name}_codec" for name in ("base64", "bz2", "hex", "quopri", "uu", "zlib")),
        *(f"encodings.cp{page}" for page in ("037", "273", "424", "500", "875", "1026", "1140")),
        # Spare copies of what is built into the interpreter.
        *("_py_abc", "_pydatetime", "_pydecimal", "importlib._bootstrap", "importlib._bootstrap_external"),
    }
)
"""What the library imports only on paths that a game in a page does not take."""
LATE = {
    REST: "_compression _threading_local bz2 csv gzip logging plistlib shutil string threading zipfile",
    SELDOM: """_strptime _sysconfigdata__emscripten_wasm32-emscripten asyncio calendar concurrent gettext
        importlib.resources ipaddress locale pyodide.webloop queue selectors signal socket subprocess
        sysconfig tempfile urllib""",
}
"""What the title does without, by part. A wrong entry costs only a wait."""
CODE_PAGES = re.compile(r"encodings\.(?!aliases|ascii|cp437|cp1252|latin_1|utf_|(raw_)?unicode_escape)")
"""These are seldom needed too. They must come with `interpreter.CODE_PAGE_TABLES`."""
FROZEN_IN_PYGBAG = {"abc", "codecs", "genericpath", "io", "os", "posixpath", "site", "stat", "zipimport"}

# Not `ast`, which refuses 3.13's syntax when the build runs on an earlier Python.
STATEMENT = re.compile(r"(?m)(?:^|[:;])[ \t]*(?:from +(\.*)([\w.]*) +)?import +(\([^)]*|(?:.*\\\n)*.*)")
NAME = re.compile(r"(?:^|[(,])[\s\\]*([\w.]+|\*)")
COMMENT = re.compile(r"#.*")


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


@lru_cache(maxsize=4096)
def imports(path: str, source: bytes) -> tuple[str, ...]:
    """Every module that a file might import. Some are names within modules, and match no file."""
    return tuple(_imports(path, source))


def _imports(path: str, source: bytes) -> Iterator[str]:
    for dots, module, listed in STATEMENT.findall(COMMENT.sub("", source.decode(errors="replace"))):
        package = path.split("/")[: -len(dots)] if dots else []
        for name in NAME.findall(listed):
            yield ".".join(filter(None, [*package, module, name]))


def lineage(module: str) -> list[str]:
    parts = module.split(".")
    return [".".join(parts[: end + 1]) for end in range(len(parts))]


def pygbag_library() -> list[str]:
    """The files that pygbag's runtime has."""
    return Path(__file__).with_name("pygbag_stdlib.txt").read_text("utf-8").split()


def beyond_pygbag(library: Files, users: Files) -> Files:
    """What the `users` import of the library and pygbag's runtime lacks, with whatever that needs in turn."""
    there = {module_name(path).split(".")[0] for path in pygbag_library()} | FROZEN_IN_PYGBAG
    lacking = {path: data for path, data in library.items() if module_name(path).split(".")[0] not in there}
    return _reached(lacking, _imported_by(users))


def trimmed(library: Files, users: Files) -> Files:
    """What the `users` import themselves is kept even if it is on the list of those never needed."""
    names = map(module_name, library)
    always = [name for name in names if name.split(".")[0] in ALWAYS and NEVER.isdisjoint(lineage(name))]
    return _reached(library, [*always, *IMPORTED_FROM_C, *_imported_by(users)])


def late_parts(library: Files, own_code: Files) -> dict[str, str]:
    """The part of each file that can wait. What a game's own code imports is there from the start."""
    listed = {name: part for part, names in LATE.items() for name in names.split()}
    parts = {path: listed[name] for path in library for name in lineage(module_name(path)) if name in listed}
    wanted = _reached({path: library[path] for path in parts}, _imported_by(own_code))
    code_pages = {path: SELDOM for path in library if CODE_PAGES.match(module_name(path))}
    return {path: part for path, part in parts.items() if path not in wanted} | code_pages


def _imported_by(users: Files) -> list[str]:
    return [name for path in users if path.endswith(".py") for name in imports(path, users[path])]


def _reached(library: Files, waiting: list[str]) -> Files:
    paths = {module_name(path): path for path in library if path.endswith(".py")}
    kept: Files = {}
    while waiting:
        for name in lineage(waiting.pop()):
            if (path := paths.get(name)) and path not in kept:
                kept[path] = library[path]
                waiting += (found for found in imports(path, kept[path]) if NEVER.isdisjoint(lineage(found)))
    return kept
