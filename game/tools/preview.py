"""`serve --pack`: builds a pack again whenever one of its files is saved, and has open pages reload."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from game.content.code import blamed
from game.content.packs import Pack, Watcher
from game.files.errors import ContentError
from game.tools.bundle import build
from game.tools.bundle.external import say
from game.tools.bundle.page import fill
from game.tools.errors import ToolError


@dataclass
class LiveSite:
    pack: Pack
    out: Path
    pygame: str | None = None
    builds: int = 0
    faults: str = ""
    """Why the files as they now are did not build. The last good build is served meanwhile."""
    _watcher: Watcher = field(init=False)

    def __post_init__(self) -> None:
        self._watcher = Watcher(self.pack)
        build(self.out, self.pack, pygame=self.pygame)

    def refresh(self) -> None:
        if not self._watcher.changed():
            return
        try:
            self.pack = self.pack.reopen()
            self._watcher = Watcher(self.pack)
            build(self.out, self.pack, pygame=self.pygame)
        except Exception as error:
            if not (isinstance(error, ContentError | ToolError | OSError) or blamed(error)):
                raise
            self.faults = str(blamed(error) or error)
            say(self.faults)
        else:
            self.builds, self.faults = self.builds + 1, ""

    def answer(self, path: str) -> tuple[str, bytes] | None:
        """The type and contents of a file that differs from the bundle's."""
        if path == "/news.json":
            return "application/json", json.dumps({"builds": self.builds, "faults": self.faults}).encode()
        if path in ("/", "/index.html"):
            script = f'<script type="module">{fill("reload.js", builds=str(self.builds))}</script>'
            return "text/html", (self.out / "index.html").read_bytes() + script.encode()
        if path == "/service-worker.js":
            return "text/javascript", b"// A preview keeps no offline copy."
        return None
