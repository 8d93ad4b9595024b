"""Keeps earlier editions whole. Run it after changing a map, a tileset or any data.

Each file that no longer matches an edition's inventory is copied from git into that edition's overlay.
`--freeze N` takes the inventory of edition N, from committed files, before work on the next one begins.
"""

import argparse
import json
import subprocess
from collections.abc import Iterator
from hashlib import sha1
from pathlib import Path

from game.files.editions import FOLDER, INVENTORY, is_versioned

ASSETS = Path(__file__).resolve().parents[1] / "assets"


def blob_id(path: Path) -> str:
    """What git calls the file's contents."""
    data = path.read_bytes() if path.is_file() else b""
    return sha1(b"blob %d\0" % len(data) + data).hexdigest()


def freeze(number: int) -> None:
    files = {
        path.relative_to(ASSETS).as_posix(): path for path in sorted(ASSETS.rglob("*")) if path.is_file()
    }
    inventory = {name: blob_id(path) for name, path in files.items() if is_versioned(name)}
    overlay = ASSETS / FOLDER / str(number)
    overlay.mkdir(parents=True, exist_ok=True)
    (overlay / INVENTORY).write_text(json.dumps(inventory, indent=0) + "\n", encoding="utf-8")


def unkept() -> Iterator[tuple[Path, str]]:
    """Each copy that an overlay lacks or has wrong, with the contents that it should have."""
    for inventory in sorted((ASSETS / FOLDER).glob(f"*/{INVENTORY}")):
        for name, wanted in json.loads(inventory.read_bytes()).items():
            copy = inventory.parent / name
            if blob_id(copy if copy.exists() else ASSETS / name) != wanted:
                yield copy, wanted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--freeze", type=int, metavar="N")
    if number := parser.parse_args().freeze:
        freeze(number)
    for copy, wanted in unkept():
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(subprocess.check_output(["git", "cat-file", "blob", wanted], cwd=ASSETS))
        print(f"kept {copy.relative_to(ASSETS)}")


if __name__ == "__main__":
    main()
