"""`lantern-ferry serve`: a plain file server for the bundle."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from game.tools.bundle import build_if_stale
from game.tools.errors import ToolError


class QuietFiles(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        # Browsers would otherwise guess how long the page stays fresh, and miss a new build.
        if self.path.partition("?")[0].endswith(("/", ".html")):
            self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class FileServer(ThreadingHTTPServer):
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
def serving(folder: Path, handler: type[QuietFiles] = QuietFiles) -> Iterator[str]:
    """Serves on a free port while the block lasts, and gives the address."""
    with FileServer(folder, handler=handler) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


def run(arguments: argparse.Namespace) -> int:
    with FileServer(build_if_stale(), arguments.host, arguments.port) as server:
        print(f"Play at {server.url} (Ctrl+C stops the server)", flush=True)
        server.serve_forever()
    return 0
