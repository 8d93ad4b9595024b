"""The settings panel, opened from the title and from the pause menu."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.device import Device
from game.ui.interface import Interface
from game.ui.preferences import Preferences
from game.ui.sheet import Sheet
from game.ui.widgets import Button, Slider, Text, Widget


def settings_sheet(
    ui: Interface,
    profile: Preferences,
    toggle_fullscreen: Callable[[], None],
    on_close: Callable[[], None],
    device: Device | None = None,
) -> Sheet:
    device, go_back = device or Device(), on_close

    def set_volume(name: str, level: float) -> None:
        profile.change(**{name: level})
        ui.audio.apply_volume()

    def set_switch(name: str, on: bool) -> None:
        profile.change(**{name: on})
        sheet.update(rows())

    def switch(name: str, on: bool) -> Button:
        state = "on" if on else "off"
        return Button(
            ui.text(f"settings.{name}"),
            partial(set_switch, name, not on),
            "plain" if on else "quiet",
            ui.skin.icon(state),
            detail=ui.text(f"settings.{state}"),
            note=ui.text(f"settings.{name}_note"),
        )

    def show_page(page: Sequence[Widget], title: str = "") -> None:
        nonlocal go_back
        go_back = show_settings
        sheet.update(page, title=title)

    def show_settings() -> None:
        nonlocal go_back
        go_back = on_close
        sheet.update(rows(), title=ui.text("settings.title"))

    def explain_home_screen() -> None:
        steps = [Text(ui.text(f"device.home_screen_{line}")) for line in ("how", "saves")]
        show_page([*steps, Button(ui.text("ui.ok"), show_settings, "primary")])
        ui.announce("\n".join(step.text for step in steps))

    def set_language(tag: str) -> None:
        ui.asked_language = tag
        show_settings()

    def offer_languages() -> None:
        names = {**languages, "": ui.text("language.automatic")}
        chosen = profile.settings.language
        choices = [
            Button(name, partial(set_language, tag), "chosen" if tag == chosen else "plain")
            for tag, name in names.items()
        ]
        show_page(choices, ui.text("language.title"))
        ui.announce(ui.joined("\n", names.values()))

    languages = ui.languages()
    language_row = Button(ui.text("language.title"), offer_languages, detail=ui.text("language.name"))
    screen_rows: dict[str, list[Widget]] = {
        "toggle": [Button(ui.text("settings.fullscreen"), toggle_fullscreen)],
        "home_screen": [Button(ui.text("device.home_screen"), explain_home_screen)],
        "none": [],
    }

    def rows() -> list[Widget]:
        settings = profile.settings
        still = ui.reduced_motion if settings.reduced_motion is None else settings.reduced_motion
        return [
            *([language_row] if len(languages) > 1 else []),
            Slider(ui.text("settings.music"), settings.music, partial(set_volume, "music")),
            Slider(ui.text("settings.effects"), settings.effects, partial(set_volume, "effects")),
            *([Text(ui.text("device.silent_switch"))] if device.silent_switch else []),
            switch("assist", settings.assist),
            switch("reduced_motion", still),
            *screen_rows[device.fullscreen],
        ]

    sheet = Sheet(ui, ui.text("settings.title"), rows(), lambda: go_back())
    return sheet
