"""The per-user cache of runtimes and of the tools that make them."""

import os
import shutil
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from game.tools.bundle.archives import deflated


def cache_root() -> Path:
    return Path(os.environ.get("LANTERN_FERRY_CACHE") or user_cache_path("lantern-ferry", False)).resolve()


def cached_folder(name: str, fill: Callable[[Path], None]) -> Path:
    """Builds that run at once wait for each other, and an interrupted one leaves nothing that counts."""
    folder = cache_root() / name
    complete = folder / ".complete"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not complete.exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            fill(folder)
            complete.touch()
    return folder


def cached_bytes(name: str, make: Callable[[], bytes]) -> bytes:
    def fill(folder: Path) -> None:
        (folder / "data").write_bytes(make())

    return (cached_folder(name, fill) / "data").read_bytes()


def cached_deflate(data: bytes) -> bytes:
    """For the runtime's parts, which take seconds to compress and seldom change."""
    return cached_bytes(f"zlib-{sha256(data).hexdigest()[:12]}", lambda: deflated(data))
