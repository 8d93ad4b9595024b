"""Sound by name: `sounds/NAME.ogg` and `music/NAME.ogg`, at the player's volumes."""

from collections.abc import Callable
from typing import Protocol

from game.files.vfs import Vfs
from game.ui.haptics import FELT, Rumble
from game.ui.preferences import Preferences


class Speaker(Protocol):
    """A host's sound. No call may raise or block: the game plays on in silence instead."""

    def use(self, vfs: Vfs) -> None:
        """Forget what was loaded and take sounds from here on."""

    def play(self, name: str, volume: float, pitch: float) -> None:
        """`pitch` multiplies the playback rate."""

    def stop(self, name: str) -> None: ...

    def music(self, name: str, volume: float) -> None:
        """Loop this piece, or none for an empty name. Naming the present piece only sets its volume."""


class Silence:
    def use(self, vfs: Vfs) -> None:
        pass

    def play(self, name: str, volume: float, pitch: float) -> None:
        pass

    def stop(self, name: str) -> None:
        pass

    def music(self, name: str, volume: float) -> None:
        pass


class Audio:
    def __init__(self, speaker: Speaker, profile: Preferences) -> None:
        self._speaker, self._profile = speaker, profile
        self._piece = ""
        self.on_rumble: Callable[[Rumble], None] = lambda rumble: None

    def play(self, name: str, pitch: float = 1.0, volume: float = 1.0) -> None:
        if name in FELT and self._profile.settings.rumble:
            self.on_rumble(FELT[name])
        if level := volume * self._profile.settings.effects:
            self._speaker.play(name, level, pitch)

    def stop(self, name: str) -> None:
        self._speaker.stop(name)

    def music(self, name: str) -> None:
        self._piece = name
        self.apply_volume()

    def apply_volume(self) -> None:
        self._speaker.music(self._piece, self._profile.settings.music)
