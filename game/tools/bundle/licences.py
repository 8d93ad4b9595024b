"""The notices that go out with a bundle, and the text of each licence that they name in [brackets].

The texts are not kept here. They come with the sources that were compiled, or from the SPDX list.
"""

import re
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

from game.tools.bundle import debian
from game.tools.bundle.archives import Files, read_tar
from game.tools.bundle.cache import cached_bytes
from game.tools.bundle.external import say
from game.tools.bundle.game_archive import GameArchive
from game.tools.bundle.page import web_file
from game.tools.errors import ToolError
from game.tools.typefaces import LICENCE

RULE = "=" * 100
NAMED = re.compile(r"\[([\w.-]+)\]")
HARFBUZZ = debian.Archive(
    "h/harfbuzz/harfbuzz_6.0.0+dfsg-3.debian.tar.xz",
    "0cabb3f1910d66d84967d65e4eaef9aa5b056e4d279ba46444d3f9c3e25a96ac",
)
"""The SPDX package lacks HarfBuzz's licence. This has it, with every holder's copyright."""


@dataclass(frozen=True)
class LicenceNotices:
    """What is particular to one build of pygame-ce."""

    file: str
    texts: Files


def compiled_notices(wheel: Files) -> LicenceNotices:
    texts = {name.removeprefix("licences/"): text for name, text in wheel.items() if "licences/" in name}
    return LicenceNotices("compiled.txt", texts)


def downloaded_notices() -> LicenceNotices:
    try:
        text = cached_bytes(f"notice-{HARFBUZZ.sha256[:12]}", lambda: read_tar(HARFBUZZ.fetch())["copyright"])
    except ToolError as error:
        say(f"{error}\nlicences.txt lacks HarfBuzz's licence: build again before you publish")
        text = b"This text could not be fetched. It is the file COPYING in HarfBuzz's source.\n"
    return LicenceNotices("downloaded.txt", {"HarfBuzz": text})


def licences(archive: GameArchive, runtime: LicenceNotices | None = None) -> bytes:
    files = ["game.txt", *(["runtime.txt", runtime.file] if runtime else [])]
    notice = "\n".join(web_file(f"notices/{name}") for name in files)
    own = {"LGPL-3.0": archive.files["assets/pytmx/LICENSE"], **(runtime.texts if runtime else {})}
    own["polib"] = (distribution("polib").read_text("LICENSE") or "").encode()
    if font := next((data for name, data in archive.files.items() if name.endswith(LICENCE)), None):
        notice, own["Fusion-Pixel"] = f"{notice}\n{web_file('notices/typeface.txt')}", font
    texts = {name: own.get(name) or _standard_text(name) for name in NAMED.findall(notice)} | own
    sections = (f"{RULE}\n{name}\n{RULE}\n\n{text.decode(errors='replace')}" for name, text in texts.items())
    return "\n\n".join([notice, *sections]).encode()


def _standard_text(name: str) -> bytes:
    return Path(str(distribution("spdx").locate_file(f"spdx/data/{name}.txt"))).read_bytes()
