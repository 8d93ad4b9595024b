"""A zip file as a mount. Nothing is unpacked until it is read, and never more than the zip declares."""

import io
import re
import zipfile
import zlib
from warnings import warn

from game.files import limits
from game.files.decoding import EAST_ASIAN, guessed_encoding, stated
from game.files.errors import ContentError, ContentWarning, quoted
from game.files.mounts import Listed, is_litter, refuse_large, wrapping
from game.files.vfs import normalised

UTF8_NAMES = 0x800
ENCRYPTED = 0x1
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""Only these can be unpacked a bounded piece at a time, and on every runtime."""
NAME_PAGES = ("cp437", "cp850", "cp852", "cp857", "cp866", "cp874", *EAST_ASIAN)
"""Windows Explorer writes names in the code page of its console."""
ZIP_AGAIN = "Zip the folder again with ordinary compression and no password"
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, NotImplementedError)


def zip_mount(name: str, data: bytes) -> Listed:
    if data.count(b"PK\x01\x02") > 2 * limits.PACK_FILES:
        raise _too_many_files(name)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except DAMAGE as error:
        raise ContentError(name, "is not a zip file, or is damaged", remedy=ZIP_AGAIN) from error
    wrapped = _members(name, archive)
    root = wrapping(wrapped)
    members = {path.removeprefix(root): member for path, member in wrapped.items() if path.startswith(root)}

    def unpack(path: str) -> bytes:
        try:
            with archive.open(members[path]) as stream:
                return stream.read(members[path].file_size + 1)
        except DAMAGE as error:
            raise ContentError(path, f"is damaged in {name}", remedy=ZIP_AGAIN) from error

    return Listed(members, unpack)


def _members(name: str, archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    members = {}
    for member, written in zip(archive.infolist(), _written_names(name, archive.infolist()), strict=True):
        path = normalised(written)
        if path is None:
            raise ContentError(
                name, f"holds {quoted(written)}, a path that leaves the pack", remedy=ZIP_AGAIN
            )
        if not path or written.endswith(("/", "\\")) or any(map(is_litter, path.split("/"))):
            continue
        if member.flag_bits & ENCRYPTED or member.compress_type not in METHODS:
            raise ContentError(name, "is encrypted or compressed in an unusual way", path, ZIP_AGAIN)
        refuse_large(f"{name}/{path}", member.file_size)
        members[path] = member
    if len(members) > limits.PACK_FILES:
        raise _too_many_files(name)
    size = sum(member.file_size for member in members.values())
    if size > limits.PACK_BYTES:
        limit = limits.PACK_BYTES // limits.MEGABYTE
        raise ContentError(name, f"unpacks to {size // limits.MEGABYTE} MB; the limit is {limit} MB")
    return members


def _too_many_files(name: str) -> ContentError:
    return ContentError(name, f"holds too many files; the limit is {limits.PACK_FILES:,}")


def _written_names(name: str, members: list[zipfile.ZipInfo]) -> list[str]:
    """Many archivers write UTF-8 or the system's code page without saying so. One zip has one code page."""
    raw = list(map(_raw_name, members))
    encoding = "utf-8"
    if unknown := [each for each in raw if stated(each) is None]:
        encoding = guessed_encoding(b"\n".join(re.split(rb"[/.]", b"/".join(unknown))), name, NAME_PAGES)
        cause = f"has file names that are not UTF-8, and were read as {encoding}"
        warn(ContentWarning(name, cause, remedy="Zip it with a tool that saves names as UTF-8"), stacklevel=1)
    return [stated(each) or each.decode(encoding, "replace") for each in raw]


def _raw_name(member: zipfile.ZipInfo) -> bytes:
    # From Python 3.12, `filename` is the Unicode name that some archivers add beside the other.
    has_two = member.filename.replace("\\", "/") != member.orig_filename.replace("\\", "/")
    if has_two or member.flag_bits & UTF8_NAMES:
        return member.filename.encode()
    return member.orig_filename.encode("cp437")
