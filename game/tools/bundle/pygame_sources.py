"""The source of pygame-ce, from PyPI, and of the libraries under it, from Debian 12."""

import os
from pathlib import Path

from game.tools.bundle.archives import read_tar, write_folder
from game.tools.bundle.external import run, say, verified
from game.tools.bundle.toolchain import Toolchain

DEBIAN_KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
DEBIAN_SOURCE = f"deb-src [signed-by={DEBIAN_KEYRING}] http://deb.debian.org/debian bookworm main\n"
PYGAME_ARCHIVE = "pygame_ce-2.5.8.tar.gz"
DEBIAN_ARCHIVES = {
    "libsdl2_2.26.5+dfsg.orig.tar.gz": "b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3",
    "libsdl2-image_2.6.3+dfsg.orig.tar.gz": (
        "6ab05c624f6c7a5d2701e36d6b16079be8c6445fca29f6f0a85eb8e746b4b3d6"
    ),
    "libsdl2-mixer_2.6.2+dfsg.orig.tar.xz": (
        "648d9545a92a4839b5edecc775d54608516bc8963d609a8d2193df94518ca072"
    ),
    "libsdl2-ttf_2.20.1+dfsg.orig.tar.xz": "89a5712f569ef3444b3388561eaa3cfa2ddfe2551c3146efac774a88c2e2e8af",
    "freetype_2.12.1+dfsg.orig.tar.xz": "7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1",
}
ARCHIVES = {
    PYGAME_ARCHIVE: "3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba",
    **DEBIAN_ARCHIVES,
}

# `pip download --no-binary` would try to configure a native build, so take the file itself.
FETCH_SDIST = f"""
from pypi_simple import PyPISimple
with PyPISimple() as index:
    for file in index.get_project_page("pygame-ce").packages:
        if file.filename == "{PYGAME_ARCHIVE}":
            index.download_package(file, file.filename)
"""


def fetch_sources(toolchain: Toolchain, folder: Path) -> None:
    """Unpacks each into a folder named for its package: `pygame`, `libsdl2`, `freetype` and so on."""
    say("Fetching the source of pygame-ce, SDL and FreeType")
    toolchain.run("python", "-c", FETCH_SDIST, cwd=folder)
    _fetch_from_debian(folder)
    for name, expected in ARCHIVES.items():
        archive = verified(name, (folder / name).read_bytes(), expected)
        write_folder(folder / _package(name), read_tar(archive))


def _package(archive_name: str) -> str:
    return archive_name.partition("_")[0]


def _fetch_from_debian(folder: Path) -> None:
    """Through a private apt state, which needs no root and leaves the system's alone."""
    state = folder / "apt"
    (state / "lists/partial").mkdir(parents=True)
    (state / "debian.list").write_text(DEBIAN_SOURCE)
    places = {
        "Etc::SourceList": os.devnull,
        "Etc::SourceParts": state,
        "State::Lists": state / "lists",
        "Cache": state,
    }
    options = ["-qq", *(f"-oDir::{key}={value}" for key, value in places.items())]
    run("apt-get", "update", *options)
    run("apt-get", "source", "--download-only", *options, *map(_package, DEBIAN_ARCHIVES), cwd=folder)
