"""Ramps that only the cast needs."""

from game.core.palette import ramp

FAIR = ramp("9c5a58 e5a183 ffd0a8 ffe9cf")
TAN = ramp("7d4547 c9836a e8aa7c f9cb9e")
BROWN = ramp("552c3a 925643 b97a54 d69c6c")
DEEP = ramp("3d2033 6b3d39 8f5a42 b27a55")

RAVEN = ramp("14122b 2c2c60 464a92 7482c8")
COCOA = ramp("24142b 40263a 633a42 94604f")
GINGER = ramp("5e1c3e a83a35 de6334 ffa35c")
HAZEL = ramp("24142b 552c3a a85f34 e5a63c")
FLAX = ramp("8a4f3a d19040 f2c45e fff0a8")
SILVER = ramp("555578 a3a3bd dcd9e2 fffdf5")

STRAW = ramp("74423f bd8449 e8bb6e fbe3a0")
LINEN = ramp("6f6080 bfb0ae f0e4d2 fffaec")
BRASS = ramp("6b3a2e b06f2e e5a63c ffe08a")
TEAL = ramp("16305a 226a80 36a0a0 8fe0cc")
BLUE = ramp("1a2256 2c4590 4472c4 86b4ec")
ROSE = ramp("6b2450 b84a72 ec7f92 ffbcb4")
FROG = ramp("1d4f45 3f8a4c 74bd58 c2e67c")

GLOOM = ramp("171233 30275c 51448c 8577c4")
MURK = ramp("10202e 1f4048 35685f 64a08a")
GHOST = ramp("2f7f96 7cc6c0 c4f4ea ffffff")
FLAME = ramp("b8402f f78a34 ffc94d fff3b8")
