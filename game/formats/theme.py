"""data/theme.plist: how a game looks. A pack's file changes the one beneath it, key by key."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from game.core.palette import (
    BLACK,
    INK,
    LAMP,
    LEAF,
    PLUM,
    RED,
    STONE,
    WATER,
    WHITE,
    WOOD,
    Colour,
    Ramp,
    contrast,
    mix,
)
from game.files.editions import THEME
from game.files.vfs import Vfs
from game.formats.plist import read_plist
from game.formats.record import Record
from game.formats.schema import Data, read

FONTS = "fonts"
READABLE = 4.5
"""The contrast that WCAG asks of text."""
AMBER, DUSK = (255, 190, 110), (92, 98, 164)
"""The `lamplight` and the `night` for which each scene has shades of its own, picked by hand."""

ROLES = (
    "text", "faint", "strong", "accent", "heading", "good", "bad", "warning", "info", "magic", "disabled",
    "button_text", "button_note", "primary_text", "primary_note", "chosen_text", "chosen_note",
    "outline", "bar", "shade", "dim",
)  # fmt: skip
Ink = Colour | str
"""A colour, or one of the `ROLES`."""
Wipe = Literal["fade", "ring", "blinds", "none"]

FILLS = ("panel", "plate", "well", "track", "button", "primary", "chosen", "quiet", "edge")
"""Of boxes. One that has none keeps its picture."""
OVER_OUR_BOXES: Mapping[str, Colour] = {
    "text": STONE[3],
    "faint": STONE[2],
    "strong": LAMP[3],
    "accent": LAMP[2],
    "good": LEAF[3],
    "bad": RED[3],
    "warning": LAMP[1],
    "info": WATER[3],
    "magic": PLUM[3],
    "disabled": STONE[1],
    "primary_text": WOOD[0],
    "primary_note": WOOD[1],
    "outline": INK[0],
    "bar": LAMP[1],
    "shade": INK[0],
    "dim": (104, 100, 140),
}
FOLLOWS = {
    "heading": "accent",
    "button_text": "strong",
    "button_note": "accent",
    "chosen_text": "strong",
    "chosen_note": "accent",
    "edge": "faint",
}
SIGNALS: Mapping[str, Colour] = {
    "good": (60, 190, 100),
    "bad": (255, 80, 70),
    "warning": (255, 160, 30),
    "info": (60, 160, 255),
    "magic": (190, 110, 255),
}


@dataclass(frozen=True)
class Theme:
    """See [Your own look](look.md)."""

    colours: Annotated[Mapping[str, Colour], Data("By role. The rest follow from `panel` and `accent`")] = (
        field(default_factory=dict)
    )
    corners: Annotated[int, Data("The radius of a box that is drawn from the colours", 0, 12)] = 4
    font: Annotated[str, Data("A TrueType or OpenType file in `fonts/`, for all text")] = ""
    font_size: Annotated[int, Data("In pixels", 8, 20, otherwise="as in its name, or 16")] = 0
    wipe: Annotated[Wipe, Data("How one scene gives way to the next")] = "fade"
    fireflies: Annotated[bool, Data("They drift over every scene")] = False
    halos: Annotated[bool, Data("A glow round lamps, followers and fighters")] = False
    banners: Annotated[bool, Data("A squad's leader carries one")] = False
    moon: Annotated[bool, Data("Over a river, with its path on the water")] = False
    stars: Annotated[bool, Data("Over a river, and behind a title with no map")] = False
    sky_lanterns: Annotated[bool, Data("They rise over a river")] = False
    lamplight: Annotated[Colour, Data("Of a light that has no colour of its own")] = WHITE
    night: Annotated[Colour, Data("Tints the title, camps and dark fields. White is no tint")] = WHITE
    horizon: Annotated[Colour | None, Data("The foot of the sky behind a title with no map")] = None

    def checked(self, entry: Record) -> "Theme":
        entry.record("colours", {}).only(*ROLES, *FILLS)
        given = {role.strip().lower(): colour for role, colour in self.colours.items()}
        return replace(self, colours=_completed(given))

    def colour(self, ink: Ink) -> Colour:
        return self.colours[ink] if isinstance(ink, str) else ink

    @property
    def glow(self) -> Ramp:
        """Shades of `bar`, for gauges, sparks and marks."""
        bar = self.colours["bar"]
        if bar == LAMP[1]:
            return LAMP
        return mix(bar, BLACK, 0.25), bar, mix(bar, WHITE, 0.4), mix(bar, WHITE, 0.8)

    def light(self, amber: Colour) -> Colour:
        """The game's lamplight, as strong as this shade of ours."""
        return amber if self.lamplight == AMBER else mix(BLACK, self.lamplight, max(amber) / 255)

    def dark(self, dusk: Colour) -> Colour:
        """The game's night, in place of this shade of ours."""
        return dusk if self.night == DUSK else self.night


def read_theme(vfs: Vfs) -> Theme:
    layers = [Record(read_plist(data, THEME), THEME) for data in vfs.versions(THEME)]
    theme = read(Theme, Record({key.lower(): layer[key] for layer in layers for key in layer}, THEME))
    folder = "" if "/" in theme.font else FONTS
    return replace(theme, font=theme.font and vfs.resolve(theme.font, THEME, "font", folder))


def _completed(given: dict[str, Colour]) -> dict[str, Colour]:
    """What is given stands. The rest is chosen to be readable beside it."""
    colours = {**OVER_OUR_BOXES, **(_from_panel(given) if "panel" in given else {}), **given}
    for role, leader in FOLLOWS.items():
        colours.setdefault(role, colours[leader])
    for button in ("button", "primary", "chosen"):
        if fill := colours.get(button):
            text = given.get(f"{button}_text", _readable(colours["text"], fill, 7))
            colours[f"{button}_text"] = text
            colours[f"{button}_note"] = given.get(f"{button}_note", _readable(mix(text, fill, 0.25), fill))
    return colours


def _from_panel(given: Mapping[str, Colour]) -> dict[str, Colour]:
    panel, accent = given["panel"], given.get("accent", SIGNALS["info"])
    far = _opposite(panel)
    text, well = given.get("text", mix(panel, far, 0.88)), mix(panel, far, 0.07)
    return {
        **{role: _readable(hue, well) for role, hue in {**SIGNALS, "accent": accent}.items()},
        "text": text,
        "strong": text,
        "faint": _readable(mix(text, panel, 0.4), well),
        "disabled": mix(text, panel, 0.55),
        "outline": panel,
        "shade": mix(panel, BLACK, 0.85),
        "dim": (130, 130, 130),
        "edge": mix(panel, text, 0.5),
        "plate": panel,
        "well": well,
        "quiet": well,
        "track": mix(panel, far, 0.3),
        "button": mix(panel, accent, 0.16),
        "chosen": mix(panel, accent, 0.42),
        "primary": accent,
        "bar": accent,
    }


def _opposite(ground: Colour) -> Colour:
    return max(BLACK, WHITE, key=lambda colour: contrast(colour, ground))


def _readable(colour: Colour, ground: Colour, least: float = READABLE) -> Colour:
    """Darkened or lightened no further than it must be."""
    far = _opposite(ground)
    steps = (mix(colour, far, step / 20) for step in range(20))
    return next((each for each in steps if contrast(each, ground) >= least), far)
