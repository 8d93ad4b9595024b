"""What a standalone bundle runs on: the fast runtime, unless the slow one was asked for."""

import os
from dataclasses import dataclass

from game.tools.bundle import bytecode
from game.tools.bundle.archives import Files, read_zip, zipped
from game.tools.bundle.external import say
from game.tools.bundle.game_compile import SETTING, with_compiled_code
from game.tools.bundle.interpreter import LIBRARY, LOADER, downloaded_pygame, patched_loader, pyodide_files
from game.tools.bundle.licences import LicenceNotices, compiled_notices, downloaded_notices
from game.tools.bundle.pygame_compile import compiled_pygame
from game.tools.bundle.stdlib_patches import patched
from game.tools.errors import ToolError


@dataclass(frozen=True)
class Choice:
    pygame: str
    """`compile` or `download`."""
    game_code: str
    """`compile` or `interpret`."""


@dataclass(frozen=True)
class Runtime:
    pyodide: Files
    wheel: Files
    notices: LicenceNotices
    choice: Choice

    def shipped(self, game: Files) -> Files:
        """The game's files in the fastest form that was chosen."""
        return self.as_bytecode(with_compiled_code(game) if self.choice.game_code == "compile" else game)

    def as_bytecode(self, files: Files) -> Files:
        """Left as they are where that alone would need the toolchain."""
        compiles = "compile" in (self.choice.pygame, self.choice.game_code)
        return bytecode.compiled(files) if compiles or bytecode.IS_PYODIDES_PYTHON else files


def chosen(pygame: str | None = None, game_code: str | None = None) -> Choice:
    game_code = game_code or os.environ.get(SETTING, "")
    if game_code not in ("", "compile", "interpret"):
        raise ToolError(f"{SETTING} is {game_code!r}, and should be compile or interpret")
    # Whoever asks for the download does not want two gigabytes of toolchain.
    return Choice(pygame or "compile", game_code or ("interpret" if pygame == "download" else "compile"))


def obtain_runtime(choice: Choice) -> Runtime:
    pyodide = pyodide_files()
    pyodide[LIBRARY] = zipped(patched(read_zip(pyodide[LIBRARY])))
    pyodide[LOADER] = patched_loader(pyodide[LOADER])
    if choice.game_code == "interpret":
        say("As asked, the game's code stays interpreted, so large battles will be slow")
    if choice.pygame == "download":
        say("As asked, this site has Pyodide's build of pygame-ce, which draws more slowly")
        return Runtime(pyodide, read_zip(downloaded_pygame(pyodide)), downloaded_notices(), choice)
    try:
        wheel = read_zip(compiled_pygame())
    except ToolError as error:
        ways = "Install a release's wheel, which has it ready, or ask for a slow site with --pygame download"
        raise ToolError(f"the fast runtime could not be made. {error}\n{ways}") from None
    return Runtime(pyodide, wheel, compiled_notices(wheel), choice)
