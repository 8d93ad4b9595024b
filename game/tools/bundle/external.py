"""Other programs and downloads, with their failures turned into messages."""

import ssl
import subprocess
import sys
from collections.abc import Mapping
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

import truststore

from game.tools.errors import ToolError

LINES_SHOWN = 15
TIMEOUT_SECONDS = 60


def say(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


def run(
    *command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None, name: str = ""
) -> None:
    name = name or " ".join(Path(part).name for part in command[:3])
    try:
        result = subprocess.run(command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError as error:
        raise ToolError(f"{command[0]}: could not be run ({error.strerror})") from None
    if result.returncode:
        output = (result.stdout + result.stderr).decode(errors="replace").strip().splitlines()
        raise ToolError("\n".join([f"`{name} ...` failed:", *output[-LINES_SHOWN:]]))


def verified(name: str, data: bytes, expected: str) -> bytes:
    if (found := sha256(data).hexdigest()) != expected:
        raise ToolError(f"{name}: its SHA-256 is {found}, not the pinned {expected}, so it was not used")
    return data


def download(url: str, expected: str) -> bytes:
    say(f"Downloading {url}")
    # The system's own root certificates, since python.org's Python for macOS comes with none.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urlopen(url, timeout=TIMEOUT_SECONDS, context=context) as reply:
            return verified(url, reply.read(), expected)
    except (OSError, HTTPException, ValueError) as error:
        raise ToolError(f"{url}: could not be downloaded ({error})") from None
