"""The one error that bad input raises."""

from collections.abc import Iterable
from unicodedata import normalize

QUOTE_LENGTH = 60


class ContentError(Exception):
    """A fault in a file: what is wrong, where in the file, and how to put it right."""

    def __init__(self, file: str, cause: str, place: str = "", remedy: str = "") -> None:
        super().__init__(file, cause, place, remedy)
        self.file, self.cause, self.place, self.remedy = file, cause, place, remedy
        self._others: list[ContentError] = []

    def with_others(self, others: Iterable["ContentError"]) -> "ContentError":
        """The game shows one fault, but `check` lists those that were found with it too."""
        self._others += others
        return self

    def each(self) -> list["ContentError"]:
        """This and those others, which it gives up."""
        others, self._others = self._others, []
        return [self, *others]

    def __str__(self) -> str:
        where = f"{self.file}, {self.place}" if self.place else self.file
        return f"{where}: {self.cause}" + (f". {self.remedy}" if self.remedy else "")


class MissingFileError(ContentError):
    """A file that is not there."""


class ContentWarning(ContentError, UserWarning):  # noqa: N818
    """Something that the game copes with. Every command prints those given to `warnings.warn`."""


def quoted(value: object) -> str:
    """A value from a file, short and printable enough for a message."""
    text = str(value)
    return repr(text if len(text) <= QUOTE_LENGTH else text[:QUOTE_LENGTH] + "...")


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """A remedy for a mistyped name: the nearest known one, or else a few to choose from."""
    from difflib import get_close_matches

    names = sorted(known)
    if any(name != wrong and normalize("NFC", name) == normalize("NFC", wrong) for name in names):
        return "A name that looks the same stores its accents in another way. Type both again"
    if close := get_close_matches(wrong[:QUOTE_LENGTH], names, 1):
        return f"Did you mean {quoted(close[0])}?"
    return "Use one of: " + ", ".join(names[:12]) + (", ..." if len(names) > 12 else "") if names else ""
