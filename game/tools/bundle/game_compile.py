"""Compiles the game's hot modules with mypyc, for the page or for this machine."""

import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from game.tools.bundle.archives import Files, fingerprint, read_folder, read_zip, under, write_folder, zipped
from game.tools.bundle.cache import cached_bytes, cached_folder
from game.tools.bundle.external import run, say
from game.tools.bundle.hot_code import compiler_input, hot_paths
from game.tools.bundle.interpreter import pyodide_files
from game.tools.bundle.stdlib import module_name
from game.tools.bundle.toolchain import EMSCRIPTEN, NEEDS, PYODIDE_ABI, Toolchain, can_compile
from game.tools.errors import ToolError

SETTING = "LANTERN_FERRY_GAME_CODE"
"""`interpret` here does for every build what `--game-code interpret` does for one."""
MYPYC = ("mypy==2.5.0", "setuptools==84.2.1")
LIBRARY = "game.scenes.rts.hot"
"""Holds all the code. Each module's own file is a stub that loads it. Here, it is fetched after the title."""
C_FLAGS = ("-O2", "-fPIC", "-w", "-DNDEBUG", "-fno-strict-overflow", "-ffp-contract=off")
"""Fusing a multiplication with an addition would round differently from the interpreter."""

ASSUMES_NONE = re.compile(rb'CPy_TypeError\w*\([^;]*"None"')
PLACE = re.compile(rb'"(game/[^"]*)", "[^"]*", (\d+)')

TRANSLATE = """
import json, sys, sysconfig
packages, word_size, group, *arguments = sys.argv[1:]
sys.path.insert(0, packages)
# mypyc sizes its tagged integers by this, as it is imported.
sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = int(word_size)
from mypyc.build import mypycify
extensions = mypycify(arguments, group_name=group, target_dir="c", include_runtime_files=True)
with open("c/extensions.json", "w") as file:
    json.dump({extension.name: extension.sources for extension in extensions}, file)
"""
# Under Node, where there is no pygame: the modules that draw get as far as asking for it.
IMPORT_ALL = """
import { loadPyodide } from "./pyodide/pyodide.mjs";
const python = await loadPyodide();
python.mountNodeFS("/game", "code");
try {
  python.runPython(`
import importlib, sys
sys.path.insert(0, "/game")
for name in ${JSON.stringify(process.argv.slice(2))}:
    try:
        importlib.import_module(name)
    except ModuleNotFoundError as error:
        if error.name != "pygame":
            raise
`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
"""


@dataclass(frozen=True)
class Target:
    name: str
    python: Path
    """Of the version that will import the result."""
    word_size: int
    suffix: str
    compile: Callable[[Sequence[str], str, Path], None]
    """Given C files with their flags, the one function to export and a folder, it writes `out.so` there."""


def with_compiled_code(files: Files, choice: str | None = None) -> Files:
    """The game's archive with WebAssembly in place of the hot modules, or else as it was, saying why.

    Asked in so many words to `compile`, it raises instead.
    """
    if game_code_choice(choice) == "interpret":
        return files
    code = {name.removeprefix("assets/"): data for name, data in files.items()}
    try:
        if not can_compile():
            raise ToolError(f"compiling needs {NEEDS}")
        modules = compiled_modules(code, _browser())
        _try_importing(modules, code)
    except ToolError as error:
        if game_code_choice(choice) == "compile":
            raise
        say(f"The game's code stays interpreted, so large battles will be slower: {error}")
        return files
    replaced = hot_paths(code)
    kept = {name: data for name, data in code.items() if name not in replaced}
    return {f"assets/{name}": data for name, data in (kept | modules).items()}


def game_code_choice(choice: str | None) -> str:
    """`compile`, `interpret`, or nothing for whichever is possible."""
    choice = choice or os.environ.get(SETTING, "")
    if choice not in ("", "compile", "interpret"):
        raise ToolError(f"{SETTING} is {choice!r}, and should be compile or interpret")
    return choice


def compiled_modules(code: Files, target: Target) -> Files:
    """Extension modules by path. An edit that leaves a C file as it was does not compile that again."""
    sources, hot = compiler_input(code), hot_paths(code)
    key = fingerprint(sources | {"recipe": repr((hot, MYPYC, C_FLAGS, TRANSLATE)).encode()})
    return read_zip(cached_bytes(f"hot-{target.name}-{key}", lambda: zipped(_build(sources, hot, target))))


def _build(sources: Files, hot: list[str], target: Target) -> Files:
    say(f"Compiling {len(hot)} of the game's modules with mypyc (until they next change)")
    packages = _mypyc(target)
    c_files = _translate(sources, hot, target, packages)
    refuse_assumed_none(b"".join(c_files.values()))
    extensions: dict[str, list[str]] = json.loads(c_files.pop("c/extensions.json"))
    headers = {name: data for name, data in c_files.items() if name.endswith(".h")}

    def link(module: str) -> bytes:
        own = {name: c_files[name] for name in extensions[module]}
        inputs = own | headers if module.startswith(LIBRARY) else own
        key = fingerprint(inputs | {"recipe": repr((MYPYC, C_FLAGS)).encode()})
        return cached_bytes(f"module-{target.name}-{key}", lambda: _link(module, inputs, target, packages))

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        paths = [module.replace(".", "/") + target.suffix for module in extensions]
        return dict(zip(paths, pool.map(link, extensions), strict=True))


def refuse_assumed_none(c_code: bytes) -> None:
    """mypy holds to `thing.part is None` even after a call has changed it. Compiled, that is a crash."""
    if found := ASSUMES_NONE.search(c_code):
        place = PLACE.search(c_code, found.start())
        where = b":".join(place.groups()).decode() if place else "a hot module"
        raise ToolError(f"{where}: reads again what an earlier test found to be None. Use a local variable")


def _mypyc(target: Target) -> Path:
    def install(folder: Path) -> None:
        run(target.python, "-m", "pip", "install", "--quiet", "--target", folder, *MYPYC)

    return cached_folder(f"mypyc-{target.name}-{fingerprint(dict.fromkeys(MYPYC, b''))}", install)


def _translate(sources: Files, hot: list[str], target: Target, packages: Path) -> Files:
    # This interpreter's packages supply pygame's types. Only the hot modules' own type errors matter.
    options = ["--python-executable", sys.executable, "--follow-imports=silent", "--ignore-missing-imports"]
    with TemporaryDirectory() as name:
        work = Path(name)
        write_folder(work, sources)
        arguments = [str(packages), str(target.word_size), LIBRARY, "--config-file=", *options, *hot]
        environment = {**os.environ, "PYTHONHASHSEED": "0", "PYTHONPATH": "", "MYPYPATH": ""}
        run(target.python, "-c", TRANSLATE, *arguments, cwd=work, env=environment, name="mypyc")
        return {path: data for path, data in read_folder(work).items() if path.startswith("c/")}


def _link(module: str, inputs: Files, target: Target, packages: Path) -> bytes:
    with TemporaryDirectory() as name:
        work = Path(name)
        write_folder(work, inputs)
        runtime = packages / "mypyc/lib-rt"
        c_files = [path for path in inputs if path.endswith(".c")]
        flags = [*C_FLAGS, "-Ic", f"-I{runtime}", f"-ffile-prefix-map={runtime}=mypyc"]
        target.compile([*c_files, *flags], f"PyInit_{module.rpartition('.')[2]}", work)
        return (work / "out.so").read_bytes()


def _try_importing(modules: Files, code: Files) -> None:
    """mypyc accepts some code that then fails as it is imported, and that must not reach a player."""

    def attempt(folder: Path) -> None:
        with TemporaryDirectory() as name:
            files = under("pyodide", pyodide_files()) | under("code", compiler_input(code) | modules)
            write_folder(Path(name), files | {"import-all.mjs": IMPORT_ALL.encode()})
            Toolchain().run("node", "import-all.mjs", *map(module_name, hot_paths(code)), cwd=Path(name))

    cached_folder(f"imported-{fingerprint(modules)}", attempt)


def _browser() -> Target:
    toolchain = Toolchain()

    def compile(arguments: Sequence[str], export: str, work: Path) -> None:
        flags = [*PYODIDE_ABI, "-fvisibility=hidden", f"-I{toolchain.python_headers()}"]
        toolchain.run("emcc", "-c", *arguments, *flags, cwd=work)
        toolchain.link(sorted(work.glob("*.o")), export, work / "out.so")

    return Target(f"wasm-{EMSCRIPTEN}", toolchain.python, 4, ".so", compile)
