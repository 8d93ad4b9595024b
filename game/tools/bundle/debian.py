"""Pinned files from Debian's source archive, fetched as plain downloads so that any system can."""

import os
from dataclasses import dataclass

from game.tools.bundle.external import download
from game.tools.bundle.interpreter import MIRROR_SETTING
from game.tools.errors import ToolError

POOLS = ("https://deb.debian.org/debian/pool/main", "https://archive.debian.org/debian/pool/main")
"""A release's files move from the first to the second when its support ends."""


@dataclass(frozen=True)
class Archive:
    path: str
    sha256: str

    def fetch(self) -> bytes:
        if mirror := os.environ.get(MIRROR_SETTING):
            return download(f"{mirror}/{self.path.rpartition('/')[2]}", self.sha256)
        failures = []
        for pool in POOLS:
            try:
                return download(f"{pool}/{self.path}", self.sha256)
            except ToolError as error:
                failures.append(str(error))
        raise ToolError("\n".join(failures))
