"""The site as it is put together in memory, and its replacement of the previous one on disk."""

from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from game.files.mounts import TOP_FOLDERS
from game.tools.bundle.archives import Files, zipped
from game.tools.errors import ToolError
from game.tools.writing import FileKind, left_alone, require_replaceable, write_all

STAMP = "version.txt"
"""Marks a folder as a bundle, and says from what it was built."""
PAGE, WORKER = "index.html", "service-worker.js"
UNHASHED = (STAMP, "licences.txt", WORKER, PAGE)
"""In the order of writing, which is after the files that they name."""
PYGBAG_OUTPUT = (PAGE, "favicon.png", "*.apk", "*.tar.gz")
"""Plain `pygbag .` writes these to the same folder, beside or over whatever is there."""
FOR_THE_HOST = (".*", "cname", "readme*", "licen[cs]e", "licen[cs]e.*", "robots.txt", "404.*", "_*", "*.ico")
"""What a checkout for a static host may hold before its first build."""


def add_hashed(site: Files, name: str, data: bytes) -> str:
    """Returns the name that it got, which changes whenever the contents do."""
    path = PurePosixPath(name)
    hashed = f"{path.with_suffix('')}.{_digest(data)}{path.suffix}"
    site[hashed] = data
    return hashed


def zip_beside(out: Path) -> Path:
    out = out if out.name not in ("", "..") else out.resolve()
    return out.with_name(f"{out.name}.zip")


def refuse_to_overwrite(out: Path, game: Iterable[Path] = ()) -> None:
    """`game` is the folders that the site is made from."""
    for root in game:
        if out.resolve() == root or any(out.resolve().is_relative_to(root / top) for top in TOP_FOLDERS):
            raise left_alone(out, "it belongs to the game that is being read", "Choose another --out")
    if out.exists() and not (out.is_dir() and (_stamp(out) or _is_unused_or_pygbags(out))):
        raise ToolError(f"{out}: is not a previous bundle, and holds other files. Choose another --out")
    require_replaceable(zip_beside(out), FileKind("the zip of a previous bundle", _is_zipped_bundle))


def built_from(out: Path) -> str:
    """The fingerprint of the bundle's sources, or nothing if `out` holds no bundle as it was written."""
    stamp, page = _stamp(out), out / PAGE
    is_whole = len(stamp) > 1 and page.is_file() and stamp[1] == _digest(page.read_bytes())
    return stamp[0] if is_whole else ""


def _stamp(out: Path) -> list[str]:
    words = (out / STAMP).read_text("utf-8", "replace").split() if (out / STAMP).is_file() else []
    return words[1:] if words[:1] == ["lantern-ferry"] else []


def _is_unused_or_pygbags(out: Path) -> bool:
    names = (PurePosixPath(path.name.lower()) for path in out.iterdir())
    paths = [name for name in names if not any(map(name.match, FOR_THE_HOST))]
    only_its_kinds = all(any(map(path.match, PYGBAG_OUTPUT)) for path in paths)
    return not paths or (only_its_kinds and any(path.suffix == ".apk" for path in paths))


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:10]


def _is_hashed(name: str, data: bytes) -> bool:
    return PurePosixPath(name).stem.endswith(f".{_digest(data)}")


def _is_zipped_bundle(path: Path) -> bool:
    with suppress(BadZipFile, KeyError, RuntimeError), ZipFile(path) as archive:
        is_stamped = archive.read(STAMP).startswith(b"lantern-ferry ")
        return is_stamped and all(
            name in UNHASHED or _is_hashed(name, archive.read(name)) for name in archive.namelist()
        )
    return False


def _written_before(out: Path) -> list[Path]:
    """A build's files prove themselves by the hash in their names, and its worker by naming them."""
    paths = [path for path in out.glob(f"*.{'[0-9a-f]' * 10}.*") if path.is_file()] if _stamp(out) else []
    paths = [path for path in paths if _is_hashed(path.name, path.read_bytes())]
    worker = (out / WORKER).read_bytes() if (out / WORKER).is_file() else b""
    return [*paths, out / WORKER] if any(path.name.encode() in worker for path in paths) else paths


def publish(site: Files, sources: str, out: Path) -> None:
    """File by file, so the folder can be served meanwhile, and whatever else it holds stays."""
    refuse_to_overwrite(out)
    stamp = f"lantern-ferry {sources} {_digest(site[PAGE])}\n"
    site = {**site, STAMP: stamp.encode()}
    outdated = [path for path in _written_before(out) if path.name not in site]
    names = [*(name for name in site if name not in UNHASHED), *(name for name in UNHASHED if name in site)]
    write_all({out / name: site[name] for name in names} | {zip_beside(out): zipped(site, ZIP_DEFLATED)})
    for path in outdated:
        with suppress(OSError):  # Windows keeps one that is being downloaded, until the next build.
            path.unlink()
