"""Sound through SDL's mixer."""

from array import array
from contextlib import suppress
from functools import lru_cache

import pygame
from pygame.mixer import Sound

from game.files.errors import ContentError
from game.files.sounds import sound_path
from game.files.vfs import Vfs
from game.ui.audio import Silence, Speaker

CHANNELS = 24
FADE_MS = 600


def open_speaker() -> Speaker:
    try:
        # A frame of 16-bit stereo is one 32-bit number, which makes resampling simple.
        pygame.mixer.init(44100, -16, 2, 512, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return Silence()
    pygame.mixer.set_num_channels(CHANNELS)
    return MixerSpeaker()


class MixerSpeaker:
    def __init__(self) -> None:
        self._vfs: Vfs | None = None
        self._piece = ""
        self._playing: dict[str, Sound] = {}
        self._sound = lru_cache(maxsize=256)(self._load)

    def use(self, vfs: Vfs) -> None:
        self._vfs, self._piece = vfs, ""
        self._sound.cache_clear()
        pygame.mixer.music.stop()

    def play(self, name: str, volume: float, pitch: float) -> None:
        if (sound := self._sound(name, round(pitch, 2))) and (channel := sound.play()):
            channel.set_volume(volume)
            self._playing[name] = sound

    def stop(self, name: str) -> None:
        if sound := self._playing.pop(name, None):
            sound.stop()

    def music(self, name: str, volume: float) -> None:
        pygame.mixer.music.set_volume(volume)
        if self._vfs and name != self._piece:
            self._piece = name
            pygame.mixer.music.stop()
            with suppress(pygame.error, ContentError):
                pygame.mixer.music.load(self._vfs.real_path(sound_path(self._vfs, "music", name)))
                pygame.mixer.music.play(-1, fade_ms=FADE_MS)

    def _load(self, name: str, pitch: float) -> Sound | None:
        if pitch != 1:
            natural = self._sound(name, 1.0)
            return _resampled(natural, pitch) if natural and pitch > 0 else None
        with suppress(pygame.error, ContentError):
            return Sound(self._vfs.real_path(sound_path(self._vfs, "sounds", name))) if self._vfs else None
        return None


def _resampled(sound: Sound, pitch: float) -> Sound:
    frames = array("I", sound.get_raw())
    return Sound(buffer=array("I", [frames[int(i * pitch)] for i in range(int(len(frames) / pitch))]))
