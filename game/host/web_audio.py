"""The speaker in a web page, which hands sounds to `web/bridge/sound.js` to decode and mix.

A bundle's own sounds and music are not in its archive, and the page fetches them. What the virtual
filesystem has is a pack's, and takes their place. The page knows each by its `folded` name.
"""

from base64 import b64encode
from typing import Any

from game.files.errors import ContentError
from game.files.mounts import folded
from game.files.sounds import sound_files, sound_path
from game.files.vfs import Vfs

SOUNDS_A_FRAME = 4


class WebAudio:
    def __init__(self, bridge: Any) -> None:
        self._bridge = bridge
        self._vfs = Vfs()
        self._unloaded: dict[str, str] = {}
        self._piece = ""

    def use(self, vfs: Vfs) -> None:
        self._vfs, self._piece = vfs, ""
        self._unloaded = {folded(name): path for name, path in sound_files(vfs, "sounds").items()}
        self._bridge.forgetSounds()

    def load_some(self) -> None:
        """Called once a frame, so that loading neither delays the title nor makes one frame long."""
        for name in list(self._unloaded)[:SOUNDS_A_FRAME]:
            self._load(name)

    def play(self, name: str, volume: float, pitch: float) -> None:
        name = folded(name)
        if name in self._unloaded:
            self._load(name)
        self._bridge.playSound(name, volume, pitch)

    def stop(self, name: str) -> None:
        self._bridge.stopSound(folded(name))

    def music(self, name: str, volume: float) -> None:
        encoded = self._encoded(sound_path(self._vfs, "music", name)) if name != self._piece else ""
        self._piece = name
        self._bridge.playMusic(folded(name), volume, encoded)

    def _load(self, name: str) -> None:
        self._bridge.loadSound(name, self._encoded(self._unloaded.pop(name)))

    def _encoded(self, path: str) -> str:
        try:
            return b64encode(self._vfs.read(path)).decode()
        except ContentError:
            return ""
