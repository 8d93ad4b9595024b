"""The source of pygame-ce, from PyPI, and of the libraries under it, from Debian 12."""

from pathlib import Path
from tempfile import TemporaryDirectory

from game.tools.bundle.archives import fingerprint, read_tar, write_folder
from game.tools.bundle.cache import cached_bytes, cached_folder
from game.tools.bundle.debian import Archive
from game.tools.bundle.external import fetch, say
from game.tools.bundle.toolchain import Toolchain, pip_install

PYGAME_ARCHIVE = "pygame_ce-2.5.8.tar.gz"
PYGAME_SHA256 = "3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba"
PYPI_CLIENT = "pypi-simple==1.8.0"
ENTRY, PYGAME_ENTRY = "source-of-sdl", "source-of-pygame"
LIBRARIES = {
    "libsdl2": Archive(
        "libs/libsdl2/libsdl2_2.26.5+dfsg.orig.tar.gz",
        "b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3",
    ),
    "libsdl2-image": Archive(
        "libs/libsdl2-image/libsdl2-image_2.6.3+dfsg.orig.tar.gz",
        "6ab05c624f6c7a5d2701e36d6b16079be8c6445fca29f6f0a85eb8e746b4b3d6",
    ),
    "libsdl2-mixer": Archive(
        "libs/libsdl2-mixer/libsdl2-mixer_2.6.2+dfsg.orig.tar.xz",
        "648d9545a92a4839b5edecc775d54608516bc8963d609a8d2193df94518ca072",
    ),
    "libsdl2-ttf": Archive(
        "libs/libsdl2-ttf/libsdl2-ttf_2.20.1+dfsg.orig.tar.xz",
        "89a5712f569ef3444b3388561eaa3cfa2ddfe2551c3146efac774a88c2e2e8af",
    ),
    "freetype": Archive(
        "f/freetype/freetype_2.12.1+dfsg.orig.tar.xz",
        "7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1",
    ),
    "libwebp": Archive(
        "libw/libwebp/libwebp_1.2.4.orig.tar.gz",
        "7bf5a8a28cc69bcfa8cb214f2c3095703c6b73ac5fba4d5480c205331d9494df",
    ),
}

# `pip download --no-binary` would try to configure a native build, so take the file itself.
FETCH_SDIST = f"""
from pypi_simple import PyPISimple
with PyPISimple() as index:
    for file in index.get_project_page("pygame-ce").packages:
        if file.filename == "{PYGAME_ARCHIVE}":
            index.download_package(file, file.filename)
            break
    else:
        raise SystemExit("{PYGAME_ARCHIVE} is no longer on offer")
"""


def fetch_libraries(folder: Path) -> None:
    """Unpacks each into a folder of its name."""

    def fill(kept: Path) -> None:
        write_folder(kept, {name: archive.fetch() for name, archive in LIBRARIES.items()})

    pins = fingerprint({name: archive.sha256.encode() for name, archive in LIBRARIES.items()})
    kept = cached_folder(f"{ENTRY}-{pins}", fill)
    for name in LIBRARIES:
        write_folder(folder / name, read_tar((kept / name).read_bytes()))


def fetch_pygame(toolchain: Toolchain, folder: Path) -> None:
    def from_pypi() -> bytes:
        say(f"Fetching {PYGAME_ARCHIVE}")
        with TemporaryDirectory() as name:
            pip_install(toolchain.python, work := Path(name), [PYPI_CLIENT])
            toolchain.run(toolchain.python, "-c", FETCH_SDIST, cwd=work, name="pypi-simple")
            return (work / PYGAME_ARCHIVE).read_bytes()

    entry = f"{PYGAME_ENTRY}-{PYGAME_SHA256[:12]}"
    archive = cached_bytes(entry, lambda: fetch(PYGAME_ARCHIVE, PYGAME_SHA256, from_pypi))
    write_folder(folder / "pygame", read_tar(archive))
