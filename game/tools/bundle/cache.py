"""The per-user cache of runtimes and of the tools that make them, and the part that a release carries."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from game.tools.bundle.archives import Files, deflated
from game.tools.bundle.progress import filling
from game.tools.cache import BEGUN, COMPLETE, cache_root

CARRIED = Path(__file__).with_name("carried")
"""In a release's wheel, the entries that its build read. It is looked in first, and never written."""

_watchers: list[set[Path]] = []


def cached_folder(name: str, fill: Callable[[Path], None]) -> Path:
    """Builds that run at once wait for each other, and an interrupted one leaves nothing that counts."""
    is_carried = (CARRIED / name / COMPLETE).exists()
    return _noted(CARRIED / name if is_carried else _filled(name, fill))


def _filled(name: str, fill: Callable[[Path], None]) -> Path:
    folder = cache_root() / name
    folder.parent.mkdir(parents=True, exist_ok=True)
    with _lock(folder):
        if not (folder / COMPLETE).exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            (folder / BEGUN).touch()
            with filling(name):
                fill(folder)
            (folder / BEGUN).rename(folder / COMPLETE)
    return folder


def cached_bytes(name: str, make: Callable[[], bytes]) -> bytes:
    def fill(folder: Path) -> None:
        (folder / "data").write_bytes(make())

    return (cached_folder(name, fill) / "data").read_bytes()


def cached_each(name: str, inputs: Files, make: Callable[[Files], Files]) -> Files:
    """A result for each input, kept apart so that any selection of them is found again.

    `make` is given the inputs that have none yet. Any that it leaves out are left out of the answer.
    """
    keys = {path: sha256(path.encode() + b"\0" + data).hexdigest()[:20] for path, data in inputs.items()}

    def kept() -> dict[str, Path]:
        places = ((path, root / name / keys[path]) for root in (cache_root(), CARRIED) for path in keys)
        return {path: file for path, file in places if file.exists()}

    found = kept()
    if len(found) < len(inputs):
        made = make({path: data for path, data in inputs.items() if path not in found})
        with _lock(folder := _filled(name, lambda _: None)):
            for path, data in made.items():
                if not (folder / keys[path]).exists():
                    (folder / "unfinished").write_bytes(data)
                    (folder / "unfinished").replace(folder / keys[path])
    return {path: _noted(file).read_bytes() for path, file in kept().items()}


def cached_deflate(data: bytes) -> bytes:
    """For the runtime's parts, which take seconds to compress and seldom change."""
    return cached_bytes(f"zlib12-{sha256(data).hexdigest()[:12]}", lambda: deflated(data, 12))


def is_release() -> bool:
    return CARRIED.is_dir()


def has_entry(prefix: str) -> bool:
    return any(any(root.glob(f"{prefix}*/{COMPLETE}")) for root in (CARRIED, cache_root()))


def entries() -> list[Path]:
    """Only what a build made, finished or not: the cache may have been put in a folder with other things."""
    return sorted({mark.parent for name in (BEGUN, COMPLETE) for mark in cache_root().glob(f"*/{name}")})


def remove(entry: Path) -> None:
    with _lock(entry):
        # If this is interrupted, what is left must not pass for whole.
        (entry / BEGUN).touch()
        (entry / COMPLETE).unlink(missing_ok=True)
        shutil.rmtree(entry)
    Path(f"{entry}.lock").unlink(missing_ok=True)


@contextmanager
def watching() -> Iterator[set[Path]]:
    """Collects the folders and files of the cache that are read meanwhile."""
    _watchers.append(read := set[Path]())
    try:
        yield read
    finally:
        _watchers.pop()


def _noted(path: Path) -> Path:
    for read in _watchers:
        read.add(path)
    return path


def _lock(folder: Path) -> FileLock:
    return FileLock(f"{folder}.lock")
