"""Files that the desktop's libraries load, and that a page would refuse or show differently."""

import re
from collections.abc import Iterator

from game.files.errors import ContentError, ContentWarning
from game.formats.image_size import SAVE_AS_PNG

AS_VORBIS = "Export it as Ogg Vorbis"
VORBIS_HEADERS = (b"\x01vorbis", b"\x03vorbis", b"\x05vorbis")
OUTLINE_FONT = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf")
JPEG_FRAME = re.compile(rb"\xff[\xc0-\xc3\xc5-\xc7\xc9-\xcb\xcd-\xcf]")
PLAIN_JPEG_FRAME = re.compile(rb"\xff[\xc0-\xc2]..\x08....[\x01\x03]", re.DOTALL)
"""Baseline or progressive, eight bits deep, and grey or of three colours."""


def image_faults(data: bytes, path: str) -> Iterator[ContentError]:
    if data[8:12] == b"WEBP":
        cause = "is WebP, which a page built with `--pygame download` or for pygbag's runtime cannot load"
        yield ContentWarning(path, cause, remedy=SAVE_AS_PNG)
    elif data.startswith(b"\xff\xd8") and not PLAIN_JPEG_FRAME.match(data, _jpeg_frame(data)):
        yield ContentError(path, "is a CMYK, 12-bit or arithmetic-coded JPEG", remedy=SAVE_AS_PNG)


def sound_faults(data: bytes, path: str) -> Iterator[ContentError]:
    if not data.startswith(b"OggS"):
        yield ContentError(path, "is not an Ogg file", remedy=AS_VORBIS)
    elif not data.startswith(VORBIS_HEADERS[0], 28):
        yield ContentError(path, "is an Ogg file that holds Opus, FLAC or video", remedy=AS_VORBIS)
    elif not all(header in data for header in VORBIS_HEADERS):
        yield ContentError(path, "is a sound that has been cut short", remedy=AS_VORBIS)


def font_faults(data: bytes, path: str) -> Iterator[ContentError]:
    if not data.startswith(OUTLINE_FONT):
        cause = "is named as a TrueType or OpenType font, but is of another kind, such as WOFF"
        yield ContentError(path, cause, remedy="Convert it to TrueType")


def _jpeg_frame(data: bytes) -> int:
    at = 2
    while at < len(data) and not JPEG_FRAME.match(data, at):
        at += 1 if data[at + 1 : at + 2] == b"\xff" else 2 + int.from_bytes(data[at + 2 : at + 4], "big")
    return at
