"""A site carries every sound as Ogg Vorbis."""

import posixpath
from collections.abc import Mapping
from hashlib import sha256

from game.files.sounds import is_sound
from game.tools.bundle.cache import cached_bytes
from game.tools.transcoding import as_vorbis


def with_vorbis(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The encoder's bytes differ from run to run, so they are kept, and an unchanged site stays so."""
    others = {path for path in files if is_sound(path) and not path.lower().endswith(".ogg")}
    made = {f"{posixpath.splitext(path)[0]}.ogg": _kept(files[path], path) for path in sorted(others)}
    return made | {path: data for path, data in files.items() if path not in others}


def _kept(data: bytes, path: str) -> bytes:
    return cached_bytes(f"converted-{sha256(data).hexdigest()[:16]}", lambda: as_vorbis(data, path))
