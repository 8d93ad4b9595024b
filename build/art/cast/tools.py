"""Things held in the hand: gripped at the origin and pointing up."""

from art.cast.colours import BRASS, FLAME, GHOST, LINEN, ROSE, STRAW
from art.solids import Model, Paint, box, capsule, cone, cylinder, ellipsoid
from game.core.palette import LAMP, LEAF, RED, STONE, WOOD, Ramp


def _shaft(below: float, above: float) -> Model:
    return cylinder((0, -below, 0), (0, above, 0), 0.62, Paint(WOOD, band=2))


def paper_lantern(radius: float, paper: Ramp = FLAME) -> Model:
    """Lit, and centred on the origin."""
    globe = ellipsoid((0, 0, 0), (radius, radius * 1.05, radius), Paint(paper, lift=1, darkest=1))
    return globe + cylinder(
        (0, -radius * 1.2, 0), (0, radius * 1.25, 0), radius * 0.5, Paint(RED, lightest=2)
    )


def _cross(colour: Ramp) -> Model:
    return box((0, 0, 0), (4.6, 1.4, 1.4), Paint(colour, darkest=2)) + box(
        (0, 0, 0), (1.4, 4.6, 1.4), Paint(colour, band=3)
    )


LANTERN_STAFF = _shaft(2, 3) + paper_lantern(2.2).moved(0, 4, 0)
HAMMER = _shaft(2, 5) + box((0, 5.6, 0), (3.6, 3.4, 5.4), Paint(STONE, lift=1))
SPARKLER = _shaft(1, 5) + _cross(LAMP).moved(0, 6, 0)
DRUMSTICK = _shaft(1, 4) + ellipsoid((0, 5, 0), 1.7, Paint(RED, darkest=1))
POLE = _shaft(4, 11).turned(roll=-10, pitch=-14)
LANTERN = paper_lantern(2.1, GHOST).moved(0, -1.6, 0.6)
CANDLE = cylinder((0, 0, 0), (0, 3, 0), 0.9, LINEN) + ellipsoid(
    (0, 4, 0), (0.9, 1.3, 0.9), Paint(FLAME, band=2)
)
PINWHEEL = _shaft(1, 5) + _cross(ROSE).moved(0, 6, 0)
FISH = ellipsoid((0, -1.4, 0.6), (1.5, 2.8, 1.5), GHOST) + cone((0, 0.6, 0.6), (0, 3, 0.6), 0.4, 1.8, GHOST)
BASKET = cone((0, -3.4, 1), (0, -0.6, 1), 1.8, 2.6, STRAW) + ellipsoid((0, 0, 1), (2.2, 1.3, 2.2), LEAF)
STEAMER = cylinder((0, 0.4, 1), (0, 2.4, 1), 2.6, STRAW) + ellipsoid((0, 3, 1), 1.7, Paint(LINEN, lift=1))
NET = _shaft(2, 6) + ellipsoid(
    (0, 8, 0), (2, 2.4, 1.6), Paint(LINEN, pattern=lambda x, y, z: -((x + y) // 1 % 2))
)
HAND_BELL = cone((0, -3.8, 0.6), (0, -0.6, 0.6), 2.3, 1, BRASS)
CROOK = (
    _shaft(4, 11)
    + capsule((0, 11.4, 0), (-1.2, 11.8, 1), 0.7, WOOD)
    + capsule((-1.8, 11.4, 1.6), (-1.8, 9.6, 1.6), 0.6, WOOD)
).turned(roll=-4, pitch=-14)
