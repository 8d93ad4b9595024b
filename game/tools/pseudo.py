"""A made-up language, 40% longer than English and accented, which shows what is cramped or untranslated."""

import re

from game.content.translation import Translation

TAG = "qps"
LONGER = 0.4

_ACCENTED = str.maketrans("aeiouyAEIOUY", "áéïóúýÁÉÏÓÚÝ")
_WORD_OR_FIELD = re.compile(r"\{[\w.]+\}|[A-Za-z]+")


class Pseudo(Translation):
    def __init__(self) -> None:
        super().__init__(TAG)

    def of(self, key: str, english: str) -> str:
        return lengthened(english)

    def counted(self, key: str, one: str, many: str, count: int) -> str:
        return lengthened(one if count == 1 else many)


def lengthened(english: str) -> str:
    owed = 0.5

    def stretch(match: re.Match[str]) -> str:
        nonlocal owed
        if match[0].startswith("{"):
            return match[0]
        added, owed = divmod(owed + LONGER * (len(match[0]) + (match.start() > 0)), 1)
        return match[0].translate(_ACCENTED) + "é" * int(added)

    return _WORD_OR_FIELD.sub(stretch, english)
