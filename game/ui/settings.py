"""The settings panel, opened from the title and from the pause menu."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.device import Device
from game.ui.kit import Kit
from game.ui.preferences import Preferences
from game.ui.sheet import Sheet
from game.ui.widgets import Button, Slider, Text, Widget


def settings_sheet(
    kit: Kit,
    profile: Preferences,
    toggle_fullscreen: Callable[[], None],
    on_close: Callable[[], None],
    device: Device | None = None,
) -> Sheet:
    device, go_back = device or Device(), on_close

    def set_volume(name: str, level: float) -> None:
        profile.change(**{name: level})
        kit.audio.apply_volume()

    def set_switch(name: str, on: bool) -> None:
        profile.change(**{name: on})
        sheet.update(rows())

    def switch(name: str, on: bool) -> Button:
        state = "on" if on else "off"
        return Button(
            kit.text(f"settings.{name}"),
            partial(set_switch, name, not on),
            "plain" if on else "quiet",
            kit.skin.icon(state),
            detail=kit.text(f"settings.{state}"),
            note=kit.text(f"settings.{name}_note"),
        )

    def show_page(page: Sequence[Widget], title: str = "") -> None:
        nonlocal go_back
        go_back = show_settings
        sheet.update(page, title=title)

    def show_settings() -> None:
        nonlocal go_back
        go_back = on_close
        sheet.update(rows(), title=kit.text("settings.title"))

    def explain_home_screen() -> None:
        steps = [Text(kit.text(f"device.home_screen_{line}")) for line in ("how", "saves")]
        show_page([*steps, Button(kit.text("ui.ok"), show_settings, "primary")])
        kit.announce("\n".join(step.text for step in steps))

    def set_language(tag: str) -> None:
        kit.asked_language = tag
        show_settings()

    def offer_languages() -> None:
        names = {**languages, "": kit.text("language.automatic")}
        chosen = profile.settings.language
        choices = [
            Button(name, partial(set_language, tag), "chosen" if tag == chosen else "plain")
            for tag, name in names.items()
        ]
        show_page(choices, kit.text("language.title"))
        kit.announce(kit.joined("\n", names.values()))

    languages = kit.languages()
    language_row = Button(kit.text("language.title"), offer_languages, detail=kit.text("language.name"))
    screen_rows: dict[str, list[Widget]] = {
        "toggle": [Button(kit.text("settings.fullscreen"), toggle_fullscreen)],
        "home_screen": [Button(kit.text("device.home_screen"), explain_home_screen)],
        "none": [],
    }

    def rows() -> list[Widget]:
        settings = profile.settings
        still = kit.reduced_motion if settings.reduced_motion is None else settings.reduced_motion
        return [
            *([language_row] if len(languages) > 1 else []),
            Slider(kit.text("settings.music"), settings.music, partial(set_volume, "music")),
            Slider(kit.text("settings.effects"), settings.effects, partial(set_volume, "effects")),
            *([Text(kit.text("device.silent_switch"))] if device.silent_switch else []),
            switch("assist", settings.assist),
            switch("reduced_motion", still),
            *screen_rows[device.fullscreen],
        ]

    sheet = Sheet(kit, kit.text("settings.title"), rows(), lambda: go_back())
    return sheet
