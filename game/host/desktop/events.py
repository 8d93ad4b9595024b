"""SDL's events as the game's input."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

import pygame
from pygame.event import Event

from game.core.geometry import Point
from game.files.limits import SAVE_BYTES
from game.ui.input import Away, FileChosen, Input, Key, Pointer, Quit, Secondary, Wheel
from game.ui.typing import Typing
from game.ui.viewport import Viewport

MOUSE_ID = -1
KEY_NAMES: dict[int, str] = {
    **dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A)),
    **dict(enumerate(("enter", "escape", "backspace", "tab", "space", *"-=[]\\"), pygame.KSCAN_RETURN)),
    **dict(enumerate(";'`,./", pygame.KSCAN_SEMICOLON)),
    **dict(enumerate(("right", "left", "down", "up"), pygame.KSCAN_RIGHT)),
    **dict(enumerate(("enter", *"1234567890"), pygame.KSCAN_KP_ENTER)),
}
"""By scancode, which is a position. They run in the order that USB gives them."""
FINGER_PHASES: dict[int, Literal["down", "move", "up"]] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
}


def translate(event: Event, time: float, viewport: Viewport) -> Input | None:
    if event.type in FINGER_PHASES:
        position = Point(event.x * viewport.width, event.y * viewport.height)
        return Pointer(FINGER_PHASES[event.type], position, time, event.finger_id)
    if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION):
        # SDL reports each touch a second time, as a mouse.
        return None if event.touch else _mouse(event, _logical(event.pos, viewport), time)
    if event.type == pygame.MOUSEWHEEL:
        return Wheel(_logical(pygame.mouse.get_pos(), viewport), -event.precise_y, time)
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        name = KEY_NAMES.get(event.scancode)
        return Key(name, event.type == pygame.KEYDOWN, time) if name else None
    if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
        return Away(event.type == pygame.WINDOWMINIMIZED, time)
    if event.type == pygame.DROPFILE:
        return _dropped(Path(event.file), time)
    return Quit(time) if event.type == pygame.QUIT else None


def type_with(event: Event, typing: Typing) -> bool:
    """True if the event belongs to the open text field. Escape still pauses."""
    if event.type == pygame.TEXTINPUT:
        typing.write(typing.text + event.text)
    elif event.type == pygame.KEYDOWN:
        name = KEY_NAMES.get(event.scancode)
        typing.write(typing.text[:-1] if name == "backspace" else typing.text, entered=name == "enter")
        return name != "escape"
    return event.type == pygame.TEXTINPUT


def printed_on(key: str) -> str:
    """The wrapper is indexed by character, and finds that in the present layout."""
    scancodes = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    characters = (character for character in map(chr, range(33, 256)) if not character.isupper())
    return next((each for each in characters if KEY_NAMES.get(scancodes[ord(each)]) == key), key)


def _mouse(event: Event, position: Point, time: float) -> Input | None:
    if event.type == pygame.MOUSEMOTION:
        return Pointer("move", position, time, MOUSE_ID) if event.buttons[0] else None
    down = event.type == pygame.MOUSEBUTTONDOWN
    if event.button == pygame.BUTTON_LEFT:
        return Pointer("down" if down else "up", position, time, MOUSE_ID)
    return Secondary(position, time) if down and event.button == pygame.BUTTON_RIGHT else None


def _logical(position: tuple[int, int], viewport: Viewport) -> Point:
    return Point(position[0] / viewport.device_scale, position[1] / viewport.device_scale)


def _dropped(path: Path, time: float) -> FileChosen:
    data = b""
    if path.suffix.lower() == ".json":
        with suppress(OSError), path.open("rb") as file:
            data = file.read(SAVE_BYTES + 1)
    return FileChosen(path.name, data, time, path)
