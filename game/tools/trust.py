"""Opens a game for a command. Its Python runs only if this user made the folder, or has agreed to it."""

import sys
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from game.campaign.store import StorageError
from game.content.code import load_package
from game.content.packs import Pack, open_pack, own_pack
from game.files.mounts import Folder
from game.formats.manifest import read_manifest
from game.host.desktop.storage import FileStorage, data_folder
from game.paths import bundled
from game.tools.errors import ToolError
from game.tools.memo import DiskMemo


def open_game(path: str | Path | None, trust: bool = False) -> Pack:
    """With no path, our own. `trust` runs its code this once without asking."""
    pack = open_pack(path) if path else own_pack()
    if path and pack.code:
        pack = _with_its_code(pack, path, trust)
    pack.vfs.memo = DiskMemo(pack.vfs, Path(path or bundled("assets")))
    return replace(pack, reread=lambda: open_game(path, trust))


def _with_its_code(pack: Pack, path: str | Path, trust: bool) -> Pack:
    package = pack.code
    mount = pack.vfs.mounts[0]
    if not isinstance(mount, Folder):
        raise ToolError(f"{path}: has Python of its own, which is run only from a folder. Unzip it")
    if not (trust or _is_trusted(Path(path))):
        _ask(Path(path), mount.root / package)
    load_package(package, mount.root)
    return pack.with_code(package)


def remember(folder: Path) -> None:
    with suppress(StorageError):  # The question is then asked again.
        _storage().write(*_entry(folder))


def _is_trusted(folder: Path) -> bool:
    key, identity = _entry(folder)
    with suppress(StorageError):
        return _storage().read(key) == identity
    return False


def _ask(folder: Path, package: Path) -> None:
    told = (
        f"{folder}: has Python of its own in {package}, which can do anything that you can on this computer"
    )
    if not (sys.stdin and sys.stdin.isatty()):
        raise ToolError(f"{told}. To run it, answer once in a terminal, or give --trust")
    with suppress(EOFError):
        if input(f"{told}.\nRun it, now and from now on? [y/N] ").strip().lower() in ("y", "yes"):
            remember(folder)
            return
    raise ToolError(f"{folder}: nothing was run")


def _entry(folder: Path) -> tuple[str, str]:
    """Another folder that is later put in the same place is another game, with another id."""
    folder = folder.resolve()
    game_id = read_manifest(open_pack(folder).vfs).id
    return f"trusted-{sha256(bytes(folder)).hexdigest()[:16]}", f"{folder.stat().st_ino} {game_id}"


def _storage() -> FileStorage:
    return FileStorage(data_folder("lantern-ferry"))
