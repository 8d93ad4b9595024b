"""The site as it is put together in memory, and its replacement of the previous one on disk."""

import shutil
from hashlib import sha256
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED

from game.tools.bundle.archives import Files, write_folder, zipped
from game.tools.errors import ToolError

STAMP = "version.txt"
"""Marks a folder as a bundle, and says from what it was built."""


def add_hashed(site: Files, name: str, data: bytes) -> str:
    """Returns the name that it got, which changes whenever the contents do."""
    path = PurePosixPath(name)
    hashed = f"{path.with_suffix('')}.{sha256(data).hexdigest()[:10]}{path.suffix}"
    site[hashed] = data
    return hashed


def refuse_to_overwrite(out: Path) -> None:
    if out.exists() and (not out.is_dir() or (any(out.iterdir()) and not built_from(out))):
        raise ToolError(
            f"{out}: is not a previous bundle, and building would replace it. Choose another --out"
        )


def built_from(out: Path) -> str:
    """The fingerprint of the bundle's sources, or nothing if `out` holds no bundle."""
    words = (out / STAMP).read_text(errors="replace").split() if (out / STAMP).is_file() else []
    return words[1] if len(words) == 2 and words[0] == "lantern-ferry" else ""


def publish(site: Files, sources: str, out: Path) -> None:
    """Everything is written beside `out` first, so a failure leaves the previous bundle as it was."""
    site = {**site, STAMP: f"lantern-ferry {sources}\n".encode()}
    out = out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out.parent, prefix=f".{out.name}-") as name:
        work = Path(name)
        write_folder(work / "new", site)
        (work / "new.zip").write_bytes(zipped(site, ZIP_DEFLATED))
        (work / "new.zip").replace(out.with_name(f"{out.name}.zip"))
        if out.exists():
            out.rename(work / "old")
        try:
            shutil.move(work / "new", out)
        except OSError:
            (work / "old").rename(out)
            raise
