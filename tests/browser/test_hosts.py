"""The bundle on hosts with habits of their own."""

import gzip
import mimetypes
import shutil
from pathlib import Path

import pytest

from game.tools.bundle.archives import read_zip, write_folder
from game.tools.serve import QuietFiles, serving

pytestmark = pytest.mark.slow


class Host(QuietFiles):
    """Answers a file's path with what `answer` makes of it, and a folder's with its index.html."""

    def do_GET(self):  # noqa: N802
        path = Path(self.translate_path(self.path))
        status, headers, body = self.answer(path / "index.html" if path.is_dir() else path)
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


class Itch(Host):
    """By the rules of itchio/zipserver's archive.go, which finds gzip with Go's `DetectContentType`."""

    def answer(self, path):
        if not path.is_file() or ".." in path.name:
            return 403, {}, b""
        body = path.read_bytes()
        headers = {"Content-Type": mimetypes.guess_type(path)[0] or "application/octet-stream"}
        if body.startswith(b"\x1f\x8b\x08"):
            headers["Content-Encoding"] = "gzip"
        elif path.suffix == ".br":
            headers["Content-Encoding"] = "br"
        return 200, headers, body


class CompressesAllAndSendsNoTypes(Host):
    def answer(self, path):
        return 200, {"Content-Encoding": "gzip"}, gzip.compress(path.read_bytes(), 1)


class SinglePageApp(Host):
    """Answers a missing file with the page, under the lasting cache rule meant for hashed names."""

    def answer(self, path):
        headers = {"Cache-Control": "max-age=31536000"} if path.suffix == ".bin" else {}
        found = path if path.is_file() else path.with_name("index.html")
        kind = mimetypes.guess_type(found)[0] or "application/octet-stream"
        return 200, {**headers, "Content-Type": kind}, found.read_bytes()


def test_the_zip_plays_as_itch_serves_it(new_tab, bundle, tmp_path):
    write_folder(tmp_path / "html/1234567", read_zip(bundle.with_suffix(".zip").read_bytes()))
    with serving(tmp_path, Itch) as url:
        tab = new_tab(url=f"{url}html/1234567/", service_workers="allow")
        tab.open("scene=jump&seed=7", query="index.html?v=1732313627")
        tab.press(200, 400, tab.state()["hold_ms"])
        tab.until(lambda state: state["score"] > 0)
        tab.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        assert tab.problems == []


def test_it_starts_on_a_host_that_compresses_again_and_sends_no_types(new_tab, bundle):
    with serving(bundle, CompressesAllAndSendsNoTypes) as url:
        tab = new_tab(url=url).open("scene=jump")
        assert (tab.scene, tab.problems) == ("jump", [])


def test_a_page_sent_for_a_missing_file_is_named_and_does_not_stay_in_the_cache(new_tab, bundle, tmp_path):
    site = shutil.copytree(bundle, tmp_path / "site", ignore=shutil.ignore_patterns("python.*"))
    missing = next(bundle.glob("python.*"))
    with serving(site, SinglePageApp) as url:
        tab = new_tab((568, 320), url=url)
        tab.page.goto(url)
        tab.page.get_by_text(f"{missing.name} did not download").wait_for()
        shutil.copy(missing, site)
        with tab.page.expect_navigation():
            tab.page.tap("#retry")
        assert tab.started().scene == "title"
