"""Tells legacy encodings apart by how much their reading of a file looks like written language."""

import re
from collections.abc import Callable

SAMPLE = 2000
CONVINCING = 0.6
WESTERN_MARKS = "\xa0–—‘’“”„…€£°«»¿¡·×©®™§½¼¾±²³´•"

_FOREIGN_RUN = re.compile(r"([A-Za-z]?)([^\0-\x7f]+)(?=([A-Za-z]?))")


def likeliest(data: bytes, western: str) -> str | None:
    """The most convincing reading, or None if none convinces. Earlier encodings win ties."""
    judges: dict[str, Callable[[str, bool], float]] = {
        western: _western,
        "cp932": _japanese,
        "gb18030": _chinese,
        "cp1251": _cyrillic,
        "mac_roman": _western,
    }
    best, best_score = None, CONVINCING
    for encoding, judge in judges.items():
        try:
            text = data.decode(encoding)
        except (ValueError, LookupError):
            continue
        score = _score(text, judge)
        if score > best_score:
            best, best_score = text, score
    return best


def _score(text: str, judge: Callable[[str, bool], float]) -> float:
    """The mean over the runs of non-ASCII characters, each judged knowing whether it is in a Latin word."""
    total, length = 0.0, 0
    for match in _FOREIGN_RUN.finditer(text):
        before, run, after = match[1], match[2][:SAMPLE], match[3]
        total += judge(run, bool(before or after)) * len(run)
        length += len(run)
        if length >= SAMPLE:
            break
    return total / length if length else 1.0


def _share(run: str, test: Callable[[str], bool]) -> float:
    return sum(map(test, run)) / len(run)


def _western(run: str, in_word: bool) -> float:
    if len(run) > (3 if in_word else 1):
        return 0.0
    return _share(run, lambda letter: "À" <= letter <= "ÿ" or letter in "œŒ" + WESTERN_MARKS) * 0.9


def _cyrillic(run: str, in_word: bool) -> float:
    if in_word or run[1:] not in (run[1:].lower(), run[1:].upper()):
        return 0.0
    return _share(run, lambda letter: "Ё" <= letter <= "ґ" or letter in WESTERN_MARKS + "№") * 0.8


def _japanese(run: str, in_word: bool) -> float:
    """Punctuation, kana and the common kanji; Chinese misread as Japanese is half-width kana."""
    return _common(run, "cp932", b"\x81\x40", b"\x98\x72", in_word)


def _chinese(run: str, in_word: bool) -> float:
    """Punctuation and the common characters of GB2312."""
    return _common(run, "gb2312", b"\xa1\xa1", b"\xd7\xf9", in_word)


def _common(run: str, encoding: str, first: bytes, last: bytes, in_word: bool) -> float:
    def is_common(character: str) -> bool:
        code = character.encode(encoding, "ignore")
        return len(code) == 2 and first <= code <= last

    # A lone ideograph inside a Latin word is more likely an accented letter and its neighbour.
    return _share(run, is_common) * (0.7 if in_word and len(run) == 1 else 1.0)
