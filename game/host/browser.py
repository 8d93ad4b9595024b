"""The host in a web page. Its other half is `web/bridge`; the runtime supplies only `window` and frames."""

import json
import sys
import time
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

import pygame
from pygame import Surface

from game.campaign.store import StorageError
from game.core.geometry import Point
from game.host.base import Probe
from game.host.late_code import LateCode
from game.host.web_audio import WebAudio
from game.ui.device import Device
from game.ui.input import (
    Away,
    FileChosen,
    Input,
    Key,
    PadLost,
    Pointer,
    RouteChanged,
    Secondary,
    Stick,
    StorageChanged,
    StorageFragile,
    Wheel,
)
from game.ui.typing import TextField, Typing
from game.ui.viewport import Viewport

SDL_INPUT = (
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL),
    *(pygame.FINGERMOTION, pygame.FINGERDOWN, pygame.FINGERUP, pygame.MULTIGESTURE),
    *(pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT),
)
"""The bridge reports input, so nothing empties SDL's queue. Blocking every type would take 65,535 calls."""
OPENED = (".tmx", ".tmj", ".zip", ".po", ".mo")


def open_host() -> "BrowserHost":
    if "_pyodide" in sys.modules:
        from game.host import pyodide

        sys.meta_path.append(LateCode())
        return BrowserHost(pyodide.bridge(), pyodide.NextFrame, pyodide.lasting)
    from game.host import pygbag

    return BrowserHost(pygbag.bridge(), pygbag.next_frame)


class LocalStorage:
    def __init__(self, bridge: Any) -> None:
        self._bridge = bridge

    def read(self, key: str) -> str | None:
        return self._text(self._bridge.readText(key))

    def write(self, key: str, text: str) -> None:
        self._text(self._bridge.writeText(key, text))

    @staticmethod
    def _text(answer: str) -> str | None:
        result: dict[str, str] = json.loads(answer)
        if "error" in result:
            raise StorageError(result["error"])
        return result["text"]


class BrowserHost:
    def __init__(
        self,
        bridge: Any,
        next_frame: Callable[[], Awaitable[None]],
        lasting: Callable[[Callable[[str, str], None]], object] = lambda callback: callback,
    ) -> None:
        """`lasting` turns a function into something that the page may keep and call later."""
        self._bridge, self._next_frame, self._lasting = bridge, next_frame, lasting
        self.speaker, self.storage = WebAudio(bridge), LocalStorage(bridge)
        self._wanted = Viewport.fit(*json.loads(bridge.measureWindow()))
        self._reduced_motion = bool(bridge.reducedMotion())
        self._showing, self.typing = False, Typing()
        self._field: TextField | None = None
        self._playing = True
        """False while the loop is not updating the app, and so a gesture must not."""
        self._raised: Exception | None = None
        pygame.display.init()
        pygame.display.set_caption(bridge.title())
        pygame.display.set_icon(Surface((1, 1)))  # A page shows none, and pygame's own is slow to find.
        pygame.event.set_blocked(SDL_INPUT)
        self._resize()

    def attach(self, probe: Probe) -> None:
        def answer(question: str, argument: str) -> None:
            if question == "hide":
                probe.hide()
            elif question == "update":
                self._update_in_gesture(probe)
            elif question == "replay":
                self._bridge.answer(probe.replay(argument))
            else:
                self._bridge.answer(probe.state() if question == "state" else probe.recording())

        self._bridge.attach(self._lasting(answer))

    def route(self) -> str:
        return str(self._bridge.route())

    def replace_route(self, route: str) -> None:
        self._bridge.replaceRoute(route)

    def keep_file(self, key: str, data: bytes) -> None:
        self._bridge.keepFile(key, b64encode(data).decode())

    def fetch_kept(self, key: str, name: str) -> None:
        self._bridge.fetchKept(key, name)

    def now(self) -> float:
        return float(self._bridge.now())

    def poll(self) -> list[Input]:
        if error := self._raised:
            self._raised = None
            raise error
        if self._showing:
            self.speaker.load_some()
        self._show_field()
        events = []
        for report in json.loads(reports) if (reports := self._bridge.takeReports()) else ():
            if report[0] == "size":
                self._wanted = Viewport.fit(*report[2:])
            elif report[0] == "typed":
                self.typing.write(*report[2:])
            elif report[0] == "motion":
                self._reduced_motion = report[2]
            else:
                events.append(self._event(report))
        return events

    def printed_on(self, key: str) -> str:
        return str(self._bridge.printedOn(key))

    def rumble(self, strength: float, milliseconds: int, by_pad: bool) -> None:
        self._bridge.rumble(strength, milliseconds, by_pad)

    def viewport(self) -> Viewport:
        # Resizing clears the canvas, so it waits until the app asks and is about to draw.
        if self._wanted is not self._viewport:
            self._resize()
        return self._viewport

    def screen(self) -> Surface:
        return self._screen

    def present(self) -> None:
        pygame.display.flip()

    async def next_frame(self) -> None:
        await self._next_frame()

    async def wait_for(self, part: str) -> bool:
        self._playing = False
        self._bridge.awaitPart(part)
        while (state := self._bridge.awaitedPart()) == "coming":
            await self.next_frame()
        self._playing = True
        return bool(state == "arrived")

    def languages(self) -> Sequence[str]:
        return str(self._bridge.languages()).split(",")

    def find_typeface(self, tag: str) -> str:
        """The build has put each language's font among its files."""
        return ""

    def show_language(self, tag: str, title: str, words: Mapping[str, str]) -> None:
        self._bridge.showLanguage(tag, str(title), json.dumps(words))

    def show_scene(self, name: str) -> None:
        self._showing = True
        self._bridge.showScene(name)

    def show_error(self, message: str, report: str) -> None:
        self._playing, self._raised = False, None
        self.speaker.music("", 0)
        self._bridge.showError(message, report)

    def today(self) -> int:
        year, month, day = time.localtime()[:3]
        return year * 10_000 + month * 100 + day

    def prefers_reduced_motion(self) -> bool:
        return self._reduced_motion

    def device(self) -> Device:
        return Device(*json.loads(self._bridge.describeDevice()))

    def announce(self, text: str) -> None:
        self._bridge.announce(text)

    def share(self, text: str, route: str) -> bool:
        return bool(self._bridge.share(text, route))

    def offer_file(self, name: str, data: bytes) -> str:
        self._bridge.offerFile(name, b64encode(data).decode())
        return ""

    def pick_file(self, suffixes: str) -> bool:
        self._bridge.pickFile(suffixes)
        return True

    def toggle_fullscreen(self) -> None:
        self._bridge.toggleFullscreen()

    def _update_in_gesture(self, probe: Probe) -> None:
        """What goes wrong is for the loop to deal with, and reaches it at the next `poll`."""
        if self._playing and not self._raised:
            try:
                probe.update()
            except Exception as error:
                self._raised = error

    def _show_field(self) -> None:
        self.typing.age()
        if (field := self.typing.field) != self._field:
            self._field, scale = field, self._viewport.css_scale
            shown = field and {
                **field._asdict(),
                "box": [side * scale for side in field.box],
                "text": self.typing.text,
            }
            self._bridge.showField(json.dumps(shown))

    def _resize(self) -> None:
        self._viewport = viewport = self._wanted
        screen = pygame.display.get_surface()
        if screen is None or screen.get_size() != viewport.size:
            screen = pygame.display.set_mode(viewport.size)
        self._screen = screen
        width, height = (side * viewport.css_scale for side in viewport.size)
        self._bridge.sizeCanvas(width, height, viewport.device_scale % 1 > 0)

    def _event(self, report: list[Any]) -> Input:
        match report:
            case "pointer", stamp, phase, x, y, finger:
                return Pointer(phase, self._point(x, y), stamp, finger)
            case "key", stamp, name, down:
                return Key(name, down, stamp)
            case "stick", stamp, x, y:
                return Stick(x, y, stamp)
            case "pad_lost", stamp:
                return PadLost(stamp)
            case "secondary", stamp, x, y:
                return Secondary(self._point(x, y), stamp)
            case "wheel", stamp, x, y, notches:
                return Wheel(self._point(x, y), notches, stamp)
            case "away", stamp, hidden:
                return Away(hidden, stamp)
            case "files", stamp, encoded:
                files = {name: b64decode(text) for name, text in encoded.items()}
                # A map's tilesets may be JSON too, so a save comes last.
                name = min(
                    files, key=lambda name: (not name.lower().endswith(OPENED), name[-5:].lower() != ".json")
                )
                return FileChosen(name, files.pop(name), stamp, companions=files)
            case "kept", stamp, name, text:
                return FileChosen(name, b64decode(text), stamp, kept=True)
            case "route", stamp, route:
                return RouteChanged(route, stamp)
            case "storage", stamp, key:
                return StorageChanged(key, stamp)
            case "fragile", stamp:
                return StorageFragile(stamp)
        raise ValueError(f"the page sent an unknown report: {report[0]}")

    def _point(self, css_x: float, css_y: float) -> Point:
        return Point(css_x / self._viewport.css_scale, css_y / self._viewport.css_scale)
