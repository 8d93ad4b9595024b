"""Our builder and the real `pygbag .` in one checkout. Both write to build/web."""

import os
import subprocess
import sys

import pytest

from game.files.mounts import Folder
from game.tools.bundle.archives import read_folder, write_folder
from game.tools.bundle.site import built_from, publish, refuse_to_overwrite

# Each answers pygbag's probe, and writes where pygbag tells it to.
OPTIMISERS = {
    "pngquant": b'#!/bin/sh\necho pngfile\n[ $# = 0 ] || echo lossy > "${6%.png}$3"',
    "ffmpeg": b'#!/bin/sh\necho version\n[ $# = 1 ] || echo lossy > "$7"',
}
ASSETS = {"images/a.png": b"exact", "sounds/b.ogg": b"exact"}


@pytest.fixture
def checkout(tmp_path):
    write_folder(tmp_path, {"page": b"pygbag's page", "icon": b"", "checkout/main.py": b""})
    write_folder(tmp_path / "checkout/assets", ASSETS)
    return tmp_path / "checkout"


def pygbag(checkout, *flags):
    command = [sys.executable, "-m", "pygbag", "--build", "--template", "../page", "--icon", "../icon"]
    subprocess.run([*command, *flags, "."], cwd=checkout, check=True, capture_output=True)


def test_a_bundle_whose_page_pygbag_replaced_is_stale_and_may_be_built_again(checkout):
    publish({"index.html": b"ours"}, "sources", checkout / "build/web")
    pygbag(checkout, "--no_opt")
    assert built_from(checkout / "build/web") == ""
    refuse_to_overwrite(checkout / "build/web")


def test_what_pygbag_built_first_may_be_replaced(checkout):
    pygbag(checkout, "--no_opt")
    refuse_to_overwrite(checkout / "build/web")
    publish({"index.html": b"ours"}, "sources", checkout / "build/web")
    assert built_from(checkout / "build/web") == "sources"


@pytest.mark.skipif(sys.platform != "linux", reason="pygbag optimises only on Linux")
def test_the_lossy_copies_that_pygbag_leaves_are_no_part_of_the_game(checkout, tmp_path, monkeypatch):
    write_folder(tmp_path / "bin", OPTIMISERS)
    for name in OPTIMISERS:
        (tmp_path / "bin" / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    pygbag(checkout, "--no_opt")
    assert read_folder(checkout / "assets") == ASSETS
    pygbag(checkout)
    assert len(read_folder(checkout / "assets")) == 2 * len(ASSETS)
    assert sorted(Folder(checkout / "assets").names()) == sorted(ASSETS)
