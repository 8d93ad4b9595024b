import json
import signal
import socket
import subprocess
import sys
from urllib.request import urlopen

import pytest

from game.__main__ import main
from game.content.packs import open_pack
from game.tools import bundle, preview, serve
from game.tools.bundle.archives import write_folder
from game.tools.bundle.site import publish
from game.tools.errors import ToolError


def test_no_other_port_is_taken_unasked_since_saves_belong_to_an_address(monkeypatch, capsys):
    monkeypatch.setattr(serve, "build_if_stale", lambda **options: pytest.fail("built for nothing"))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(serve, "USUAL_PORT", taken.getsockname()[1])
        assert main(["serve"]) == 1
    message = capsys.readouterr().err
    assert "another --port" in message and "saves" in message


def test_a_slow_site_is_served_only_while_it_is_asked_for(tmp_path, monkeypatch):
    asked = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(bundle, "game_files", lambda *game: {})
    monkeypatch.setattr(bundle, "archive_of", lambda files: None)
    monkeypatch.setattr(bundle, "obtain_runtime", lambda choice: asked.append(choice.pygame))
    monkeypatch.setattr(bundle, "standalone_site", lambda *parts: {"index.html": b""})
    monkeypatch.setattr(serve.FileServer, "serve_forever", lambda server: None)
    for flags in ("", "--pygame download", "--pygame download", ""):
        assert main(["serve", "--port", "0", *flags.split()]) == 0
    assert asked == ["compile", "download", "compile"]


def test_a_preview_counts_good_builds_and_reports_a_bad_one(tmp_path, monkeypatch):
    def build(out, pack, pygame):
        if (page := pack.vfs.read("data/page.txt")) == b"bad":
            raise ToolError("data/page.txt: is <b>bad")
        publish({"index.html": page}, "sources", out)

    def save(text):
        write_folder(tmp_path, {"pack/data/page.txt": text})

    def fetch(name):
        watched.refresh()
        with urlopen(url + name) as reply:
            return reply.read().decode()

    monkeypatch.setattr(preview, "build", build)
    save(b"first")
    watched = preview.LiveSite(open_pack(tmp_path / "pack"), tmp_path / "web")
    with serve.serving(watched.out, serve.previewing(watched)) as url:
        assert json.loads(fetch("news.json")) == {"builds": 0, "faults": ""}
        save(b"bad")
        assert json.loads(fetch("news.json")) == {"builds": 0, "faults": "data/page.txt: is <b>bad"}
        assert fetch("").startswith("first")
        save(b"second")
        assert json.loads(fetch("news.json")) == {"builds": 1, "faults": ""}
        assert fetch("").startswith("second")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without asking it")
def test_a_server_that_has_just_built_still_ends_when_told_to():
    script = """
import os, signal, pygame
from game.__main__ import main
from game.tools import serve
def build(**options):
    pygame.display.init()
    signal.raise_signal(signal.SIGTERM)
    os._exit(0)
serve.build_if_stale = build
main(["serve", "--port", "0"])
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGTERM
