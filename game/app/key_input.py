"""Keys and a pad on their way to the game: as actions for a scene or a menu, or to work the cursor."""

from collections.abc import Callable, Sequence

from game.campaign.profile import Profile
from game.content.words import Words
from game.host.base import Host
from game.text.strings import BY_KEYS, TWO_PRESSES
from game.ui.cursor import Cursor
from game.ui.haptics import Rumble
from game.ui.input import Input, Key, Pointer, Stick
from game.ui.interface import Interface
from game.ui.keys import ACTIONS, Keys
from game.ui.targets import Target, takes_keys


class KeyInput:
    def __init__(
        self,
        host: Host,
        profile: Profile,
        targets: Callable[[], Sequence[Target]],
        point: Callable[[Pointer], None],
        on_key: Callable[[Key], None],
    ) -> None:
        self._host, self._profile, self._targets, self._on_key = host, profile, targets, on_key
        self._keys = Keys(host.printed_on)
        self._cursor = Cursor(self._keys, targets, point)
        self._suited: object = None

    def lend(self, ui: Interface, words: Words) -> None:
        ui.keys, ui.cursor, ui.audio.on_rumble = self._keys, self._cursor, self._rumble
        self._suited = None
        self.suit_words(ui, words)

    def feed(self, event: Input) -> None:
        if isinstance(event, Key | Stick):
            for key in self._keys.feed(event):
                if not self._cursor.take(key):
                    self._on_key(key)
        elif isinstance(event, Pointer) and event.phase == "down":
            self._keys.device = "pointer"
            self._keys.answer("")

    def pass_time(self, milliseconds: float, now: float) -> None:
        self._cursor.pass_time(milliseconds, now)
        if (direction := self._keys.repeat(milliseconds)) and takes_keys(self._targets()):
            self._on_key(Key(direction, True, now))

    def let_go(self) -> None:
        self._keys.let_go()
        self._cursor.let_go()

    def suit_words(self, ui: Interface, words: Words) -> bool:
        """Have hints name the device last used. True if they have changed."""
        keys, settings = self._keys, self._profile.settings
        keys.chosen = settings.keys
        state = (keys.device, keys.chosen, settings.two_press_jump, words.language)
        if state == self._suited:
            return False
        before, self._suited, by_keys = words.wording, state, keys.device != "pointer"
        names = {action: ui.key_name(action) for action in ACTIONS} if by_keys else {}
        variants = (TWO_PRESSES,) * settings.two_press_jump + (BY_KEYS,) * by_keys
        words.suit_controls(
            variants, {**names, "move": ui.text(f"keys.move.{keys.device}")} if by_keys else {}
        )
        return words.wording != before

    def _rumble(self, rumble: Rumble) -> None:
        if self._keys.device != "keys":
            self._host.rumble(*rumble, by_pad=self._keys.device == "pad")
