"""Compiles Python ahead of time, since compiling is most of what an import costs in a browser."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game.tools.bundle.archives import Files, read_folder, write_folder
from game.tools.bundle.cache import cached_each, is_release
from game.tools.bundle.external import run, say
from game.tools.bundle.toolchain import installed_toolchain

IS_PYODIDES_PYTHON = sys.version_info[:2] == (3, 13)
"""Bytecode is particular to a version of Python."""

# Assertions go with the docstrings. The game's only tell mypy what it cannot see.
COMPILE = """
import pathlib, py_compile, sys
unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
for path in sorted(pathlib.Path().rglob("*.py")):
    try:
        py_compile.compile(path, f"{path}c", path.as_posix(), True, 2, unchecked)
    except py_compile.PyCompileError as error:
        sys.exit(error.msg)
"""


def compiled(files: Files) -> Files:
    """Each module's bytecode in place of its source."""
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    bytecode = cached_each("bytecode-3.13", sources, _compile)
    others = {name: data for name, data in files.items() if name not in bytecode}
    return others | {f"{name}c": data for name, data in bytecode.items()}


def _compile(sources: Files) -> Files:
    if IS_PYODIDES_PYTHON:
        python = Path(sys.executable)
    elif is_release():
        # Such as a library newer than the release. A few modules are not worth a toolchain.
        say(f"These ship as source, since the release has no bytecode for them: {', '.join(sources)}")
        return {}
    else:
        python = installed_toolchain().python
    with TemporaryDirectory() as name:
        write_folder(work := Path(name), sources)
        # Tracebacks keep their line numbers; the columns would be a fifth of the download.
        run(python, "-I", "-Xno_debug_ranges", "-c", COMPILE, cwd=work, name="py_compile")
        return {path.removesuffix("c"): data for path, data in read_folder(work, "*.pyc").items()}
