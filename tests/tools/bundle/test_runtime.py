"""Where the runtime comes from on each kind of machine, and the notices that go with it."""

import os
import re
import shutil
import ssl
import subprocess
import tarfile
import threading
from functools import partial
from hashlib import sha256
from http.server import HTTPServer, SimpleHTTPRequestHandler
from io import BytesIO
from types import SimpleNamespace

import pytest
import truststore

from game.tools.bundle import conda, debian, interpreter, licences, pygame_sources, runtime
from game.tools.bundle.archives import write_folder, zipped
from game.tools.bundle.external import fetch
from game.tools.errors import ToolError
from game.tools.serve import serving

WHEEL = {"pygame/__init__.py": b"downloaded"}
ARCHIVE = SimpleNamespace(files={"assets/pytmx/LICENSE": b"GNU LESSER GENERAL PUBLIC LICENSE"})


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """An empty cache, and a folder that is served in place of every archive."""
    (folder := tmp_path / "mirror").mkdir()
    monkeypatch.setenv("LANTERN_FERRY_CACHE", str(tmp_path / "cache"))
    with serving(folder) as url:
        monkeypatch.setenv("LANTERN_FERRY_MIRROR", url.rstrip("/"))
        yield folder


@pytest.fixture
def only_pyodide(mirror, tmp_path, monkeypatch):
    """A machine with no programs, and a channel with no packages."""
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv(conda.CHANNEL_SETTING, mirror.as_uri())
    monkeypatch.setattr(runtime, "pyodide_files", lambda: {runtime.LIBRARY: zipped({}), runtime.LOADER: b""})
    monkeypatch.setattr(runtime, "patched_loader", bytes)
    monkeypatch.setattr(runtime, "patched", dict)
    monkeypatch.setattr(runtime, "downloaded_pygame", lambda pyodide: zipped(WHEEL))


def published(folder, name, files):
    with tarfile.open(folder / name, "w:gz") as archive:
        for path, data in files.items():
            entry = tarfile.TarInfo(path)
            entry.size = len(data)
            archive.addfile(entry, BytesIO(data))
    return debian.Archive(f"pool/{name}", sha256((folder / name).read_bytes()).hexdigest())


def test_sources_are_fetched_without_apt(only_pyodide, mirror, tmp_path, monkeypatch):
    source = published(mirror, "sdl.tar.gz", {"SDL-2/src/SDL.c": b"int x;"})
    monkeypatch.setattr(pygame_sources, "LIBRARIES", {"libsdl2": source})
    pygame_sources.fetch_libraries(tmp_path)
    assert (tmp_path / "libsdl2/src/SDL.c").read_bytes() == b"int x;"


def test_a_source_is_followed_into_the_archive_of_old_releases(tmp_path, monkeypatch):
    (tmp_path / "old/pool").mkdir(parents=True)
    source = published(tmp_path / "old/pool", "sdl.tar.gz", {})
    monkeypatch.delenv("LANTERN_FERRY_MIRROR", raising=False)
    with serving(tmp_path) as url:
        monkeypatch.setattr(debian, "POOLS", (f"{url}current", f"{url}old"))
        assert source.fetch() == (tmp_path / "old/pool/sdl.tar.gz").read_bytes()


@pytest.mark.parametrize("cause", ["404", "Emscripten could not be"], ids=["source gone", "toolchain fails"])
def test_a_failure_to_compile_stops_and_names_both_ways_on(cause, only_pyodide, monkeypatch, capsys):
    if cause != "404":
        monkeypatch.setattr(pygame_sources, "LIBRARIES", {})
    with pytest.raises(ToolError, match=f"(?s){cause}.*release's wheel.*--pygame download"):
        runtime.obtain_runtime(runtime.chosen())
    assert runtime.obtain_runtime(runtime.chosen("download")).wheel == WHEEL
    assert "draws more slowly" in capsys.readouterr().err


def test_the_fast_site_is_the_default_and_a_flag_overrules_the_setting(monkeypatch):
    monkeypatch.delenv(runtime.SETTING, raising=False)
    assert runtime.chosen() == runtime.Choice("compile", "compile")
    assert runtime.chosen("download").game_code == "interpret"
    monkeypatch.setenv(runtime.SETTING, "interpret")
    assert (runtime.chosen().game_code, runtime.chosen(None, "compile").game_code) == ("interpret", "compile")
    monkeypatch.setenv(runtime.SETTING, "yes")
    with pytest.raises(ToolError, match="should be compile or interpret"):
        runtime.chosen()


@pytest.mark.skipif(os.name == "nt", reason="the failing npm is a shell script")
@pytest.mark.parametrize("script", ["exit 1", "exit 0", "echo wrong > fonts-lamp-1.tgz"])
def test_where_npm_fails_the_package_is_downloaded(script, tmp_path, monkeypatch):
    write_folder(tmp_path, {"npm": f"#!/bin/sh\n{script}".encode(), "@fonts/lamp/-/lamp-1.tgz": b"lamp"})
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("LANTERN_FERRY_MIRROR", raising=False)
    with serving(tmp_path) as url:
        monkeypatch.setattr(interpreter, "REGISTRY", url.rstrip("/"))
        assert interpreter.npm_package("@fonts/lamp", "1", sha256(b"lamp").hexdigest()) == b"lamp"


def test_a_failed_download_names_the_remedy_and_the_remedy_works(tmp_path, monkeypatch):
    monkeypatch.delenv("LANTERN_FERRY_MIRROR", raising=False)
    with serving(tmp_path) as url:
        wheel = partial(fetch, "a.whl", sha256(b"contents").hexdigest(), f"{url}gone")
        with pytest.raises(
            ToolError, match=r"gone: could not be .*404.*\n.*put a.whl .*LANTERN_FERRY_MIRROR"
        ):
            wheel()
        monkeypatch.setenv("LANTERN_FERRY_MIRROR", str(tmp_path / "my files"))
        write_folder(tmp_path, {"my files/a.whl": b"tampered"})
        with pytest.raises(ToolError, match=r"its SHA-256 is .*\nPut the right a.whl in"):
            wheel()
        write_folder(tmp_path, {"my files/a.whl": b"contents"})
        assert wheel() == b"contents"


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the test's certificate")
def test_downloads_trust_the_systems_roots_where_python_has_none(tmp_path, monkeypatch):
    """As on python.org's macOS build: Python loads no roots, and only the system knows the server's."""
    key, root = tmp_path / "key.pem", tmp_path / "root.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        ["openssl", *request.split(), "-keyout", key, "-out", root], check=True, capture_output=True
    )
    (tmp_path / "wheel").write_bytes(b"contents")
    secure = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    secure.load_cert_chain(root, key)

    class SystemThatKnowsIt(truststore.SSLContext):
        def __init__(self, protocol):
            super().__init__(protocol)
            self.load_verify_locations(root)

    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        server.socket = secure.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.delenv("LANTERN_FERRY_MIRROR", raising=False)
        address = f"https://127.0.0.1:{server.server_port}/wheel"
        download = partial(fetch, "wheel", sha256(b"contents").hexdigest(), address)
        try:
            with pytest.raises(ToolError, match="could not be downloaded"):
                download()
            monkeypatch.setattr(truststore, "SSLContext", SystemThatKnowsIt)
            assert download() == b"contents"
        finally:
            server.shutdown()


def test_the_downloaded_wheel_carries_the_licence_of_all_that_it_links(mirror, monkeypatch):
    harfbuzz = published(mirror, "harfbuzz.tar.gz", {"debian/copyright": b"without written agreement"})
    monkeypatch.setattr(licences, "HARFBUZZ", harfbuzz)
    text = " ".join(licences.licences(ARCHIVE, licences.downloaded_notices()).decode().split())
    for name in ("mpg123", "modplug", "HarfBuzz", "libpng", "libjpeg", "libogg", "libvorbis"):
        assert name in text.partition(licences.RULE)[0]
    for words in (
        "without written agreement",
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Version 2.1, February 1999",
        "Independent JPEG Group License",
        "The PNG Reference Library is supplied",
        "The FreeType Project LICENSE",
        "Redistribution and use in source and binary forms",
    ):
        assert words in text


def test_a_licence_is_given_in_full_and_never_as_a_link():
    notices, _, texts = licences.licences(ARCHIVE).decode().partition(licences.RULE)
    assert not re.search(r"https?://\S*licen[sc]e", notices)
    assert "GNU GENERAL PUBLIC LICENSE" in texts


def test_a_notice_that_cannot_be_fetched_is_reported(mirror, capsys):
    licences.downloaded_notices()
    assert "lacks HarfBuzz's licence" in capsys.readouterr().err
