"""The game's colours: ramps of four, from dark to light, shared by the views and the art generators."""

Colour = tuple[int, int, int]
Ramp = tuple[Colour, Colour, Colour, Colour]


def rgb(hex_digits: str) -> Colour:
    red, green, blue = bytes.fromhex(hex_digits)
    return red, green, blue


def ramp(hex_colours: str) -> Ramp:
    darkest, dark, light, lightest = map(rgb, hex_colours.split())
    return darkest, dark, light, lightest


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


def contrast(one: Colour, other: Colour) -> float:
    """WCAG's ratio, from 1 to 21."""
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: Colour) -> float:
    shares = (channel / 255 for channel in colour)
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
INK = ramp("14122b 241f47 3a3566 5b5a8c")
WATER = ramp("16305a 1f4f7a 2f7f96 7cc6c0")
LEAF = ramp("173f45 24644f 4b9155 9cc46a")
WOOD = ramp("40263a 74423f ab6c48 dba56c")
RED = ramp("5e1c3e a32f43 e2553f ff9560")
LAMP = ramp("d9822b f7b640 ffe08a fff8dc")
STONE = ramp("464566 6f7090 a3a3b5 e6dfd5")
SKIN = ramp("8a4f52 c9836a f0b78f ffdfbc")
PLUM = ramp("2e1a4d 55307a 8a55a8 c795d6")
