"""Other ways to the same bundle: again, from Pyodide's own pygame, and from an installed copy."""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import venv
from hashlib import sha256
from io import BytesIO

import pytest

import open_site
import release
from game.tools.bundle import build, interpreter, vorbis
from game.tools.bundle.archives import read_folder, write_folder
from game.tools.bundle.pygame_compile import compiled_pygame
from game.tools.cache import cache_root
from game.tools.errors import ToolError
from game.tools.serve import serving

QUIT_AFTER_SOME_FRAMES = """
import pygame
flip, frames = pygame.display.flip, []
def counted():
    flip()
    frames.append(1)
    if len(frames) == 10:
        pygame.event.post(pygame.event.Event(pygame.QUIT))
pygame.display.flip = counted
"""


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stderr


def tarball(files):
    buffer = BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(data)
            archive.addfile(entry, BytesIO(data))
    return buffer.getvalue()


def test_a_downloaded_pygame_is_verified_and_plays(bundle, new_tab, tmp_path, monkeypatch):
    """The compiled build stands in for Pyodide's wheel, which only its CDN has."""
    pyodide, wheel = interpreter.pyodide_files(), compiled_pygame()
    lock = interpreter.lock_file(pyodide)
    entry = lock["packages"]["pygame-ce"]
    entry["sha256"] = sha256(wheel).hexdigest()
    package = tarball({**pyodide, "pyodide-lock.json": json.dumps(lock).encode()})
    monkeypatch.setattr(interpreter, "PACKAGE_SHA256", sha256(package).hexdigest())
    shutil.copytree(cache_root() / vorbis.ENTRY, tmp_path / "cache" / vorbis.ENTRY)
    monkeypatch.setenv("LANTERN_FERRY_CACHE", str(tmp_path / "cache"))
    with serving(tmp_path) as url:
        monkeypatch.setenv("LANTERN_FERRY_MIRROR", url)
        write_folder(
            tmp_path, {f"pyodide-{interpreter.VERSION}.tgz": package, entry["file_name"]: wheel + b"!"}
        )
        with pytest.raises(ToolError, match=r"\.whl: its SHA-256"):
            build(tmp_path / "web", pygame="download")
        write_folder(tmp_path, {entry["file_name"]: wheel})
        build(tmp_path / "web", pygame="download")
        tab = new_tab(url=f"{url}web/").open("scene=jump&seed=7")
        tab.press(200, 400, tab.state()["hold_ms"])
        tab.until(lambda state: state["score"] > 0)
        assert tab.problems == []


def test_the_workflows_look_at_a_site_tells_a_title_from_none(browser, bundle, tmp_path, monkeypatch):
    assert open_site.failure_to_open(browser, bundle) == ""
    monkeypatch.setattr(open_site, "PATIENCE_SECONDS", 0.2)
    write_folder(tmp_path, {"index.html": b"<script>throw Error('no runtime')</script>"})
    assert "no runtime" in open_site.failure_to_open(browser, tmp_path)


def hashes(site):
    """Of its files and its zip. Given the bytes, pytest would spend many minutes on their differences."""
    files = {**read_folder(site), "the zip": site.with_suffix(".zip").read_bytes()}
    return {name: sha256(data).hexdigest() for name, data in files.items()}


@pytest.mark.parametrize(
    "source", ["wheel", *(pytest.param(name, marks=pytest.mark.soak) for name in ("git", "release"))]
)
def test_an_installed_copy_plays_and_builds_the_same_bytes(source, bundle, pytestconfig, tmp_path):
    root = pytestconfig.rootpath
    if source == "wheel":
        run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, root)
        requirement = next(tmp_path.glob("*.whl"))
    elif source == "release":
        release.write_wheel(tmp_path)
        requirement = next(tmp_path.glob("*.whl"))
    elif (root / ".git").exists():
        requirement = f"git+{root.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    venv.create(tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "pip", "--python", scripts / "python", "install", "--no-compile", requirement)

    elsewhere = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": "", "XDG_DATA_HOME": str(tmp_path)}}
    if source == "release":
        # An empty cache, no programs, and an empty folder in place of everywhere that it could download from.
        (nothing := tmp_path / "nothing").mkdir()
        places = {"CACHE": str(tmp_path / "cache"), "MIRROR": str(nothing), "CHANNEL": nothing.as_uri()}
        elsewhere["env"] |= {"PATH": str(nothing), **{f"LANTERN_FERRY_{k}": v for k, v in places.items()}}
        run(scripts / "lantern-ferry", "new", "own", **elsewhere)
        said = run(scripts / "lantern-ferry", "build", "--pack", "own", "--out", "own-site", **elsewhere)
        assert "as source" not in said
    run(scripts / "lantern-ferry", "build", **elsewhere)
    uncommitted = source == "git" and subprocess.check_output(["git", "status", "--porcelain"], cwd=root)
    if not uncommitted:
        assert hashes(tmp_path / "build/web") == hashes(bundle)

    write_folder(tmp_path / "hook", {"sitecustomize.py": QUIT_AFTER_SOME_FRAMES.encode()})
    elsewhere["env"]["PYTHONPATH"] = str(tmp_path / "hook")
    run(scripts / "lantern-ferry", "play", "--scene", "jump", "--record", "played.json", **elsewhere)
    assert json.loads((tmp_path / "played.json").read_text())["ticks"] > 0
