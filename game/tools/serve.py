"""`lantern-ferry serve`: a plain file server for the bundle."""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from game.tools.bundle import build_if_stale, named_pack
from game.tools.errors import ToolError

FIRST_PORT = 8000
PORTS_TRIED = 100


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
def serving(folder: Path, handler: type[QuietFiles] = QuietFiles) -> Iterator[str]:
    """Serves on a free port while the block lasts, and gives the address."""
    with FileServer(folder, handler=handler) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


def listen(folder: Path, host: str, port: int | None, handler: type[QuietFiles] = QuietFiles) -> FileServer:
    """With no port, on the first free one. Saves belong to an address, so the usual port is tried first."""
    *others, last = range(FIRST_PORT, FIRST_PORT + PORTS_TRIED) if port is None else [port]
    for candidate in others:
        with suppress(ToolError):
            return FileServer(folder, host, candidate, handler)
    return FileServer(folder, host, last, handler)


def run(arguments: argparse.Namespace) -> int:
    folder = build_if_stale(pack=named_pack(arguments.pack), pygame=arguments.pygame)
    with listen(folder, arguments.host, arguments.port) as server:
        print(f"Play at {server.url} (Ctrl+C stops the server)", flush=True)
        server.serve_forever()
    return 0
