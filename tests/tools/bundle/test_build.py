"""The bundler's parts that need no runtime. tests/browser/test_builds.py has those that do."""

import socket

import pytest

from game.__main__ import main
from game.host.page_script import link
from game.host.page_settings import script_json
from game.tools import bundle
from game.tools.bundle import stdlib
from game.tools.bundle.archives import read_folder, read_zip, write_folder
from game.tools.bundle.site import add_hashed, built_from, publish
from game.tools.errors import ToolError
from game.tools.serve import FileServer, serving


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERN_FERRY_CACHE", str(tmp_path / "cache"))


def test_publishing_replaces_the_whole_site_and_zips_it(tmp_path):
    add_hashed(first := {"index.html": b"one"}, "old.bin", b"")
    publish(first, "first", tmp_path / "web")
    publish({"index.html": b"two"}, "second", tmp_path / "web")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["web", "web.zip"]
    assert sorted(read_folder(tmp_path / "web")) == ["index.html", "version.txt"]
    assert read_zip((tmp_path / "web.zip").read_bytes()) == read_folder(tmp_path / "web")
    assert built_from(tmp_path / "web") == "second"


@pytest.mark.slow
def test_a_failed_build_leaves_the_previous_bundle(tmp_path, monkeypatch, capsys):
    publish({"index.html": b"one"}, "first", tmp_path / "out/web")
    before = read_folder(tmp_path / "out")
    write_folder(tmp_path / "mirror", {"pyodide-0.29.5.tgz": b"not the package"})
    with serving(tmp_path / "mirror") as mirror:
        monkeypatch.setenv("LANTERN_FERRY_MIRROR", mirror)
        assert main(["build", "--out", str(tmp_path / "out/web"), "--pygame", "download"]) == 1
    assert "pyodide-0.29.5.tgz: its SHA-256 is" in capsys.readouterr().err
    assert read_folder(tmp_path / "out") == before


def test_a_folder_that_is_not_a_bundle_is_never_replaced(tmp_path, capsys):
    write_folder(tmp_path, {"thesis.txt": b"mine", "version.txt": b"1.0"})
    assert main(["build", "--out", str(tmp_path)]) == 1
    assert "is not a previous bundle" in capsys.readouterr().err
    assert (tmp_path / "thesis.txt").read_bytes() == b"mine"


@pytest.mark.slow
def test_with_no_runtime_to_be_had_no_site_is_written(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERN_FERRY_MIRROR", str(tmp_path))
    with pytest.raises(ToolError, match=r"Put the right pyodide-.*tgz in"):
        bundle.build(tmp_path / "web")
    assert not (tmp_path / "web").exists()


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(ToolError, match="another --port"):
        FileServer(tmp_path, port=taken.getsockname()[1])


def test_trimming_follows_every_form_of_import():
    library = {
        "first.py": b"def later():\n    from parcel import (\n        inner,  # why\n        other as o)",
        "parcel/__init__.py": b"import pdb",
        "parcel/inner.py": b"from .. import nothing\nfrom .deep import thing",
        "parcel/deep.py": b"try: import guarded as g, second\nexcept ImportError: pass",
        **dict.fromkeys(("parcel/other.py", "guarded.py", "second.py", "pickle.py"), b""),
        **dict.fromkeys(("parcel/unused.py", "pdb.py", "unused.py"), b""),
    }
    kept = stdlib.trimmed(library, {"main.py": b"import first, pickle  # import unused"})
    assert set(library) - set(kept) == {"parcel/unused.py", "pdb.py", "unused.py"}


def test_linking_puts_each_module_once_and_before_its_users(tmp_path):
    modules = {
        "main.js": b'import { a } from "./lib/a.js";\nimport { b } from "./b.js";\nrun(a, b);',
        "lib/a.js": b'import { b } from "../b.js";\nexport const a = b;',
        "b.js": b"export const b = 1;",
    }
    write_folder(tmp_path, modules)
    assert link(tmp_path / "main.js").splitlines()[2:-1] == ["const b = 1;", "const a = b;", "run(a, b);"]


def test_a_name_cannot_close_the_script_that_holds_it():
    assert "<" not in script_json({"music": {"</script><img src=x>": "music.ogg"}})


@pytest.mark.slow
def test_a_pack_that_fails_check_is_not_built(tmp_path, capsys):
    write_folder(tmp_path, {"pack/maps/broken.tmx": b"<map"})
    assert main(["build", "--pack", str(tmp_path / "pack"), "--out", str(tmp_path / "web")]) == 1
    assert "fails `check`:\nmaps/broken.tmx" in capsys.readouterr().err
    assert not (tmp_path / "web").exists()
