"""What is particular to Pyodide, the runtime of the standalone bundle.

Its `asyncio.run` needs stack switching, which not every browser has, and its event loop would resume
the game only after the animation frame had been painted. So the page steps the game's coroutine itself.
"""

from collections.abc import Callable, Coroutine, Generator
from typing import Any

import js
from pyodide.ffi import create_proxy


class NextFrame:
    def __await__(self) -> Generator[None, None, None]:
        yield


def frame_by_frame(game: Coroutine[None, None, None]) -> Callable[[], bool]:
    def play_frame() -> bool:
        try:
            game.send(None)
        except StopIteration:
            return False
        return True

    return play_frame


def bridge() -> Any:
    return js.ferryBridge


def lasting(callback: Callable[[str, str], None]) -> object:
    return create_proxy(callback)
