"""Emscripten and CPython 3.13 from conda-forge, the versions that Pyodide 0.29 was built with."""

import os
from pathlib import Path

from game.tools.bundle.cache import cached_folder
from game.tools.bundle.external import run, say

EMSCRIPTEN = "4.0.9"
CONDA_PACKAGES = (f"emscripten={EMSCRIPTEN}", "python=3.13", "pip")
PYPI_CLIENT = "pypi-simple==1.8.0"


class Toolchain:
    def __init__(self) -> None:
        self.prefix = cached_folder(f"toolchain-{EMSCRIPTEN}", _install) / "env"
        self.python = self.prefix / "bin/python"

    def run(self, *command: str | Path, cwd: Path | None = None) -> None:
        path = f"{self.prefix / 'bin'}{os.pathsep}{os.environ['PATH']}"
        run(*command, cwd=cwd, env={**os.environ, "PATH": path})


def _install(folder: Path) -> None:
    say(f"Installing Emscripten in {folder} (once; 2 GB)")
    prefix = folder / "env"
    run("micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", *CONDA_PACKAGES)
    run(prefix / "bin/python", "-m", "pip", "install", "--quiet", PYPI_CLIENT)
