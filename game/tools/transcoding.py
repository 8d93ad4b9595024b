"""WAV, FLAC and MP3 as the Ogg Vorbis that a site carries."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from game.files.errors import ContentError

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


def as_vorbis(data: bytes, path: str) -> bytes:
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
