"""Ogg Vorbis files that can tell whether they are up to date.

No two runs of the encoder give the same bytes, and decoding gives back only an approximation. So each file
carries a fingerprint of the samples it was made from: a few weighted sums, which any audible edit moves and
another machine's rounding does not.
"""

import io
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from audio.waves import Wave

PROBES = (7919, 10007, 12289)
TOLERANCE = 1e-3
# libsndfile overflows its stack on one long write.
BLOCK = 16_384


@dataclass(frozen=True)
class Recording:
    wave: Wave
    rate: int
    quality: float  # From 0 to 1.

    def matches(self, file: Path) -> bool:
        try:
            with soundfile.SoundFile(file) as stored:
                written, frames = [float(word) for word in stored.comment.split()], stored.frames
        except (soundfile.LibsndfileError, ValueError):
            return False
        expected = self._fingerprint()
        same_shape = frames == len(self.wave) and len(written) == len(expected)
        return same_shape and np.allclose(written, expected, rtol=0, atol=TOLERANCE)

    def encode(self) -> bytes:
        encoded = io.BytesIO()
        with soundfile.SoundFile(
            encoded, "w", self.rate, 1, format="OGG", compression_level=1 - self.quality
        ) as file:
            file.comment = " ".join(f"{value:.4f}" for value in self._fingerprint())
            for start in range(0, len(self.wave), BLOCK):
                file.write(self.wave[start : start + BLOCK])
        return encoded.getvalue()

    def _fingerprint(self) -> list[float]:
        weights = (np.random.RandomState(period).uniform(-1, 1, period) for period in PROBES)
        return [
            self.rate,
            self.quality,
            *(float(np.sum(self.wave * np.resize(row, len(self.wave)))) for row in weights),
        ]
