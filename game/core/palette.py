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


INK = ramp("14122b 241f47 3a3566 5b5a8c")
WATER = ramp("16305a 1f4f7a 2f7f96 7cc6c0")
LEAF = ramp("173f45 24644f 4b9155 9cc46a")
WOOD = ramp("40263a 74423f ab6c48 dba56c")
RED = ramp("5e1c3e a32f43 e2553f ff9560")
LAMP = ramp("d9822b f7b640 ffe08a fff8dc")
STONE = ramp("464566 6f7090 a3a3b5 e6dfd5")
SKIN = ramp("8a4f52 c9836a f0b78f ffdfbc")
PLUM = ramp("2e1a4d 55307a 8a55a8 c795d6")
