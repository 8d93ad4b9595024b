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

from game.tools.bundle import debian, licences, pygame_sources, runtime, toolchain
from game.tools.bundle.archives import write_folder, zipped
from game.tools.bundle.external import download
from game.tools.errors import ToolError
from game.tools.serve import serving

WHEEL = {"pygame/__init__.py": b"downloaded"}
ARCHIVE = SimpleNamespace(files={"assets/pytmx/LICENSE": b"GNU LESSER GENERAL PUBLIC LICENSE"})
can_compile_here = pytest.mark.skipif(os.name == "nt", reason="Windows always downloads")


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """An empty cache, and a folder that is served in place of every archive."""
    (folder := tmp_path / "mirror").mkdir()
    monkeypatch.setenv("LANTERN_FERRY_CACHE", str(tmp_path / "cache"))
    with serving(folder) as url:
        monkeypatch.setenv("LANTERN_FERRY_MIRROR", url.rstrip("/"))
        yield folder


@pytest.fixture
def only_micromamba(mirror, tmp_path, monkeypatch):
    """A machine with no apt-get, whose micromamba always fails."""
    write_folder(tmp_path, {"bin/micromamba": b"#!/bin/sh\necho no such package >&2\nexit 1\n"})
    (tmp_path / "bin/micromamba").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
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


@can_compile_here
def test_sources_are_fetched_without_apt(only_micromamba, mirror, tmp_path, monkeypatch):
    source = published(mirror, "sdl.tar.gz", {"SDL-2/src/SDL.c": b"int x;"})
    monkeypatch.setattr(pygame_sources, "LIBRARIES", {"libsdl2": source})
    assert toolchain.can_compile()
    pygame_sources.fetch_libraries(tmp_path)
    assert (tmp_path / "libsdl2/src/SDL.c").read_bytes() == b"int x;"


def test_a_source_is_followed_into_the_archive_of_old_releases(tmp_path, monkeypatch):
    (tmp_path / "old/pool").mkdir(parents=True)
    source = published(tmp_path / "old/pool", "sdl.tar.gz", {})
    monkeypatch.delenv("LANTERN_FERRY_MIRROR", raising=False)
    with serving(tmp_path) as url:
        monkeypatch.setattr(debian, "POOLS", (f"{url}current", f"{url}old"))
        assert source.fetch() == (tmp_path / "old/pool/sdl.tar.gz").read_bytes()


@can_compile_here
@pytest.mark.parametrize("cause", ["404", "no such package"], ids=["source gone", "toolchain fails"])
def test_a_failure_to_compile_falls_back_to_the_download(cause, only_micromamba, monkeypatch, capsys):
    if cause != "404":
        monkeypatch.setattr(pygame_sources, "LIBRARIES", {})
    assert runtime.obtain_runtime().wheel == WHEEL
    said = capsys.readouterr().err
    assert cause in said
    assert "Using Pyodide's build" in said
    with pytest.raises(ToolError, match=cause):
        runtime.obtain_runtime("compile")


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
        fetch = partial(
            download, f"https://127.0.0.1:{server.server_port}/wheel", sha256(b"contents").hexdigest()
        )
        try:
            with pytest.raises(ToolError, match="could not be downloaded"):
                fetch()
            monkeypatch.setattr(truststore, "SSLContext", SystemThatKnowsIt)
            assert fetch() == b"contents"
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
