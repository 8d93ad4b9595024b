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
PYGBAG_OUTPUT = ("index.html", "favicon.png", "*.apk", "*.tar.gz")
"""Plain `pygbag .` writes these to the same folder, beside or over whatever is there."""


def add_hashed(site: Files, name: str, data: bytes) -> str:
    """Returns the name that it got, which changes whenever the contents do."""
    path = PurePosixPath(name)
    hashed = f"{path.with_suffix('')}.{_digest(data)}{path.suffix}"
    site[hashed] = data
    return hashed


def refuse_to_overwrite(out: Path) -> None:
    if out.exists() and not (out.is_dir() and (_stamp(out) or _is_empty_or_pygbags(out))):
        raise ToolError(
            f"{out}: is not a previous bundle, and building would replace it. Choose another --out"
        )


def built_from(out: Path) -> str:
    """The fingerprint of the bundle's sources, or nothing if `out` holds no bundle as it was written."""
    stamp, page = _stamp(out), out / "index.html"
    is_whole = len(stamp) > 1 and page.is_file() and stamp[1] == _digest(page.read_bytes())
    return stamp[0] if is_whole else ""


def built_with(out: Path) -> str:
    """The `--pygame` that the bundle was asked for, if any."""
    return "".join(_stamp(out)[2:3])


def _stamp(out: Path) -> list[str]:
    words = (out / STAMP).read_text(errors="replace").split() if (out / STAMP).is_file() else []
    return words[1:] if words[:1] == ["lantern-ferry"] else []


def _is_empty_or_pygbags(out: Path) -> bool:
    paths = list(out.iterdir())
    only_its_kinds = all(any(map(path.match, PYGBAG_OUTPUT)) for path in paths)
    return not paths or (only_its_kinds and any(path.suffix == ".apk" for path in paths))


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:10]


def publish(site: Files, sources: str, out: Path, pygame: str = "") -> None:
    """Everything is written beside `out` first, so a failure leaves the previous bundle as it was."""
    stamp = f"lantern-ferry {sources} {_digest(site['index.html'])} {pygame}"
    site = {**site, STAMP: f"{stamp.strip()}\n".encode()}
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
