"""Decides what a standalone bundle runs on: what is compiled where that works, and what stands in."""

from dataclasses import dataclass
from pathlib import Path

from game.tools.bundle.archives import Files, read_zip, zipped
from game.tools.bundle.bytecode import compiled, find_python_313
from game.tools.bundle.external import say
from game.tools.bundle.game_compile import game_code_choice, with_compiled_code
from game.tools.bundle.interpreter import downloaded_pygame, patched_loader, pyodide_files
from game.tools.bundle.licences import Notices, compiled_notices, downloaded_notices
from game.tools.bundle.pygame_compile import compiled_pygame
from game.tools.bundle.stdlib_patches import patched
from game.tools.bundle.toolchain import NEEDS, can_compile
from game.tools.errors import ToolError

LIBRARY, LOADER = "python_stdlib.zip", "pyodide.asm.js"


@dataclass(frozen=True)
class Runtime:
    pyodide: Files
    wheel: Files
    notices: Notices
    python: Path | None
    """What makes the bytecode, if anything can."""
    game_code: str

    def shipped(self, game: Files) -> Files:
        """The game's files in the fastest form that this build can give them."""
        # Assertions go with the docstrings. The game's only tell mypy what it cannot see.
        return compiled(with_compiled_code(game, self.game_code), self.python, docstrings=False)


def obtain_runtime(pygame: str | None = None, game_code: str | None = None) -> Runtime:
    """A choice that was made is kept to. One that was not falls back from compiling, and says so."""
    if pygame == "compile" and not can_compile():
        raise ToolError(f"compiling pygame-ce needs {NEEDS}. Try --pygame download")
    # Whoever asks for the download does not want two gigabytes of toolchain.
    game_code = game_code_choice(game_code) or ("interpret" if pygame == "download" else "")
    pyodide = pyodide_files()
    pyodide[LIBRARY] = zipped(patched(read_zip(pyodide[LIBRARY])))
    pyodide[LOADER] = patched_loader(pyodide[LOADER])
    own = None if pygame == "download" else _compiled_pygame(insist=pygame == "compile")
    wheel = read_zip(own or downloaded_pygame(pyodide))
    notices = compiled_notices(wheel) if own else downloaded_notices()
    return Runtime(pyodide, wheel, notices, find_python_313(may_install=own is not None), game_code)


def _compiled_pygame(insist: bool) -> bytes | None:
    try:
        if not can_compile():
            raise ToolError(f"compiling needs {NEEDS}")
        return compiled_pygame()
    except ToolError as error:
        if insist:
            raise
        say(f"pygame-ce was not compiled: {error}\nUsing Pyodide's build of it, which draws more slowly")
        return None
