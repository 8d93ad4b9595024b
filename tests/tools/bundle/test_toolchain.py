"""Installing the toolchain with py-rattler, from a channel on disk, and finding its parts on each system."""

import json
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path, PureWindowsPath

import pytest

from game.tools.bundle import conda, toolchain
from game.tools.bundle.cache import has_entry
from game.tools.errors import ToolError

INDEX = (
    "import asyncio, os, sys, rattler.index as index; asyncio.run(index.index_fs(sys.argv[1])); os._exit(0)"
)


@pytest.fixture
def channel(tmp_path, monkeypatch):
    """It has one package, `lamp`, and there is no other program on PATH."""
    about = {"name": "lamp", "version": "1", "build": "0", "build_number": 0, "subdir": "noarch"}
    paths = {"paths": [{"_path": "share/wick", "path_type": "hardlink"}], "paths_version": 1}
    files = {"info/index.json": json.dumps(about), "info/paths.json": json.dumps(paths), "share/wick": "lit"}
    (tmp_path / "channel/noarch").mkdir(parents=True)
    with tarfile.open(tmp_path / "channel/noarch/lamp-1-0.tar.bz2", "w:bz2") as archive:
        for name, text in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(text)
            archive.addfile(entry, BytesIO(text.encode()))
    subprocess.run([sys.executable, "-c", INDEX, tmp_path / "channel"], check=True)
    monkeypatch.setenv(conda.CHANNEL_SETTING, (tmp_path / "channel").as_uri())
    monkeypatch.setenv("LANTERN_FERRY_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")


def test_packages_are_installed_with_no_other_program_and_no_downloads_are_left(channel, tmp_path):
    subprocess.run([sys.executable, "-P", conda.__file__, tmp_path / "tools/env", "lamp"], check=True)
    assert (tmp_path / "tools/env/share/wick").read_text() == "lit"
    assert [path.name for path in (tmp_path / "tools").iterdir()] == ["env"]


def test_a_channel_without_emscripten_is_explained(channel):
    with pytest.raises(ToolError, match=rf"(?s)could not be installed.*emscripten.*{conda.CHANNEL_SETTING}"):
        toolchain.installed_toolchain()


def test_an_install_that_succeeds_but_cannot_compile_is_not_kept(channel, monkeypatch):
    monkeypatch.setattr(toolchain, "CONDA_PACKAGES", ["lamp"])
    with pytest.raises(ToolError, match="could not be run"):
        toolchain.installed_toolchain()
    assert not has_entry(toolchain.ENTRY)


def test_on_windows_the_parts_are_where_the_recipes_of_conda_forge_put_them():
    tools = toolchain.Toolchain(PureWindowsPath("C:/env"), windows=True)
    assert str(tools.emscripten) == r"C:\env\Library\lib\emscripten-4.0.9"
    assert (str(tools.python), str(tools.include)) == (r"C:\env\python.exe", r"C:\env\include")
    assert tools.environment()["EM_NODE_JS"] == r"C:\env\node.exe"
    assert tools.environment()["EM_LLVM_ROOT"] == r"C:\env\Library\bin"


def test_the_users_own_emscripten_and_python_are_kept_out(monkeypatch):
    for name in ("EM_CONFIG", "EMCC_CFLAGS", "PYTHONHOME", "HTTPS_PROXY"):
        monkeypatch.setenv(name, "theirs")
    environment = toolchain.Toolchain(Path("env")).environment()
    assert [name for name, value in environment.items() if value == "theirs"] == ["HTTPS_PROXY"]


def test_the_headers_describe_pyodide_and_not_this_machine():
    settings = b"{'CC': 'emcc', 'DIRMODE': 755, 'HAVE_FORK': 0, 'SIZEOF_LONG': 4, 'SIZEOF_LONG_DOUBLE': 16}"
    defined = toolchain.pyconfig(settings).decode().splitlines()[2:]
    assert defined == ["#define SIZEOF_LONG 4", "#define SIZEOF_LONG_DOUBLE 16"]
