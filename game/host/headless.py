"""A host with no window, whose clock moves only when told to. For tests, bots and benchmarks."""

import os
from collections.abc import Callable, Mapping, Sequence

import pygame
from pygame import Surface

from game.campaign.store import MemoryStorage
from game.host.base import Probe
from game.ui.audio import Silence, Speaker
from game.ui.device import Device
from game.ui.input import FileChosen, Input
from game.ui.typing import Typing
from game.ui.viewport import Viewport


def open_display() -> None:
    """Pictures cannot be converted without a display, even one that shows nothing."""
    if not pygame.display.get_init() or pygame.display.get_surface() is None:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
        pygame.display.set_mode((1, 1))


class HeadlessHost:
    """What the game sends outward is kept in lists, to be looked at."""

    def __init__(
        self,
        size: tuple[int, int] = (390, 844),
        fps: float = 30,
        route: str = "",
        storage: MemoryStorage | None = None,
    ) -> None:
        open_display()
        self.speaker: Speaker = Silence()
        self.storage = storage or MemoryStorage()
        self.time = 0.0
        self.frame_ms = 1000 / fps
        self.date = 20270101
        self.reduced_motion = False
        self.traits = Device()
        self.wanted_languages: Sequence[str] = ()
        self.language = ""
        self.typefaces: Callable[[str], str] = lambda tag: ""
        self.shown = ""
        self.error: tuple[str, str] | None = None
        self.typing = Typing()
        self.announced: list[str] = []
        self.rumbles: list[tuple[float, int, bool]] = []
        self.layout: dict[str, str] = {}
        self.shared: list[str] = []
        self.files: dict[str, bytes] = {}
        self.kept: dict[str, bytes] = {}
        self._route = route
        self._queue: list[Input] = []
        self.resize(size)

    def resize(self, size: tuple[int, int], pixel_ratio: float = 1.0) -> None:
        self._viewport = Viewport.fit(*size, pixel_ratio)
        self._screen = Surface(self._viewport.size).convert()

    def post(self, *events: Input) -> None:
        """Each is held back until the clock reaches its time."""
        self._queue = sorted([*self._queue, *events], key=lambda event: event.time)

    def attach(self, probe: Probe) -> None:
        pass

    def route(self) -> str:
        return self._route

    def replace_route(self, route: str) -> None:
        self._route = self._route and route

    def keep_file(self, key: str, data: bytes) -> None:
        self.kept[key] = data

    def fetch_kept(self, key: str, name: str) -> None:
        self.post(FileChosen(name, self.kept.get(key, b""), self.time, kept=True))

    def now(self) -> float:
        return self.time

    def poll(self) -> list[Input]:
        self.typing.age()
        due = [event for event in self._queue if event.time <= self.time]
        del self._queue[: len(due)]
        return due

    def printed_on(self, key: str) -> str:
        return self.layout.get(key, key)

    def rumble(self, strength: float, milliseconds: int, by_pad: bool) -> None:
        self.rumbles = [*self.rumbles[-99:], (strength, milliseconds, by_pad)]

    def viewport(self) -> Viewport:
        return self._viewport

    def screen(self) -> Surface:
        return self._screen

    def present(self) -> None:
        pass

    async def next_frame(self) -> None:
        self.time += self.frame_ms

    async def wait_for(self, part: str) -> bool:
        """Only a browser has late parts."""
        return False

    def languages(self) -> Sequence[str]:
        return self.wanted_languages

    def find_typeface(self, tag: str) -> str:
        return self.typefaces(tag)

    def show_language(self, tag: str, title: str, words: Mapping[str, str]) -> None:
        self.language = tag

    def show_scene(self, name: str) -> None:
        self.shown = name

    def show_error(self, message: str, report: str) -> None:
        self.error = message, report

    def today(self) -> int:
        return self.date

    def prefers_reduced_motion(self) -> bool:
        return self.reduced_motion

    def device(self) -> Device:
        return self.traits

    def announce(self, text: str) -> None:
        self.announced = [*self.announced[-99:], text]

    def share(self, text: str, route: str) -> bool:
        self.shared.append(route)
        return True

    def offer_file(self, name: str, data: bytes) -> str:
        self.files[name] = data
        return ""

    def pick_file(self, suffixes: str) -> bool:
        return False

    def toggle_fullscreen(self) -> None:
        pass
