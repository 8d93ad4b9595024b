"""Saves as files in the user's data folder."""

import os
from pathlib import Path

from platformdirs import user_data_path

from game.campaign.store import StorageError

FOLDER_VARIABLE = "LANTERN_FERRY_DATA"


def data_folder(game_id: str) -> Path:
    return Path(os.environ.get(FOLDER_VARIABLE) or user_data_path(game_id, appauthor=False))


class FileStorage:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, key: str) -> str | None:
        """Bytes that are not UTF-8 survive a read and a write, so a damaged save can be set aside whole."""
        try:
            return self._file(key).read_bytes().decode(errors="surrogateescape")
        except FileNotFoundError:
            return None
        except OSError as error:
            raise StorageError(f"{self._file(key)}: {error.strerror}") from error

    def write(self, key: str, text: str) -> None:
        """Written beside its place and then moved in, so that a crash leaves the old file or the new."""
        draft = self._folder / f"{key}.{os.getpid()}.tmp"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.write(text.encode(errors="surrogateescape"))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._file(key))
        except OSError as error:
            raise StorageError(f"{self._file(key)}: {error.strerror}") from error

    def _file(self, key: str) -> Path:
        return self._folder / f"{key}.json"
