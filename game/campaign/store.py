"""Where text is kept between visits, and one game's corner of it"""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, Protocol, TypeVar

from game.core.codec import decode, encode

Document = TypeVar("Document")
Trouble = Literal["corrupt", "newer", "unavailable", "conflict"]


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


class SaveError(Exception):
    def __init__(self, trouble: Trouble, cause: str = "") -> None:
        super().__init__(cause or trouble)
        self.trouble, self.cause = trouble, cause


class Store:
    """All but `peek` may raise `SaveError`."""

    def __init__(self, storage: Storage, prefix: str) -> None:
        self._storage, self._prefix = storage, prefix
        self.make_room: Callable[[], bool] = lambda: False
        """Frees what can be spared when a write does not fit, and says whether there was any."""

    def read(self, name: str) -> str | None:
        try:
            return self._storage.read(f"{self._prefix}.{name}")
        except StorageError as error:
            raise SaveError("unavailable", str(error)) from None

    def write(self, name: str, text: str) -> None:
        try:
            self._storage.write(f"{self._prefix}.{name}", text)
        except StorageError as error:
            if not self.make_room():
                raise SaveError("unavailable", str(error)) from None
            self.write(name, text)

    def write_if_room(self, name: str, text: str) -> bool:
        with suppress(StorageError):
            self._storage.write(f"{self._prefix}.{name}", text)
            return True
        return False

    def load(self, name: str, kind: type[Document], version: int = 1) -> Document:
        """A dataclass whose fields all have defaults, which stand in for one that cannot be read."""
        return _parsed(self.read(name), kind, version) or kind()

    def peek(self, name: str, kind: type[Document], version: int = 1) -> Document:
        try:
            return self.load(name, kind, version)
        except SaveError:
            return kind()

    def save(self, name: str, document: object, version: int = 1) -> None:
        """What is damaged, or from a newer game, is set aside first."""
        if (text := self.read(name)) and _parsed(text, type(document), version) is None:
            self.write(f"{name}.unread", text)
        self.write(name, json.dumps({"version": version, **encode(document)}))


def _parsed(text: str | None, kind: type[Document], version: int) -> Document | None:
    try:
        data = json.loads(text or "")
        return decode(kind, data, "") if data["version"] == version else None
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
