"""Where text is kept between visits. Each host brings its own."""

from typing import Protocol


class StorageError(Exception):
    """Storage is denied, full or broken. The message is the cause."""


class Storage(Protocol):
    """Keys are lower-case letters, digits, dots and hyphens. Both calls may raise `StorageError`."""

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> None:
        """All of it or nothing."""


class MemoryStorage:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def read(self, key: str) -> str | None:
        return self.texts.get(key)

    def write(self, key: str, text: str) -> None:
        self.texts[key] = text
