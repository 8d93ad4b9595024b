"""Bytes to text, for files that do not say how they are encoded or say it wrongly."""

import re

from game.content.errors import ContentError

MARKS = (
    (b"\xff\xfe\x00\x00", "utf-32-le"),
    (b"\x00\x00\xfe\xff", "utf-32-be"),
    (b"\xff\xfe", "utf-16-le"),
    (b"\xfe\xff", "utf-16-be"),
)
SAVE_AS_UTF8 = "Save it as UTF-8"


def decoded(data: bytes, file: str, declared: str = "") -> str:
    """Trusts, in order: a byte-order mark, valid UTF-8, the declared encoding, the likeliest code page."""
    if wide := _wide_encoding(data):
        text = _attempt(data, wide)
    else:
        data = data.removeprefix(b"\xef\xbb\xbf")
        text = _attempt(data, "utf-8")
        if text is None and declared:
            text = _attempt(data, declared)
        if text is None:
            text = guessed(data)
    if text is None or "\0" in text.rstrip("\0"):
        raise ContentError(file, "is not text in an encoding that can be recognised", remedy=SAVE_AS_UTF8)
    return text.lstrip("\ufeff").rstrip("\0\x1a")


def guessed(data: bytes, western: str = "cp1252") -> str | None:
    from game.content.code_pages import likeliest

    return _attempt(data, "utf-8") or likeliest(data, western)


def _wide_encoding(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    if re.match(rb"([^\0]\0){2}", data):
        return "utf-16-le"
    return "utf-16-be" if re.match(rb"(\0[^\0]){2}", data) else ""


def _attempt(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except (ValueError, LookupError):
        return None
