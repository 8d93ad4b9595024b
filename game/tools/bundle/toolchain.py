"""Emscripten and CPython 3.13 from conda-forge, the versions that Pyodide 0.29 was built with."""

import os
import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from game.tools.bundle import conda, progress
from game.tools.bundle.archives import read_zip
from game.tools.bundle.cache import cached_folder
from game.tools.bundle.external import run, say
from game.tools.bundle.interpreter import LIBRARY, pyodide_files
from game.tools.errors import ToolError

EMSCRIPTEN = "4.0.9"
ENTRY = f"toolchain-{EMSCRIPTEN}"
CONDA_PACKAGES = (f"emscripten={EMSCRIPTEN}", "python=3.13", "pip")
PYODIDE_ABI = ("-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")
FOREIGN_SETTINGS = ("EM_", "EMCC_", "EMSDK", "PYTHON", "MYPY")
"""How the variables begin that would point these programs at the user's own Emscripten or Python."""

BUILD_SETTINGS = "_sysconfigdata__emscripten_wasm32-emscripten.py"
DEFINED = re.compile(r"'((?!\w+MODE')[A-Z]\w+)': ([1-9]\d*)\b")
"""Those that came from `pyconfig.h`. One that it left undefined is 0."""
DOWNLOADING = 0.8
"""The share of installing that is downloading."""


class Toolchain:
    """Where conda-forge puts things. Its programs are run by their whole paths, as Windows needs."""

    def __init__(self, prefix: Path, windows: bool = os.name == "nt") -> None:
        self.native = prefix / "Library" if windows else prefix
        self.emscripten = self.native / f"lib/emscripten-{EMSCRIPTEN}"
        self.python = prefix / ("python.exe" if windows else "bin/python")
        self.node = prefix / ("node.exe" if windows else "bin/node")
        self.include = prefix / ("include" if windows else "include/python3.13")

    def environment(self) -> dict[str, str]:
        kept = {name: value for name, value in os.environ.items() if not name.startswith(FOREIGN_SETTINGS)}
        path = [str(self.python.parent), str(self.native / "bin"), kept.get("PATH", "")]
        return kept | {
            "PATH": os.pathsep.join(path),
            "EMSDK_PYTHON": str(self.python),
            "EM_LLVM_ROOT": str(self.native / "bin"),
            "EM_BINARYEN_ROOT": str(self.native),
            # The package's own setting looks for it in the wrong folder on Windows.
            "EM_NODE_JS": str(self.node),
            "PYTHONUTF8": "1",
            "PYTHONNOUSERSITE": "1",
        }

    def run(self, *command: str | Path, cwd: Path | None = None, name: str = "") -> None:
        run(*command, cwd=cwd, env=self.environment(), name=name)

    def tool(self, name: str, *arguments: str | Path, cwd: Path | None = None) -> None:
        """One of Emscripten's, without its batch file, in which `<` and quotes would have a meaning."""
        self.run(self.python, self.emscripten / f"{name}.py", *arguments, cwd=cwd, name=name)

    def python_headers(self) -> Path:
        """CPython's are the same on every system, but for `pyconfig.h`, which is written from Pyodide's."""

        def fill(folder: Path) -> None:
            shutil.copytree(self.include, folder, dirs_exist_ok=True)
            (folder / "pyconfig.h").write_bytes(pyconfig(read_zip(pyodide_files()[LIBRARY])[BUILD_SETTINGS]))

        return cached_folder(f"pyodide-headers-{EMSCRIPTEN}", fill)

    def link(self, objects: Sequence[Path], export: str, module: Path) -> None:
        """Makes a side module, which is what Pyodide imports."""
        # Above -O1 emcc calls wasm-opt, and conda-forge's is too old for this Emscripten.
        options = ["-O1", "-sSIDE_MODULE=2", f"-sEXPORTED_FUNCTIONS=_{export}", "-Wl,--strip-debug"]
        self.tool("emcc", *options, *PYODIDE_ABI, *objects, "-o", module.name, cwd=module.parent)


def installed_toolchain() -> Toolchain:
    return Toolchain(cached_folder(ENTRY, _install) / "env")


def pyconfig(build_settings: bytes) -> bytes:
    defined = [("_GNU_SOURCE", "1"), *DEFINED.findall(build_settings.decode())]
    return "".join(["#pragma once\n", *(f"#define {name} {value}\n" for name, value in defined)]).encode()


def pip_install(python: Path, folder: Path, requirements: Sequence[str]) -> None:
    try:
        run(
            python,
            "-I",
            "-m",
            "pip",
            "install",
            "--quiet",
            "--target",
            folder,
            *requirements,
            name="pip install",
        )
    except ToolError as error:
        raise ToolError(f"{error}\nCheck the connection, or pip's own settings, and try again") from None


def _install(folder: Path) -> None:
    def listen(line: str) -> bool:
        if is_progress := line.startswith(conda.PROGRESS):
            progress.report(DOWNLOADING * float(line.removeprefix(conda.PROGRESS)))
        return is_progress

    say(f"Installing Emscripten from conda-forge in {folder}")
    toolchain, installer = Toolchain(folder / "env"), (sys.executable, "-P", conda.__file__)
    try:
        run(*installer, folder / "env", *CONDA_PACKAGES, name="py-rattler", listener=listen)
        # Starts Python, Clang and Node, so that an install that cannot run is not kept.
        toolchain.tool("emcc", "--check")
    except ToolError as error:
        remedy = (
            f"Check the connection and the disk, or name a copy of conda-forge in {conda.CHANNEL_SETTING}"
        )
        raise ToolError(f"Emscripten could not be installed. {error}\n{remedy}") from None
