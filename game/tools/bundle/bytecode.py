"""Compiles Python ahead of time, since compiling is most of what an import costs in a browser."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game.tools.bundle.archives import Files, read_folder, write_folder
from game.tools.bundle.external import run
from game.tools.bundle.toolchain import Toolchain


def find_python_313(may_install: bool) -> Path | None:
    """Bytecode is particular to a version of Python, and Pyodide's is 3.13."""
    if may_install:
        return Toolchain().python
    return Path(sys.executable) if sys.version_info[:2] == (3, 13) else None


def compiled(files: Files, python: Path | None, home: str, *, keep_source: bool) -> Files:
    """`home` is where the files will lie, for tracebacks. With no Python 3.13 they stay as they are."""
    if python is None:
        return files
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    with TemporaryDirectory() as folder:
        write_folder(Path(folder), sources)
        # Without source, bytecode has to stand in its place (-b), and may as well lose its docstrings.
        flags = [] if keep_source else ["-b", "-o2"]
        command = ["-m", "compileall", "-q", "--invalidation-mode=unchecked-hash", "-d", home, *flags, folder]
        run(python, "-I", *command)
        bytecode = read_folder(Path(folder), "*.pyc")
    return {name: data for name, data in files.items() if keep_source or name not in sources} | bytecode
