"""The settings panel, opened from the title and from the pause menu."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.device import Device
from game.ui.interface import Interface
from game.ui.keys import ACTIONS, InputDevice
from game.ui.preferences import TEXT_SIZES, TEXT_SPEEDS, Preferences
from game.ui.sheet import Sheet
from game.ui.skin import FAINT
from game.ui.widgets import Button, Slider, Text, Widget

MOTIONS = {None: True, True: False, False: None}
"""Each choice of reduced motion, and the one that comes after it."""


def settings_sheet(
    ui: Interface,
    profile: Preferences,
    toggle_fullscreen: Callable[[], None],
    on_close: Callable[[], None],
    device: Device | None = None,
) -> Sheet:
    return _Settings(ui, profile, toggle_fullscreen, on_close, device or Device()).sheet


class _Settings:
    def __init__(
        self,
        ui: Interface,
        profile: Preferences,
        toggle_fullscreen: Callable[[], None],
        on_close: Callable[[], None],
        device: Device,
    ) -> None:
        self._ui, self._profile, self._device = ui, profile, device
        self._toggle_fullscreen, self._on_close = toggle_fullscreen, on_close
        self._go_back = on_close
        self.sheet = Sheet(ui, ui.text("settings.title"), self._rows(), lambda: self._go_back())

    def _rows(self) -> list[Widget]:
        text, settings = self._ui.text, self._profile.settings
        language = Button(text("language.title"), self._offer_languages, detail=text("language.name"))
        screen: dict[str, list[Widget]] = {
            "toggle": [Button(text("settings.fullscreen"), self._toggle_fullscreen)],
            "home_screen": [Button(text("device.home_screen"), self._explain_home_screen)],
            "none": [],
        }
        return [
            *([language] if len(self._ui.languages()) > 1 else []),
            Slider(text("settings.music"), settings.music, partial(self._set_volume, "music")),
            Slider(text("settings.effects"), settings.effects, partial(self._set_volume, "effects")),
            *([Text(text("device.silent_switch"))] if self._device.silent_switch else []),
            *screen[self._device.fullscreen],
            self._switch("assist", settings.assist),
            Button(text("settings.text_size"), self._next_text_size, detail=f"{settings.text_size}%"),
            Button(text("talk.speed"), self._next_speed, detail=text(f"talk.speed.{self._speed}")),
            self._switch("two_press_jump", settings.two_press_jump),
            self._motion(),
            self._switch("rumble", settings.rumble),
            Button(text("keys.title"), self._open_keys),
        ]

    def _switch(self, name: str, on: bool) -> Button:
        ui, state = self._ui, "on" if on else "off"
        return Button(
            ui.text(f"settings.{name}"),
            partial(self._set, **{name: not on}),
            "plain" if on else "quiet",
            ui.skin.icon(state),
            detail=ui.text(f"settings.{state}"),
            note=ui.text(f"settings.{name}_note"),
        )

    def _motion(self) -> Button:
        chosen = self._profile.settings.reduced_motion
        button = self._switch("reduced_motion", self._ui.system_reduces_motion if chosen is None else chosen)
        button.action = partial(self._set, reduced_motion=MOTIONS[chosen])
        if chosen is None:
            button.detail = self._ui.text("settings.system")
        return button

    def _set(self, **settings: object) -> None:
        self._profile.change(**settings)
        self.sheet.update(self._rows())

    def _next_text_size(self) -> None:
        larger = (size for size in TEXT_SIZES if size > self._profile.settings.text_size)
        self._set(text_size=next(larger, TEXT_SIZES[0]))

    @property
    def _speed(self) -> str:
        chosen = self._profile.settings.text_speed
        return chosen if chosen in TEXT_SPEEDS else "normal"

    def _next_speed(self) -> None:
        speeds = list(TEXT_SPEEDS)
        self._set(text_speed=speeds[(speeds.index(self._speed) + 1) % len(speeds)])

    def _set_volume(self, name: str, level: float) -> None:
        self._profile.change(**{name: level})
        self._ui.audio.apply_volume()

    def _show_page(self, page: Sequence[Widget], title: str = "") -> None:
        self._go_back = self._show_settings
        self.sheet.turn_to(page, title)

    def _show_settings(self) -> None:
        self._go_back = self._on_close
        self.sheet.turn_to(self._rows(), self._ui.text("settings.title"))

    def _explain_home_screen(self) -> None:
        text = self._ui.text
        steps = [Text(text(f"device.home_screen_{line}")) for line in ("how", "saves")]
        self._show_page([*steps, Button(text("ui.ok"), self._show_settings, "primary")])

    def _offer_languages(self) -> None:
        ui, chosen = self._ui, self._profile.settings.language
        names = {**ui.languages(), "": ui.text("language.automatic")}
        choices = [
            Button(name, partial(self._set_language, tag), "chosen" if tag == chosen else "plain")
            for tag, name in names.items()
        ]
        self._show_page(choices, ui.text("language.title"))

    def _set_language(self, tag: str) -> None:
        self._ui.asked_language = tag
        self._show_settings()

    def _open_keys(self) -> None:
        self._show_page(self._key_rows(), self._ui.text("keys.title"))

    def _key_rows(self, asking: str = "") -> list[Widget]:
        ui, text = self._ui, self._ui.text
        device: InputDevice = "pad" if ui.keys.device == "pad" else "keys"
        rows = [
            Button(
                text(f"keys.{action}"),
                partial(self._ask_for_key, action),
                "chosen" if action == asking else "quiet",
                detail=text("keys.press") if action == asking else ui.key_name(action, device),
            )
            for action in ACTIONS
        ]
        restore = Button(text("keys.restore"), partial(self._keep_keys, {}), enabled=bool(ui.keys.chosen))
        return [Text(text("keys.about"), FAINT), *rows, restore]

    def _ask_for_key(self, action: str) -> None:
        keys = self._ui.keys
        keys.listener = lambda key: self._keep_keys(keys.choosing(action, key) if key else dict(keys.chosen))
        self.sheet.update(self._key_rows(action))

    def _keep_keys(self, chosen: dict[str, str]) -> None:
        self._profile.change(keys=chosen)
        self._ui.keys.chosen = chosen
        self.sheet.update(self._key_rows())
