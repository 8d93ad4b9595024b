"""Bytes to text. What is not Unicode and declares no charset is left to chardet, and its guess is told."""

import json
import re
from contextlib import suppress
from warnings import warn

from game.files.errors import ContentError, ContentWarning
from game.files.late import require_code

DETECTOR = "chardet"
SAVE_AS_UTF8 = "Save it as UTF-8"
EAST_ASIAN = ("cp932", "gb18030", "cp949", "big5")
CODE_PAGES = (*(f"cp{page}" for page in (874, *range(1250, 1258))), *EAST_ASIAN, "mac_roman")
"""What editors and spreadsheets save in when it is not Unicode."""

_PHRASE = re.compile(rb'[^\n\r\t,;<>"]+')


def decoded(data: bytes, file: str, declared: str = "", may_guess: bool = True) -> str:
    """A tool that will write the file again passes `may_guess=False`."""
    text = stated(data, declared)
    if text is None:
        encoding = guessed_encoding(data, file)
        if not may_guess:
            raise ContentError(file, f"is not UTF-8, and may be {encoding}", remedy=SAVE_AS_UTF8)
        warn(
            ContentWarning(file, f"is not UTF-8, and was read as {encoding}", "", SAVE_AS_UTF8), stacklevel=1
        )
        text = data.removeprefix(b"\xef\xbb\xbf").decode(encoding, "replace")
    if "\0" in text.rstrip("\0"):
        line = text.count("\n", 0, text.index("\0")) + 1
        raise ContentError(file, "is not text: it holds a NUL character", f"line {line}", SAVE_AS_UTF8)
    return text.lstrip("\ufeff").rstrip("\0\x1a")


def stated(data: bytes, declared: str = "") -> str | None:
    """The text, if it takes no guess. Unicode comes first: an editor leaves the old declaration standing."""
    for encoding in (json.detect_encoding(data), declared):
        with suppress(ValueError, LookupError):
            return data.decode(encoding)
    return None


def guessed_encoding(data: bytes, file: str, among: tuple[str, ...] = CODE_PAGES) -> str:
    require_code(DETECTOR)
    try:
        import chardet
    except ImportError:  # A page on pygbag's runtime, which has no code pages either.
        raise _not_text(file) from None
    # Tags, numbers and English keys would outvote the few words that tell.
    words = b" ".join(match[0] for match in _PHRASE.finditer(data) if not match[0].isascii())
    encoding = chardet.detect(words, include_encodings=among, no_match_encoding=None)["encoding"]
    if encoding is None:
        raise _not_text(file)
    return encoding


def _not_text(file: str) -> ContentError:
    return ContentError(file, "is not text in an encoding that can be recognised", remedy=SAVE_AS_UTF8)
