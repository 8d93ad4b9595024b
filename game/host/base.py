"""All that the game needs from the place where it runs."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from pygame import Surface

from game.campaign.store import Storage
from game.stage import Shell
from game.ui.audio import Speaker
from game.ui.input import Input
from game.ui.viewport import Viewport


class Probe(Protocol):
    """What the app lets a page ask or tell it between frames. Answers are JSON text."""

    update: Callable[[], bool]
    """Act on the input so far, for a browser that allows some things only during a gesture."""
    hide: Callable[[], None]
    """Pause and save now, for a page that is going away and will get no further frame."""

    def state(self) -> str:
        """The page state, with targets in CSS pixels."""

    def recording(self) -> str:
        """The present scene's replay so far, or `null`."""

    def replay(self, recording: str) -> str:
        """Run a replay beside the game; the answer is `{"digest": ...}` or `{"error": ...}`."""


class Host(Shell, Protocol):
    @property
    def speaker(self) -> Speaker: ...

    @property
    def storage(self) -> Storage: ...

    def attach(self, probe: Probe) -> None: ...

    def route(self) -> str:
        """The address's fragment at start-up, without the `#`."""

    def replace_route(self, route: str) -> None:
        """If the address has a route, change or remove it, so that a reload opens what is being played."""

    def keep_file(self, key: str, data: bytes) -> None:
        """Keep a pack for a later visit, if that can be done. Empty data forgets it."""

    def fetch_kept(self, key: str, name: str) -> None:
        """Ask for a kept pack, which arrives as a `FileChosen`. On the desktop `name` is its path."""

    def poll(self) -> list[Input]:
        """Input since the last call, oldest first."""

    def printed_on(self, key: str) -> str:
        """The character on the player's keyboard at the position where a US one has this."""

    def rumble(self, strength: float, milliseconds: int, by_pad: bool) -> None:
        """The pad that was last used, or else the phone, if it can."""

    def viewport(self) -> Viewport: ...

    def screen(self) -> Surface:
        """The surface to draw on, of the viewport's size."""

    def present(self) -> None: ...

    async def next_frame(self) -> None: ...

    async def wait_for(self, part: str) -> bool:
        """Fetch a late part of the assets, and say so meanwhile. False if the player gave up on it."""

    def languages(self) -> Sequence[str]:
        """Those that the browser or system asks for, the most wanted first."""

    def find_typeface(self, tag: str) -> str:
        """The path of a font for a language whose files hold none, or nothing."""

    def show_language(self, tag: str, title: str, words: Mapping[str, str]) -> None:
        """For what the host says itself: the `page.` strings, and the window's title unless that is empty."""

    def show_scene(self, name: str) -> None:
        """Called after a scene's first frame."""

    def show_error(self, message: str, report: str) -> None:
        """Show what went wrong, with a report to copy. The loop then only polls, until `Quit`."""
