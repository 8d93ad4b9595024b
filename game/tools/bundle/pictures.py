"""The loading screen's pictures, as addresses that hold their own data."""

from base64 import b64encode
from io import BytesIO

import pygame
from pygame import Surface

from game.content.library import Library
from game.content.vfs import Vfs
from game.host.headless import open_display


def loading_pictures(artwork: Vfs) -> dict[str, str]:
    open_display()
    atlas = Library(artwork).atlas("images/ferry.plist")
    pictures = {
        "logo": artwork.read("images/logo.png"),
        "banks": artwork.read("images/loading.png"),
        "ferry": _strip([atlas[f"ferry_{number}"] for number in range(4)]),
        "floats": _strip([atlas[f"float_{number}"] for number in range(3)]),
    }
    return {name: f"data:image/png;base64,{b64encode(png).decode()}" for name, png in pictures.items()}


def _strip(frames: list[Surface]) -> bytes:
    width, height = frames[0].get_size()
    strip = Surface((width * len(frames), height), pygame.SRCALPHA)
    strip.blits([(frame, (width * number, 0)) for number, frame in enumerate(frames)])
    png = BytesIO()
    pygame.image.save(strip, png, "strip.png")
    return png.getvalue()
