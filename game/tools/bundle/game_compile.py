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

from game.tools.bundle import hot_code
from game.tools.bundle.archives import Files, fingerprint, read_folder, read_zip, under, write_folder, zipped
from game.tools.bundle.cache import cached_bytes, cached_folder
from game.tools.bundle.external import run, say
from game.tools.bundle.hot_code import compiler_input, hot_paths, hot_sources
from game.tools.bundle.interpreter import pyodide_files
from game.tools.bundle.stdlib import module_name
from game.tools.bundle.toolchain import EMSCRIPTEN, PYODIDE_ABI, installed_toolchain, pip_install
from game.tools.errors import ToolError

SETTING = "LANTERN_FERRY_GAME_CODE"
"""`interpret` here does for every build what `--game-code interpret` does for one."""
WASM = f"wasm-{EMSCRIPTEN}"
ENTRY, COMPILER_ENTRY = f"hot-{WASM}", f"mypyc-{WASM}"
MYPYC = ("mypy==2.5.0", "setuptools==84.2.1")
LIBRARY = "game.scenes.rts.hot"
"""Holds all the code. Each module's own file is a stub that loads it. Here, it is fetched after the title."""
C_FLAGS = ("-O2", "-fPIC", "-w", "-DNDEBUG", "-fno-strict-overflow", "-ffp-contract=off")
"""Fusing a multiplication with an addition would round differently from the interpreter."""

ASSUMES_NONE = re.compile(rb'CPy_TypeError\w*\([^;]*"None"')
PLACE = re.compile(rb'"(game/[^"]*)", "[^"]*", (\d+)')

TRANSLATE = """
import json, pathlib, sys, sysconfig
packages, word_size, group, *arguments = sys.argv[1:]
sys.path.insert(0, packages)
# mypyc sizes its tagged integers by this, as it is imported.
sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = int(word_size)
from mypyc.build import mypycify
extensions = mypycify(arguments, group_name=group, target_dir="c", include_runtime_files=True)
with open("c/extensions.json", "w") as file:
    json.dump({e.name: [pathlib.Path(path).as_posix() for path in e.sources] for e in extensions}, file)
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
class CompileTarget:
    name: str
    python: Callable[[], Path]
    """Of the version that will import the result. Asking for it may install it."""
    word_size: int
    suffix: str
    compile: Callable[[Sequence[str], str, Path], None]
    """Given C files with their flags, the one function to export and a folder, it writes `out.so` there."""


def with_compiled_code(files: Files) -> Files:
    """The game's archive with WebAssembly in place of the hot modules."""
    code = {name.removeprefix("assets/"): data for name, data in files.items()}
    if not (replaced := hot_paths(code)):
        return files
    try:
        modules = compiled_modules(
            code, CompileTarget(WASM, lambda: installed_toolchain().python, 4, ".so", _emcc)
        )
        _try_importing(modules, code)
    except ToolError as error:
        slow = f"For a site whose large battles are slow, use --game-code interpret or {SETTING}=interpret"
        raise ToolError(f"the game's hot modules could not be compiled. {error}\n{slow}") from None
    kept = {name: data for name, data in code.items() if name not in replaced}
    return {f"assets/{name}": data for name, data in (kept | modules).items()}


def compiled_modules(code: Files, target: CompileTarget) -> Files:
    """Extension modules by path. An edit that leaves a C file as it was does not compile that again."""
    # By the preparer and not its output, which varies with the Python that runs it.
    recipe = repr((MYPYC, C_FLAGS, TRANSLATE)).encode() + Path(hot_code.__file__).read_bytes()
    entry = f"hot-{target.name}-{fingerprint(hot_sources(code) | {'recipe': recipe})}"
    return read_zip(
        cached_bytes(entry, lambda: zipped(_build(compiler_input(code), hot_paths(code), target)))
    )


def _build(sources: Files, hot: list[str], target: CompileTarget) -> Files:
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


def _mypyc(target: CompileTarget) -> Path:
    entry = f"mypyc-{target.name}-{fingerprint(dict.fromkeys(MYPYC, b''))}"
    return cached_folder(entry, lambda folder: pip_install(target.python(), folder, MYPYC))


def _translate(sources: Files, hot: list[str], target: CompileTarget, packages: Path) -> Files:
    # This interpreter's packages supply pygame's types. Only the hot modules' own type errors matter.
    options = ["--python-executable", sys.executable, "--follow-imports=silent", "--ignore-missing-imports"]
    with TemporaryDirectory() as name:
        work = Path(name)
        write_folder(work, sources)
        arguments = [str(packages), str(target.word_size), LIBRARY, "--config-file=", *options, *hot]
        environment = {**os.environ, "PYTHONHASHSEED": "0", "PYTHONPATH": "", "MYPYPATH": ""}
        run(target.python(), "-c", TRANSLATE, *arguments, cwd=work, env=environment, name="mypyc")
        return {path: data for path, data in read_folder(work).items() if path.startswith("c/")}


def _link(module: str, inputs: Files, target: CompileTarget, packages: Path) -> bytes:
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
            toolchain, names = installed_toolchain(), map(module_name, hot_paths(code))
            toolchain.run(toolchain.node, "import-all.mjs", *names, cwd=Path(name), name="import")

    cached_folder(f"imported-{fingerprint(modules)}", attempt)


def _emcc(arguments: Sequence[str], export: str, work: Path) -> None:
    toolchain = installed_toolchain()
    flags = [*PYODIDE_ABI, "-fvisibility=hidden", f"-I{toolchain.python_headers()}"]
    toolchain.tool("emcc", "-c", *arguments, *flags, cwd=work)
    toolchain.link(sorted(work.glob("*.o")), export, work / "out.so")
