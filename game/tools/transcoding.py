"""WAV, FLAC and MP3 as the Ogg Vorbis that a site carries."""

import io
import posixpath
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

from game.files.errors import ContentError
from game.files.sounds import is_sound
from game.tools.bundle.cache import cached_bytes

BLOCK = 16_384
"""libsndfile overflows its stack on one long write."""
MOST_FRAMES = 50_000_000
LOWEST_RATE, HIGHEST_RATE = 8000, 96_000
"""What every browser decodes."""


@contextmanager
def opened(data: bytes, path: str) -> Iterator[Any]:
    import soundfile

    remedy = "Export it again, in mono or stereo at 44,100 Hz"
    try:
        with soundfile.SoundFile(io.BytesIO(data)) as sound:
            if sound.channels > 2 or not LOWEST_RATE <= sound.samplerate <= HIGHEST_RATE:
                raise ContentError(
                    path, f"has {sound.channels} channels at {sound.samplerate:,} Hz", "", remedy
                )
            if sound.frames > MOST_FRAMES:
                raise ContentError(
                    path, f"is longer than {MOST_FRAMES:,} samples", "", "Export it as Ogg Vorbis"
                )
            yield sound
    except soundfile.LibsndfileError as error:
        raise ContentError(
            path, f"is not a sound that can be read ({error.error_string.rstrip('.')})", "", remedy
        ) from None


def with_vorbis(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The encoder's bytes differ from run to run, so they are kept, and an unchanged site stays so."""
    others = {path for path in files if is_sound(path) and not path.lower().endswith(".ogg")}
    made = {f"{posixpath.splitext(path)[0]}.ogg": _kept(files[path], path) for path in sorted(others)}
    return made | {path: data for path, data in files.items() if path not in others}


def _kept(data: bytes, path: str) -> bytes:
    return cached_bytes(f"converted-{sha256(data).hexdigest()[:16]}", lambda: _encoded(data, path))


def _encoded(data: bytes, path: str) -> bytes:
    import soundfile

    encoded = io.BytesIO()
    with (
        opened(data, path) as sound,
        soundfile.SoundFile(encoded, "w", sound.samplerate, sound.channels, format="OGG") as vorbis,
    ):
        wave = sound.read(dtype="float32")  # At once: reading an MP3 in parts leaves clicks between them.
        for start in range(0, len(wave), BLOCK):
            vorbis.write(wave[start : start + BLOCK])
    return encoded.getvalue()
