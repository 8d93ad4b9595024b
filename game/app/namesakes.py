"""Keeps apart the saves of packs that have one name and no `id`.

Two are one pack, edited or downloaded again, if they are the same folder or share half their maps. The first
keeps the id that its name gives, and each other has a number added to it.
"""

import json
import zlib
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from game.campaign.saves import Save, Saves, write_save
from game.campaign.store import SaveError, Storage, StorageError, Store
from game.content.packs import Pack
from game.core.codec import decode, encode
from game.files.errors import ContentError
from game.files.mounts import TOP_FOLDERS, Folder, folded
from game.files.vfs import Vfs
from game.formats.manifest import declared
from game.maps.map_files import map_file, map_files


@dataclass(frozen=True)
class _Namesake:
    id: str
    maps: tuple[int, ...]
    files: tuple[int, ...]
    """Both hold checksums of names."""
    contents: int = 0
    folders: tuple[str, ...] = ()
    """Where it has been opened as a folder. Only then are its `contents` known."""

    def likeness(self, other: "_Namesake") -> float:
        if set(self.folders) & set(other.folders):
            return 2
        if (
            other.folders
            and other.contents != self.contents
            and any(map(Path.is_dir, map(Path, self.folders)))
        ):
            return 0  # They lie side by side.
        mine, theirs = (self.maps, other.maps) if self.maps and other.maps else (self.files, other.files)
        return len(set(mine) & set(theirs)) / min(len(mine), len(theirs)) if mine and theirs else 1


@dataclass(frozen=True)
class _Register:
    packs: tuple[_Namesake, ...] = ()
    unclaimed: tuple[int, ...] = ()
    """Checksums of the saves from before there was a register, which may be any namesake's."""


def told_apart(pack: Pack, storage: Storage) -> Pack:
    """The pack, with an id that no other has in this storage."""
    if not (pack.id and pack.keeps_progress) or declared(Vfs(pack.vfs.mounts[0]))[0]:
        return pack
    key, seen, shared = (
        f"pack-{pack.id}.namesakes",
        _described(pack),
        Saves(Store(storage, f"pack-{pack.id}")),
    )
    saves = {slot.number: slot.save for slot in shared.slots() if slot.save}
    register = _Register(unclaimed=tuple(map(_checksum, saves.values())))
    with suppress(StorageError, ValueError, RecursionError):
        register = decode(_Register, json.loads(storage.read(key) or ""), key)
    known = max(register.packs, key=lambda each: each.likeness(seen), default=None)
    if known and known.likeness(seen) >= 0.5:
        seen = replace(seen, id=known.id, folders=tuple(sorted({*known.folders, *seen.folders})))
    else:
        fitting = {number: save for number, save in saves.items() if _fits(save, pack)}
        if (saves and not fitting) or any(each.id == pack.id for each in register.packs):
            seen = replace(seen, id=f"{pack.id}-{len(register.packs) + 2}")
            its = Saves(Store(storage, f"pack-{seen.id}"))
            for number, save in fitting.items():
                with suppress(SaveError):  # The slot is in use, or the storage is full.
                    if _checksum(save) in register.unclaimed:
                        its.write(number, save.progress, save.date, save.checkpoint)
    if seen not in register.packs:
        others = (each for each in register.packs if each.id != seen.id)
        with suppress(StorageError):
            storage.write(key, json.dumps(encode(replace(register, packs=(seen, *others)))))
    return replace(pack, id=seen.id)


def _described(pack: Pack) -> _Namesake:
    mount = pack.vfs.mounts[0]
    maps = map_files(Vfs(mount))
    files = sorted(name for top in TOP_FOLDERS for name in mount.names(top))
    seen = _Namesake(pack.id, tuple(map(_name_sum, maps)), tuple(map(_name_sum, files)))
    if not isinstance(mount, Folder):
        return seen
    contents = 0
    for name in (*maps, *Vfs(mount).list("data")):
        with suppress(ContentError):
            contents = zlib.crc32(mount.read(name), contents)
    return replace(seen, contents=contents, folders=(str(mount.root),))


def _fits(save: Save, pack: Pack) -> bool:
    name = save.progress.place.map
    return pack.vfs.exists(name) or pack.vfs.exists(map_file(pack.vfs, f"maps/{name}.tmx"))


def _name_sum(name: str) -> int:
    return zlib.crc32(folded(name).encode(errors="replace"))


def _checksum(save: Save) -> int:
    return zlib.crc32(write_save(save).encode())
