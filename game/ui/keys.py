"""Keys and a pad's buttons as actions. Scenes are given the actions, and never learn which was pressed."""

from collections.abc import Callable, Mapping
from math import hypot
from typing import Literal, NamedTuple

from game.core.geometry import Point
from game.ui.input import Key, Stick

PAD = "pad_"
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
HOPS = {"next": 1, "previous": -1}
DEAD_ZONE = 0.25
PUSHED, EASED = 0.6, 0.4
"""A stick presses a direction when it is past the first, until it is back inside the second."""
FIRST_REPEAT_MS, REPEAT_MS = 400, 120

InputDevice = Literal["pointer", "keys", "pad"]


class Binding(NamedTuple):
    key: str
    """The player can change this one."""
    pad: str
    always: str = ""


ACTIONS = {
    "up": Binding("w", "up", "up"),
    "left": Binding("a", "left", "left"),
    "down": Binding("s", "down", "down"),
    "right": Binding("d", "right", "right"),
    "confirm": Binding("space", "a", "enter"),
    "back": Binding("backspace", "b"),
    "pause": Binding("p", "start"),
    "next": Binding("c", "rb", "tab"),
    "previous": Binding("x", "lb"),
    "objective": Binding("q", "select"),
    "bag": Binding("b", "y"),
    "chart": Binding("m", "lt"),
    "undo": Binding("z", "x"),
    "reset": Binding("r", "lt"),
    "hint": Binding("h", "rt"),
    "force": Binding("e", "rt"),
    "muster": Binding("f", "y"),
    "trigger": Binding("g", "x"),
}
"""A button of the pad may have two, if no scene has both."""
FIXED = {"escape", *(binding.always for binding in ACTIONS.values())}


class Keys:
    def __init__(self, printed: Callable[[str], str] = str) -> None:
        """`printed` gives the character on the key at a position."""
        self.printed = printed
        self.device: InputDevice = "pointer"
        """The one that was last used."""
        self.chosen: Mapping[str, str] = {}
        """The player's own key for an action."""
        self.listener: Callable[[str], None] | None = None
        """It is given the next key in place of the game, or nothing if that is one that cannot be chosen."""
        self._held: dict[str, list[str]] = {}
        self._stick, self._pushed = Point(0, 0), ""
        self._repeating, self._repeat_in = "", 0.0

    @property
    def heading(self) -> Point:
        """Where the stick or the held directions point. Each part is from -1 to 1."""
        if self.tilted:
            return self._stick
        held = [DIRECTIONS[name] for name in DIRECTIONS if self._holds(name)]
        return Point(sum(x for x, _ in held), sum(y for _, y in held))

    @property
    def tilted(self) -> bool:
        return hypot(*self._stick) > DEAD_ZONE

    def key_of(self, action: str) -> str:
        return self.chosen.get(action) or ACTIONS[action].key

    def choosing(self, action: str, key: str) -> dict[str, str]:
        """What `chosen` becomes. The action that had the key gets the other's, so that none is left out."""
        old = self.key_of(action)
        keys = {each: old if self.key_of(each) == key else self.key_of(each) for each in ACTIONS}
        return {each: key for each, key in {**keys, action: key}.items() if key != ACTIONS[each].key}

    def feed(self, event: Key | Stick) -> list[Key]:
        if isinstance(event, Stick):
            return self._tilt(event)
        if event.down:
            self.device = "pad" if event.name.startswith(PAD) else "keys"
        if event.down and self.answer("" if event.name in FIXED or self.device == "pad" else event.name):
            return []
        return (
            self._press(event.name, self._actions(event.name), event.time)
            if event.down
            else self._lift(event)
        )

    def answer(self, key: str) -> bool:
        """False if nothing is listening."""
        listener, self.listener = self.listener, None
        if listener:
            listener(key)
        return listener is not None

    def repeat(self, milliseconds: float) -> str:
        """The direction that has been held for long enough to count again, if one has."""
        self._repeat_in -= milliseconds
        if self._repeat_in > 0 or not self._holds(self._repeating):
            return ""
        self._repeat_in = REPEAT_MS
        return self._repeating

    def let_go(self) -> None:
        self._held.clear()
        self._stick, self._pushed = Point(0, 0), ""

    def _actions(self, name: str) -> list[str]:
        """A key that has none goes by its own name, as a shortcut."""
        bound = [
            action
            for action, binding in ACTIONS.items()
            if name in (self.key_of(action), PAD + binding.pad, binding.always)
        ]
        return bound or [name]

    def _holds(self, action: str) -> bool:
        return any(action in actions for actions in self._held.values())

    def _press(self, source: str, actions: list[str], time: float) -> list[Key]:
        self._held[source] = actions
        self._repeating, self._repeat_in = actions[0] if actions[0] in DIRECTIONS else "", FIRST_REPEAT_MS
        return [Key(action, True, time) for action in actions]

    def _lift(self, key: Key) -> list[Key]:
        return [Key(action, False, key.time) for action in self._held.pop(key.name, ())]

    def _tilt(self, stick: Stick) -> list[Key]:
        was_tilted, self._stick = self.tilted, Point(stick.x, stick.y)
        if self.tilted and not was_tilted:
            self.device = "pad"
        along = {name: x * stick.x + y * stick.y for name, (x, y) in DIRECTIONS.items()}
        if along.get(self._pushed, 0) > EASED:
            return []
        keys, most = self._lift(Key("stick", False, stick.time)), max(along, key=along.__getitem__)
        self._pushed = most if along[most] > PUSHED else ""
        return keys + self._press("stick", [most], stick.time) if self._pushed else keys
