"""A resizable window."""

import asyncio
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path
from time import perf_counter

import pygame
from platformdirs import user_downloads_path
from pygame import Surface

from game.content.cover import page_words, read_cover
from game.content.library import Library
from game.content.packs import Pack, own_pack
from game.core.palette import INK, LAMP
from game.host.base import Probe
from game.host.desktop.events import printed_on, translate, type_with
from game.host.desktop.pads import Pads
from game.host.desktop.speaker import open_speaker
from game.host.desktop.storage import FileStorage, data_folder
from game.text.strings import filled
from game.ui.device import Device
from game.ui.input import FileChosen, Input
from game.ui.typing import Typing
from game.ui.viewport import Viewport

WINDOW = (1280, 720)
FRAME_MS = 1000 / 60
REPORT_KEY = "error-report"


class DesktopHost:
    def __init__(
        self, route: str = "", pack: Pack | None = None, typefaces: Callable[[str], str] = lambda tag: ""
    ) -> None:
        """The window and the folder of saves are those of the pack, if it is a game of its own."""
        library = Library((pack or own_pack()).vfs)
        pygame.display.init()
        pygame.display.set_caption(library.game_name)
        self._window = pygame.display.set_mode(WINDOW, pygame.RESIZABLE)
        if icons := read_cover(library).icons:
            pygame.display.set_icon(library.pictures.pixels(icons[0]))
        self.speaker, self._pads = open_speaker(), Pads()
        self._folder = data_folder(library.manifest.id)
        self.storage = FileStorage(self._folder)
        self._route, self.typing = route, Typing()
        self._viewport = Viewport.fit(*WINDOW)
        self._screen = Surface(WINDOW).convert()
        self._events: list[Input] = []
        self._frame_due = 0.0
        self._fullscreen = False
        self._error = ""
        self._typefaces, self._words, self._error_font = typefaces, page_words(library), ""

    def attach(self, probe: Probe) -> None:
        """No page is there to ask."""

    def route(self) -> str:
        return self._route

    def replace_route(self, route: str) -> None:
        self._route = self._route and route

    def keep_file(self, key: str, data: bytes) -> None:
        """A pack on the desktop is read again from where it lies."""

    def fetch_kept(self, key: str, name: str) -> None:
        path = Path(name)
        self._events.append(
            FileChosen(path.name, b"", self.now(), path if path.exists() else None, kept=True)
        )

    def now(self) -> float:
        return perf_counter() * 1000

    def poll(self) -> list[Input]:
        self.typing.age()
        self._gather()
        events, self._events = self._events, []
        return events

    def printed_on(self, key: str) -> str:
        return printed_on(key)

    def rumble(self, strength: float, milliseconds: int, by_pad: bool) -> None:
        if by_pad:
            self._pads.rumble(strength, milliseconds)

    def viewport(self) -> Viewport:
        self._viewport = Viewport.fit(*self._window.size)
        return self._viewport

    def screen(self) -> Surface:
        if self._screen.size != self._viewport.size:
            self._screen = Surface(self._viewport.size).convert()
        return self._screen

    def present(self) -> None:
        scale = self._viewport.device_scale
        # At a half step, plain enlarging would make every other stroke of a letter twice as thick.
        enlarge = pygame.transform.smoothscale_by if scale % 1 else pygame.transform.scale_by
        picture = self._screen if scale == 1 else enlarge(self._screen, scale)
        self._window.blit(picture)
        pygame.display.flip()

    async def next_frame(self) -> None:
        """SDL's events carry no time, so the wait is spent watching for them and stamping each."""
        if self._error:
            self._draw_error()
        self._frame_due = max(self._frame_due + FRAME_MS, self.now())
        while self.now() < self._frame_due:
            self._gather()
            pygame.time.wait(1)  # Finer than asyncio's sleep on Windows.
        await asyncio.sleep(0)

    async def wait_for(self, part: str) -> bool:
        """Only a browser has late parts."""
        return False

    def languages(self) -> Sequence[str]:
        locales = pygame.system.get_pref_locales()
        return ["-".join(filter(None, (each["language"], each["country"]))) for each in locales]

    def find_typeface(self, tag: str) -> str:
        return self._typefaces(tag)

    def show_language(self, tag: str, title: str, words: Mapping[str, str]) -> None:
        self._words, self._error_font = dict(words), self._typefaces(tag)
        if title:
            pygame.display.set_caption(title)

    def show_scene(self, name: str) -> None:
        """No page is there to tell."""

    def show_error(self, message: str, report: str) -> None:
        self._error = f"{self._words['save_is_safe']}\n\n{filled(self._words['fault'], {'fault': message})}"
        with suppress(Exception):
            self.storage.write(REPORT_KEY, report)
            file = f"{self._folder / REPORT_KEY}.json"
            self._error += f"\n\n{filled(self._words['report_in'], {'file': file})}"
        print(self._error, file=sys.stderr)

    def today(self) -> int:
        return int(date.today().strftime("%Y%m%d"))

    def prefers_reduced_motion(self) -> bool:
        return False

    def device(self) -> Device:
        return Device()

    def announce(self, text: str) -> None:
        """SDL has no way to a screen reader."""

    def share(self, text: str, route: str) -> bool:
        try:
            pygame.scrap.put_text(f"{text} #{route}")
        except pygame.error:
            return False
        return True

    def offer_file(self, name: str, data: bytes) -> str:
        folder, wanted = user_downloads_path(), Path(name)
        folder.mkdir(parents=True, exist_ok=True)
        names = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
        path = next(folder / name for name in names if not (folder / name).exists())
        path.write_bytes(data)
        return str(path)

    def pick_file(self, suffixes: str) -> bool:
        return False

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        size, flags = ((0, 0), pygame.FULLSCREEN) if self._fullscreen else (WINDOW, pygame.RESIZABLE)
        self._window = pygame.display.set_mode(size, flags)

    def _gather(self) -> None:
        time = self.now()
        for event in pygame.event.get():
            if self.typing.field and type_with(event, self.typing):
                continue
            if found := translate(event, time, self._viewport) or self._pads.translate(event, time):
                self._events.append(found)

    def _draw_error(self) -> None:
        """In pygame's own font, or the language's, since the game's may be what failed."""
        pygame.font.init()
        self.viewport()
        screen = self.screen()
        screen.fill(INK[0])
        text = self._error.replace("\0", " ")[:2000]
        font = pygame.Font(self._error_font, 24) if self._error_font else pygame.Font(size=28)
        screen.blit(font.render(text, True, LAMP[3], None, screen.width - 64), (32, 32))
        self.present()
