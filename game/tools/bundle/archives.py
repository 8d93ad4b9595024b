"""Archives as dictionaries of bytes, written so that the same files always give the same bytes."""

import posixpath
import tarfile
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile, ZipInfo

import deflate

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""

UNIX = 3


def zipped(files: Mapping[str, bytes], method: int = ZIP_STORED) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        # Files of one kind compress better side by side.
        for name in sorted(files, key=lambda name: (posixpath.splitext(name)[1], name)):
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = UNIX, 0o644 << 16
            archive.writestr(entry, files[name], method)
    return buffer.getvalue()


@lru_cache(maxsize=8)  # `serve` builds again and again, and most parts do not change.
def deflated(data: bytes, level: int = 10) -> bytes:
    """A zlib stream, since some hosts unpack gzip. libdeflate's are 4% smaller, and the same everywhere."""
    return bytes(deflate.zlib_compress(data, level))


def read_zip(data: bytes) -> Files:
    with ZipFile(BytesIO(data)) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}


def read_tar(data: bytes) -> Files:
    """The regular files, without the top folder that holds them all."""
    with tarfile.open(fileobj=BytesIO(data)) as archive:
        return {
            entry.name.partition("/")[2]: stream.read()
            for entry in archive
            if entry.isfile() and (stream := archive.extractfile(entry))
        }


def read_folder(folder: Path, pattern: str = "*") -> Files:
    paths = (path for path in sorted(folder.rglob(pattern)) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def under(folder: str, files: Mapping[str, bytes]) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def fingerprint(files: Mapping[str, bytes]) -> str:
    return sha256(zipped(files)).hexdigest()[:12]
