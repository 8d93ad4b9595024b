"""Small pieces that several props are assembled from."""

from art.props.materials import BEAM, EMBER, FLAME, IRON, STRAW, lines, mottle, planks
from art.solids import Model, Paint, box, cone, cylinder, ellipsoid, join
from art.space import Point
from game.core.palette import LAMP, WOOD, Ramp

FRAMES = range(4)
FLICKER = ((1, 0), (1.2, 0.8), (0.9, 0), (1.1, -0.8))


def block(x: float, y: float, z: float, size: Point, paint: Paint | Ramp) -> Model:
    """A box standing on the point given."""
    return box((x, y + size[1] / 2, z), size, paint)


def post(x: float, z: float, height: float, radius: float = 1.5, paint: Paint | Ramp = BEAM) -> Model:
    return cylinder((x, 0, z), (x, height, z), radius, paint)


def lantern(centre: Point, paper: Paint = FLAME, radius: float = 4) -> Model:
    x, y, z = centre
    caps = cylinder((x, y - radius * 1.3, z), (x, y + radius * 1.15, z), radius * 0.5, IRON)
    return caps + ellipsoid(centre, (radius, radius * 1.12, radius), paper)


def fire(size: float, frame: int) -> Model:
    stretch, lean = FLICKER[frame]
    tongues = ((EMBER, 0, 1, 0), (Paint(LAMP, band=1), 0, 0.7, 0.5), (Paint(LAMP, band=3), 0, 0.4, 0.9))
    sides = ((EMBER, side * 0.6, 0.55 + side * lean * 0.2, 0) for side in (-1, 1))
    return join(
        cone(
            (x * size, 0, z * size),
            (x * size * 1.5 + lean * 1.5, size * 3 * scale * stretch, z * size),
            size * scale,
            0.3,
            paint,
        )
        for paint, x, scale, z in (*tongues, *sides)
    )


def candle(x: float, y: float, z: float, height: float = 5) -> Model:
    wax = cylinder((x, y, z), (x, y + height, z), 1.2, Paint(LAMP, band=3))
    return wax + ellipsoid((x, y + height + 2, z), (1, 1.8, 1), Paint(LAMP, band=1))


def crate(size: float = 13) -> Model:
    edge = Paint(WOOD, lift=1)
    upright = block(size / 2 - 1, 0, 0.4, (2, size + 0.3, size), edge)
    brace = box((0, size / 2, size / 2), (size * 1.15, 1.8, 1), edge).turned(roll=45, about=(0, size / 2, 0))
    return block(0, 0, 0, (size, size, size), planks(axis=1)) + upright.paired() + brace


def barrel() -> Model:
    staves = (
        ellipsoid((0, 8, 0), (7.4, 14, 7.4), planks()).cut((0, 15, 0), (0, 1, 0)).cut((0, 0, 0), (0, -1, 0))
    )
    hoops = join(cylinder((0, y, 0), (0, y + 1.3, 0), 7.4, IRON) for y in (3, 11))
    return staves + hoops + cylinder((0, 15, 0), (0, 15.2, 0), 4.8, Paint(WOOD, band=3, pattern=lines(0, 3)))


def sack(tones: Ramp) -> Model:
    cloth = Paint(tones, pattern=mottle(1, 2, 0.06, 0))
    return ellipsoid((0, 5, 0), (6, 6.5, 5), cloth) + cone((0, 10, 0), (0.5, 14, 0), 1.5, 3, cloth)


def jar(tones: Ramp, size: float = 5) -> Model:
    mouth = cylinder((0, size * 2.1, 0), (0, size * 2.25, 0), size * 0.4, Paint(tones, band=0))
    return (
        ellipsoid((0, size, 0), size, tones)
        + cone((0, size * 1.6, 0), (0, size * 2.2, 0), size * 0.5, size * 0.7, tones)
        + mouth
    )


def basket(fruit: Ramp) -> Model:
    heap = ((-2.4, 5, 1.5), (2.4, 5, 1.5), (0, 5.5, -2), (0, 7.5, 0.5))
    weave = cone((0, 0, 0), (0, 4.5, 0), 4.2, 5.8, Paint(STRAW, pattern=lines(1, 2)))
    return weave + join(ellipsoid(place, 2.4, Paint(fruit, darkest=1)) for place in heap)


def table(width: float, depth: float, height: float = 10) -> Model:
    legs = join(block(width / 2 - 2, 0, z * (depth / 2 - 2), (2.4, height, 2.4), BEAM) for z in (-1, 1))
    return legs.paired() + block(0, height - 2, 0, (width, 2.4, depth), Paint(WOOD, pattern=lines(2, 7, 1.6)))
