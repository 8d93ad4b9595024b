"""The notices that go out with a bundle."""

from importlib.metadata import distribution
from pathlib import Path

from game.tools.bundle.archives import Files
from game.tools.bundle.game_archive import GameArchive
from game.tools.bundle.page import web_file

RULE = "=" * 100


def licences(archive: GameArchive, runtime: Files | None = None) -> bytes:
    """`runtime` has the texts that came with the runtime's sources, if the bundle holds a runtime."""
    texts = {"pytmx": archive.files["assets/pytmx/LICENSE"]}
    notice = web_file("notices/game.txt")
    if runtime is not None:
        lgpl = Path(str(distribution("pygame-ce").locate_file("pygame/docs/generated/LGPL.txt")))
        texts |= {"pygame-ce": lgpl.read_bytes(), **runtime}
        notice += "\n" + web_file("notices/runtime.txt")
    sections = (f"{RULE}\n{name}\n{RULE}\n\n{text.decode(errors='replace')}" for name, text in texts.items())
    return "\n\n".join([notice, *sections]).encode()
