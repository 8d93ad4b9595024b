"""What the interface needs of the place where the player's settings are kept."""

from typing import Any, Protocol

TEXT_SIZES = (100, 125, 150)


TEXT_SPEEDS = {"slow": 30, "normal": 60, "fast": 120, "instant": 100_000}
"""In letters a second."""


class Choices(Protocol):
    @property
    def text_speed(self) -> str: ...

    @property
    def music(self) -> float: ...

    @property
    def effects(self) -> float: ...

    @property
    def assist(self) -> bool: ...

    @property
    def reduced_motion(self) -> bool | None: ...

    @property
    def language(self) -> str: ...

    @property
    def two_press_jump(self) -> bool: ...

    @property
    def rumble(self) -> bool: ...

    @property
    def text_size(self) -> int: ...


class Preferences(Protocol):
    @property
    def settings(self) -> Choices: ...

    def change(self, **settings: Any) -> None: ...


class Memory(Preferences, Protocol):
    def has_read(self, line: str) -> bool: ...

    def mark_read(self, line: str) -> None: ...
