"""The interface atlas: boxes that stretch, and small icons."""

from collections.abc import Iterator

import pygame

from art.atlas import atlas
from art.pixels import blank, doubled, outlined, stamp
from game.core.palette import INK, LAMP, RED, STONE, WATER, WOOD, Colour, Ramp, mix

NIGHT_PANEL = mix(INK[0], INK[1], 0.7)
LEGEND = {"w": LAMP[3], "y": LAMP[2], "g": LAMP[1], "o": LAMP[0], "r": RED[2], "d": RED[1], "s": STONE[2]}

# A button's lip, face and shine, with its outline first.
BUTTONS: dict[str, Ramp] = {
    "plain": (INK[0], WATER[0], WATER[1], WATER[2]),
    "primary": (WOOD[0], LAMP[0], LAMP[1], LAMP[2]),
    "quiet": (INK[0], INK[1], INK[2], INK[3]),
    "chosen": (LAMP[1], RED[0], RED[1], RED[2]),
}
OFF: Ramp = (INK[0], INK[1], INK[1], INK[2])

# The top left quarter of the panel; the rest is its mirror image.
PANEL_CORNER = """
    ..kkkkkkkkkk
    .kyygnbbbbbb
    kywgonnnnnnn
    kygokkkkkkkk
    kgokkppppppp
    knnkpppppppp
    kbnkpppppppp
    kbnkpppppppp
    kbnkpppppppp
    kbnkpppppppp
    kbnkpppppppp
    kbnkpppppppp
"""
FOCUS_CORNER = "..wwww .ww... ww.... w..... w..... w....."

ICONS = {
    "close": "ww...ww www.www .wwwww. ..www.. .wwwww. www.www ww...ww",
    "pause": "www.www www.www www.www www.www www.www www.www www.www yyy.yyy",
    "more": "wyyyyyg .yyyyg. ..ygo.. ...o...",
    "play": "ww..... wwww... wwwwww. wwwwwww wwwwyy. wwyy... yy.....",
    "knob": """
        ..dddd.. ..rrrr.. .ywwyyg. ywwyyygo ywwyyygo ywyyyygo yyyyyggo .gggggo. ..dddd.. ...rr...
    """,
    "on": """
        ...dd... ..rrrd.. .ywwyyg. ywwwyygo ywwwyygo ywwyyygo yyyyyggo .gggggo. ..rrrd.. ...dd...
    """,
    "off": """
        ...ss... ..ssss.. .s....s. s......s s......s s......s s......s .s....s. ..ssss.. ...ss...
    """,
    "settings": """
        ....ww.... .w.wwww.w. ..wwwwww.. .www..www. www....www
        www....www .www..www. ..wwwwww.. .w.wwww.w. ....ww....
    """,
    "share": "....w.... ...www... ..wwwww.. .ww.w.ww. ....w.... y...w...y y.......y y.......y yyyyyyyyy",
}


def rounded(size: int, rings: list[Colour]) -> pygame.Surface:
    """Nested squares with clipped corners; the last colour fills."""
    box = blank((size, size))
    for inset, colour in enumerate(rings):
        _clipped(box, colour, box.get_rect().inflate(-2 * inset, -2 * inset))
    return box


def button(colours: Ramp, sunk: int) -> pygame.Surface:
    outline, lip, face, shine = colours
    box = blank((15, 15))
    _clipped(box, outline, pygame.Rect(0, sunk, 15, 15 - sunk))
    _clipped(box, lip, pygame.Rect(1, 1 + sunk, 13, 13 - sunk))
    _clipped(box, face if sunk else shine, pygame.Rect(1, 1 + sunk, 13, 11))
    _clipped(box, mix(face, lip, 0.3 * sunk), pygame.Rect(1, 2 + sunk, 13, 10))
    return box


def mirrored_out(corner: pygame.Surface) -> pygame.Surface:
    width, height = corner.size
    box = blank((2 * width, 2 * height))
    for right in (False, True):
        for below in (False, True):
            box.blit(pygame.transform.flip(corner, right, below), (width * right, height * below))
    return box


def _clipped(box: pygame.Surface, colour: Colour, area: pygame.Rect) -> None:
    box.fill(colour, area.inflate(-2, 0))
    box.fill(colour, area.inflate(0, -2))


def _icon(grid: str) -> pygame.Surface:
    drawing = stamp(grid, LEGEND)
    padded = blank((drawing.width + 2, drawing.height + 2))
    padded.blit(drawing, (1, 1))
    return outlined(padded, INK[0])


def bake() -> Iterator[tuple[str, pygame.Surface | bytes]]:
    frame = LEGEND | {"k": INK[0], "b": WOOD[2], "n": WOOD[1], "p": NIGHT_PANEL}
    boxes = {
        "panel": mirrored_out(stamp(PANEL_CORNER, frame)),
        "focus": mirrored_out(stamp(FOCUS_CORNER, frame)),
        "plate": rounded(12, [INK[0], INK[3], NIGHT_PANEL]),
        "well": rounded(9, [INK[2], INK[0]]),
        "track": rounded(6, [INK[0], INK[2]]),
        "off": button(OFF, 0),
    }
    for name, colours in BUTTONS.items():
        boxes[name], boxes[f"{name}_down"] = button(colours, 0), button(colours, 1)
    frames = {f"box_{name}": box for name, box in boxes.items()}
    frames |= {f"ui_{name}": _icon(grid) for name, grid in ICONS.items()}
    yield from atlas("images/interface", {name: doubled(picture) for name, picture in frames.items()})
