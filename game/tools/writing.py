"""How every command writes a maker's files: whole or not at all, and over nothing but its like."""

import os
import secrets
import shutil
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from game.tools.errors import ToolError

Contents = bytes | Iterable[bytes]
PATIENCE = (0.05, 0.2, 0.5)
"""Seconds to wait for a file that is open elsewhere, which Windows will not replace."""


class FileKind(NamedTuple):
    """What a command may replace."""

    name: str
    matches: Callable[[Path], bool]


def left_alone(path: Path, cause: str, remedy: str = "Name another file") -> ToolError:
    return ToolError(f"{path} is left alone: {cause}. {remedy}")


def require_replaceable(path: Path, kind: FileKind, being_read: Iterable[Path] = ()) -> None:
    """Ask before any long work. An empty file, as `mktemp` makes, is of every kind."""
    if path.is_dir():
        raise left_alone(path, "it is a folder", "Name a file")
    if not path.is_file():
        return
    if any(other.exists() and path.samefile(other) for other in being_read):
        raise left_alone(path, "it belongs to the game that is being read")
    if path.stat().st_size and not kind.matches(path):
        raise left_alone(path, f"it is not {kind.name}")


def write(path: Path, contents: Contents, kind: FileKind) -> None:
    require_replaceable(path, kind)
    write_all({path: contents})


def write_all(files: Mapping[Path, Contents]) -> None:
    """Drafts every file, and then moves them into place in order. The caller has seen what they replace.

    A full disk or Ctrl-C leaves the old files whole, and no new file or folder.
    """
    with ExitStack() as tidy, ExitStack() as undo:
        desks: dict[Path, Path] = {}
        drafts: dict[Path, Path] = {}
        for path, contents in files.items():
            try:
                if path.is_char_device() or path.is_fifo():
                    _pour(path, contents)
                elif not _holds(path, contents):
                    target = path.resolve()  # A link stays a link.
                    near = next(folder for folder in target.parents if folder.exists())
                    if near not in desks:
                        desks[near] = near / f".lantern-ferry-{secrets.token_hex(4)}"
                        tidy.callback(shutil.rmtree, desks[near], ignore_errors=True)
                        desks[near].mkdir()
                    drafts[target] = _draft(desks[near] / str(len(drafts)), contents, target)
            except OSError as error:
                raise ToolError(f"{path}: was not written ({error.strerror or error})") from error
        for target, draft in drafts.items():
            for new in reversed([path for path in (target, *target.parents) if not path.exists()]):
                undo.callback(_remove, new)
            target.parent.mkdir(parents=True, exist_ok=True)
            _move(draft, target)
        undo.pop_all()


def _holds(path: Path, contents: Contents) -> bool:
    return isinstance(contents, bytes) and path.is_file() and path.read_bytes() == contents


def _draft(draft: Path, contents: Contents, target: Path) -> Path:
    replaces = target.exists()
    if replaces and (target.is_dir() or not os.access(target, os.W_OK)):
        raise left_alone(target, "it is a folder" if target.is_dir() else "it is read-only")
    _pour(draft, contents, sync=replaces)
    if replaces:
        shutil.copymode(target, draft)
    return draft


def _pour(path: Path, contents: Contents, sync: bool = False) -> None:
    with path.open("wb") as file:
        file.writelines([contents] if isinstance(contents, bytes) else contents)
        if sync:
            file.flush()
            os.fsync(file.fileno())


def _move(draft: Path, target: Path) -> None:
    for seconds in PATIENCE:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(seconds)
    draft.replace(target)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.rmdir() if path.is_dir() else path.unlink()
