"""Emscripten and CPython 3.13 from conda-forge, the versions that Pyodide 0.29 was built with."""

import os
import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from game.tools.bundle.cache import cached_folder
from game.tools.bundle.external import run, say

EMSCRIPTEN = "4.0.9"
CONDA_PACKAGES = (f"emscripten={EMSCRIPTEN}", "python=3.13", "pip")
PYPI_CLIENT = "pypi-simple==1.8.0"
PYODIDE_ABI = ("-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")
NEEDS = "micromamba, on Linux or macOS"


def can_compile() -> bool:
    return sys.platform in ("linux", "darwin") and shutil.which("micromamba") is not None


class Toolchain:
    def __init__(self) -> None:
        self.prefix = cached_folder(f"toolchain-{EMSCRIPTEN}", _install) / "env"
        self.python = self.prefix / "bin/python"

    def run(self, *command: str | Path, cwd: Path | None = None) -> None:
        path = f"{self.prefix / 'bin'}{os.pathsep}{os.environ['PATH']}"
        run(*command, cwd=cwd, env={**os.environ, "PATH": path})

    def python_headers(self) -> Path:
        """CPython's native headers serve, once the sizes that differ on wasm32 are corrected."""

        def fill(folder: Path) -> None:
            shutil.copytree(self.prefix / "include/python3.13", folder, dirs_exist_ok=True)
            config = folder / "pyconfig.h"
            sizes = r"(#define (?:SIZEOF|ALIGNOF)_(?:LONG|SIZE_T|UINTPTR_T|VOID_P|PTHREAD_T)) 8"
            text = re.sub(sizes, r"\1 4", config.read_text())
            config.write_text(re.sub(r"#define HAVE_GCC_ASM_FOR_X(64|87) 1", "", text))

        return cached_folder(f"python-headers-{EMSCRIPTEN}", fill)

    def link(self, objects: Sequence[Path], export: str, module: Path) -> None:
        """Makes a side module, which is what Pyodide imports."""
        # Above -O1 emcc calls wasm-opt, and conda-forge's is too old for this Emscripten.
        options = ["-O1", "-sSIDE_MODULE=2", f"-sEXPORTED_FUNCTIONS=_{export}", "-Wl,--strip-debug"]
        self.run("emcc", *options, *PYODIDE_ABI, *objects, "-o", module.name, cwd=module.parent)


def _install(folder: Path) -> None:
    say(f"Installing Emscripten in {folder} (once; 2 GB)")
    prefix = folder / "env"
    run("micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", *CONDA_PACKAGES)
    run(prefix / "bin/python", "-m", "pip", "install", "--quiet", PYPI_CLIENT)
