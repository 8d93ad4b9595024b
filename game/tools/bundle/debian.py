"""Pinned files from Debian's source archive, fetched as plain downloads so that any system can."""

from dataclasses import dataclass

from game.tools.bundle.external import fetch

POOLS = ("https://deb.debian.org/debian/pool/main", "https://archive.debian.org/debian/pool/main")
"""A release's files move from the first to the second when its support ends."""


@dataclass(frozen=True)
class Archive:
    path: str
    sha256: str

    def fetch(self) -> bytes:
        return fetch(self.path.rpartition("/")[2], self.sha256, *(f"{pool}/{self.path}" for pool in POOLS))
