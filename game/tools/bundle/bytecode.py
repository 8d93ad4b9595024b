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


def compiled(files: Files, python: Path | None, *, docstrings: bool) -> Files:
    """Each module's bytecode in place of its source. With no Python 3.13 the files stay as they are."""
    if python is None:
        return files
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    with TemporaryDirectory() as folder:
        write_folder(Path(folder), sources)
        flags = ["-q", "-b", "--invalidation-mode=unchecked-hash", "-o0" if docstrings else "-o2"]
        # Tracebacks keep their line numbers; the columns would be a fifth of the download.
        run(python, "-I", "-Xno_debug_ranges", "-m", "compileall", *flags, "-s", folder, folder)
        bytecode = read_folder(Path(folder), "*.pyc")
    return {name: data for name, data in files.items() if name not in sources} | bytecode
