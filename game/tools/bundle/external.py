"""Other programs and downloads, with their failures turned into messages."""

import os
import ssl
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Mapping
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import truststore
from tqdm import tqdm

from game.tools.errors import ToolError

LINES_SHOWN = 15
TIMEOUT_SECONDS = 60
MIRROR_SETTING = "LANTERN_FERRY_MIRROR"
"""A folder, or its address, that holds every pinned file under its own name."""


def say(step: str) -> None:
    """Above the progress bar, if there is one."""
    tqdm.write(step, file=sys.stderr)


def run(
    *command: str | Path,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    name: str = "",
    listener: Callable[[str], bool] = lambda line: False,
) -> None:
    """`listener` sees each line as it is written, and says whether to keep it out of a failure's message."""
    name = name or " ".join(Path(part).name for part in command[:3])
    try:
        process = subprocess.Popen(
            command,
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
    except OSError as error:
        raise ToolError(f"{command[0]}: could not be run ({error.strerror})") from None
    with process:
        lines = (line.decode(errors="replace").rstrip() for line in process.stdout or ())
        last = deque((line for line in lines if line and not listener(line)), LINES_SHOWN)
    if process.returncode:
        raise ToolError("\n".join([f"`{name} ...` failed:", *last]))


def fetch(name: str, expected: str, *sources: str | Callable[[], bytes]) -> bytes:
    """A pinned file: from the mirror if one is set, or else from the first address or function to have it."""
    if mirror := os.environ.get(MIRROR_SETTING):
        sources = (f"{_address(mirror)}/{name}",)
    failures = []
    for source in sources:
        try:
            return _verified(name, source() if callable(source) else _download(source), expected)
        except ToolError as error:
            failures.append(str(error))
    remedy = (
        f"Put the right {name} in {mirror}, or unset {MIRROR_SETTING}"
        if mirror
        else f"Check the connection, or put {name} in a folder and name that folder in {MIRROR_SETTING}"
    )
    raise ToolError("\n".join([*failures, remedy]))


def _address(place: str) -> str:
    """Of a folder on a server or on this machine."""
    return place.rstrip("/") if "://" in place else Path(place).expanduser().resolve().as_uri()


def _verified(name: str, data: bytes, expected: str) -> bytes:
    if (found := sha256(data).hexdigest()) != expected:
        raise ToolError(f"{name}: its SHA-256 is {found}, not the pinned {expected}, so it was not used")
    return data


def _download(url: str) -> bytes:
    say(f"Downloading {url}")
    # The system's own root certificates, since python.org's Python for macOS comes with none.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urlopen(url, timeout=TIMEOUT_SECONDS, context=context) as reply:
            return bytes(reply.read())
    except (OSError, HTTPException, ValueError) as error:
        if isinstance(error, HTTPError):
            error.close()
        raise ToolError(f"{url}: could not be downloaded ({error})") from None
