"""What the interface needs of the place where the player's settings are kept."""

from typing import Any, Protocol

TEXT_SIZES = (100, 125, 150)


class Choices(Protocol):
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
