"""`lantern-ferry cache`: what builds have kept, by size, and a way to free it."""

import argparse
import os
import re
from collections import Counter
from pathlib import Path

from platformdirs import user_cache_path

BEGUN, COMPLETE = ".begun", ".complete"
FINGERPRINT = re.compile(r"-[0-9a-f]{12}$")


def cache_root() -> Path:
    return Path(os.environ.get("LANTERN_FERRY_CACHE") or user_cache_path("lantern-ferry", False)).resolve()


def run(arguments: argparse.Namespace) -> int:
    from game.tools.bundle.cache import entries, remove  # Every command needs the root, and few the bundler.

    sizes = Counter[str]()
    for entry in entries():
        sizes[FINGERPRINT.sub("", entry.name)] += _size(entry)
        if arguments.clear:
            remove(entry)
    if arguments.clear:
        print(f"Freed {_megabytes(sizes.total())} in {cache_root()}")
        return 0
    for kind, size in sizes.most_common():
        print(f"{_megabytes(size):>12}  {kind}")
    print(f"{_megabytes(sizes.total()):>12}  in {cache_root()}")
    return 0


def _size(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())


def _megabytes(size: int) -> str:
    return f"{size / 1e6:,.1f} MB"
