"""How a scene sounds. Its `view/sounds.py` turns each event into `Sound`s, and a `Mixer` plays them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.ui.audio import Audio

PENTATONIC = (1, 9 / 8, 5 / 4, 3 / 2, 5 / 3)


class Sound(NamedTuple):
    name: str
    pitch: float = 1.0
    volume: float = 1.0
    rest: int = 0
    """Ticks before it can be heard again, so that a crowd does not make it all at once."""
    notes: int = 1
    """Each time that it is heard it climbs a step, through so many notes of the scale."""


class Stop(NamedTuple):
    """Cuts a sound short."""

    name: str


def pentatonic(step: int) -> float:
    """The pitch of a note in a scale whose notes all sound well together."""
    octave, note = divmod(step, len(PENTATONIC))
    return PENTATONIC[note] * (1 << octave)


class Mixer:
    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._free_at: dict[str, int] = {}
        self._heard: Counter[str] = Counter()

    def play(self, sounds: Iterable[Sound | Stop], tick: int = 0) -> None:
        for sound in sounds:
            if isinstance(sound, Stop):
                self._audio.stop(sound.name)
            elif not sound.rest or tick >= self._free_at.get(sound.name, 0):
                self._free_at[sound.name] = tick + sound.rest
                note = pentatonic(self._heard[sound.name] % sound.notes)
                self._heard[sound.name] += 1
                self._audio.play(sound.name, sound.pitch * note, sound.volume)
