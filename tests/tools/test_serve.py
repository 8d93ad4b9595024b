import json
import socket
from urllib.request import urlopen

import pytest

from game.__main__ import main, parser
from game.content.packs import open_pack
from game.tools import bundle, preview, serve
from game.tools.bundle.archives import write_folder
from game.tools.bundle.site import publish
from game.tools.errors import ToolError


def test_with_no_port_the_next_free_one_is_taken(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(serve, "FIRST_PORT", port)
        with serve.listen(tmp_path, "127.0.0.1", parser().parse_args(["serve"]).port) as server:
            assert port < server.server_port < port + serve.PORTS_TRIED
        with pytest.raises(ToolError, match="another --port"):
            serve.listen(tmp_path, "127.0.0.1", port)


def test_asking_for_another_pygame_builds_again(tmp_path, monkeypatch):
    asked = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(bundle, "game_files", lambda pack: {})
    monkeypatch.setattr(bundle, "pack_game", lambda files: None)
    monkeypatch.setattr(bundle, "obtain_runtime", lambda pygame, game_code: asked.append(pygame))
    monkeypatch.setattr(bundle, "standalone_site", lambda *parts: {"index.html": b""})
    monkeypatch.setattr(serve.FileServer, "serve_forever", lambda server: None)
    for flags in ("", "--pygame download", "--pygame download", "", "--pygame compile"):
        assert main(["serve", "--port", "0", *flags.split()]) == 0
    assert asked == [None, "download", "compile"]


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
    watched = preview.Preview(open_pack(tmp_path / "pack"), tmp_path / "web")
    with serve.serving(watched.out, serve.previewing(watched)) as url:
        assert json.loads(fetch("news.json")) == {"builds": 0, "faults": ""}
        save(b"bad")
        assert json.loads(fetch("news.json")) == {"builds": 0, "faults": "data/page.txt: is <b>bad"}
        assert fetch("").startswith("first")
        save(b"second")
        assert json.loads(fetch("news.json")) == {"builds": 1, "faults": ""}
        assert fetch("").startswith("second")
