"""`lantern-ferry serve`: a plain file server for the bundle."""

import argparse
import os
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from game.content.packs import Pack
from game.tools.bundle import DEFAULT_OUT, build_if_stale, named_pack
from game.tools.errors import ToolError
from game.tools.preview import LiveSite

USUAL_PORT = 8000
LOOK_SECONDS = 0.5


class QuietFiles(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        # Browsers would otherwise guess how long the page stays fresh, and miss a new build.
        if self.path.partition("?")[0].endswith(("/", ".html")):
            self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class FileServer(ThreadingHTTPServer):
    # On Windows, reusing an address means sharing a port that another server is listening on.
    allow_reuse_address = os.name != "nt"

    def __init__(
        self, folder: Path, host: str = "127.0.0.1", port: int = 0, handler: type[QuietFiles] = QuietFiles
    ) -> None:
        try:
            super().__init__((host, port), partial(handler, directory=str(folder)))
        except (OSError, OverflowError) as error:
            raise ToolError(
                f"cannot listen on {host}:{port} ({error}). Try another --port or --host"
            ) from None
        self.url = f"http://{host}:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that closes a page mid-download is no news."""


@contextmanager
def in_background(server: FileServer) -> Iterator[str]:
    """Serves while the block lasts, and gives the address."""
    with server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


def serving(folder: Path, handler: type[QuietFiles] = QuietFiles) -> AbstractContextManager[str]:
    """On any free port."""
    return in_background(FileServer(folder, handler=handler))


def listen(folder: Path, host: str, port: int | None, handler: type[QuietFiles] = QuietFiles) -> FileServer:
    """Saves belong to an address, so no other port is taken unasked."""
    try:
        return FileServer(folder, host, USUAL_PORT if port is None else port, handler)
    except ToolError as error:
        note = "A browser keeps saves by address, so those made at this port are not seen at another"
        raise ToolError(f"{error}, or stop the server that has it. {note}") from None


def previewing(preview: LiveSite) -> type[QuietFiles]:
    class PreviewFiles(QuietFiles):
        def do_GET(self) -> None:
            if not (answer := preview.answer(self.path.partition("?")[0])):
                super().do_GET()
                return
            self.send_response(200)
            self.send_header("Content-Type", answer[0])
            self.end_headers()
            self.wfile.write(answer[1])

    return PreviewFiles


def run(arguments: argparse.Namespace) -> int:
    # A build starts SDL, which would turn `kill` into an event that nothing here reads.
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    if pack := named_pack(arguments.pack, arguments.trust):
        _serve_pack(pack, arguments)
    else:
        with listen(DEFAULT_OUT, arguments.host, arguments.port) as server:
            build_if_stale(pygame=arguments.pygame)
            print(f"Play at {server.url} (Ctrl+C stops the server)", flush=True)
            server.serve_forever()
    return 0


def _serve_pack(pack: Pack, arguments: argparse.Namespace) -> None:
    """From a folder of its own, which leaves build/web as it was."""
    with TemporaryDirectory(prefix="lantern-ferry-") as folder:
        preview = LiveSite(pack, Path(folder, "web"), arguments.pygame)
        with in_background(listen(preview.out, arguments.host, arguments.port, previewing(preview))) as url:
            print(f"Play at {url} (saving a file reloads it; Ctrl+C stops the server)", flush=True)
            while True:
                time.sleep(LOOK_SECONDS)
                preview.refresh()
