"""The river chart: the whole valley in miniature, from the villages' own models, and the chart's marks."""

import plistlib
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
import pygame

from art.atlas import atlas
from art.pixels import blank, doubled, from_arrays, outlined, shifted, stamp
from art.props import architecture, buildings, lamps, nature, riverside, trees, village
from art.props.materials import BLOSSOM, CLAY, FLAME, GOLD, GREEN, JADE, MAPLE, PAPER, SLATE, VIOLET, WILLOW
from art.render import render
from art.solids import Array, Model, Paint, cone, ellipsoid
from game.core.palette import INK, LAMP, RED, STONE, WATER, WOOD, Ramp, ramp

STOPS = Path(__file__).resolve().parents[2] / "assets/data/stops.plist"
SIZE = WIDTH, HEIGHT = 320, 480
Spot = tuple[float, float]

# The middle of the river from the sea to the spring: x, y and half its width.
COURSE = (
    (150, 500, 70), (156, 452, 24), (163, 414, 15), (184, 384, 12), (176, 357, 11), (151, 337, 13),
    (134, 310, 11), (147, 281, 15), (171, 259, 18), (185, 230, 12), (168, 200, 8), (148, 175, 8),
    (140, 150, 7), (157, 122, 8), (172, 97, 9), (168, 68, 4), (160, 44, 9),
)  # fmt: skip
POOLS = (
    (160, 42, 20, 11),
    (62, 270, 22, 8),
    (88, 292, 13, 5),
    (246, 272, 24, 9),
    (36, 246, 14, 5),
    (284, 250, 15, 6),
)
# From the foot of the chart up: where each country ends, and its ground from dark to light.
COUNTRIES = (
    (378, ramp("24644f 3f8a52 5aa35a 7fb962")),
    (300, ramp("5c5a3c 868542 a59a4a c4ad58")),
    (222, ramp("1f4f52 326e5e 47876a 66a377")),
    (132, ramp("464566 62648a 7c7fa0 9fa2bb")),
    (0, ramp("2f2d5c 42497c 54668f 6f88a4")),
)
FALLS = (172, 88)
LEGEND = {
    **dict(zip("ogyw", LAMP, strict=True)),
    **{"r": RED[2], "d": RED[1], "k": INK[1], "i": INK[2], "j": INK[3], "b": WATER[2], "c": WATER[3]},
    **{"p": PAPER[2], "q": PAPER[3], "t": WOOD[1], "u": WOOD[2], "l": GREEN[2]},
}
PIP = "..ggg.. .gwyyg. gwyyygo gyyyygo gyyyggo .gggoo. ..ooo.."
MEDAL = """
    rrd.....rrd .rrd...rrd. ..rrd.rrd.. ...rrrrd... ...ggggg... ..gwyyyyg.. .gwyywyygo. .gyywwwygo.
    .gyyywyygo. .gyyyyyggo. ..ggggggo.. ...ooooo...
"""
LANTERN = """
    .....t..... ...ddddd... ..gyyyyyg.. .gyywwwyyg. gyywwwwwyyg gyywwwwwyyg gyywwwwwyyg .gyywwwyyg.
    ..oggggo... ...ddddd... .....r..... ....rdr....
"""
STAMPS = {
    "pip": PIP,
    "medal": MEDAL,
    "lantern": LANTERN,
    "ferry": """
        ...........t..... ..........gyg.... ....rrrrr.ywy.... ...rrrrrrd.o..... ...t.....t.t.....
        u..t.....t.t....u uuuuuuuuuuuuuuuuu .tuuuuuuuuuuuuut. ..ttttttttttttt.. cc.cccc.ccccc.ccc
    """,
    "button": """
        .uuuuuuuuuuuuuu. tuuuuuuuuuuuuuut .qqqqqqqbbqqqqp. .qlqqqqqqbbqrqp. .lllqqqqbbqqqqp. .qtqqqbbbqqqqqp.
        .qqqqbbqqqqlqqp. .qrqqbbqqqlllqp. .qqqqqbbbqqtqqp. .qqlqqqbbbqqqqp. .qlllqbbbbqqrqp. .ppppbbbbbppppp.
        tuuuuuuuuuuuuuut .tttttttttttttt.
    """,
}
UNLIT = str.maketrans("wygord", "jjiiii")


def bake() -> Iterator[tuple[str, pygame.Surface | bytes]]:
    grids = {**STAMPS, "lantern_dark": LANTERN.translate(UNLIT)}
    grids |= {f"{name}_empty": STAMPS[name].translate(UNLIT) for name in ("pip", "medal")}
    yield from atlas("images/chart_marks", {f"chart_{name}": _mark(grid) for name, grid in grids.items()})
    yield "images/chart.png", doubled(_valley())


def _mark(grid: str) -> pygame.Surface:
    shape = stamp(grid, LEGEND)
    padded = blank((shape.width + 2, shape.height + 2))
    padded.blit(shape, (1, 1))
    return doubled(outlined(padded, INK[0]))


def _valley() -> pygame.Surface:
    stops = {
        name: (x / 2, y / 2)
        for name, stop in plistlib.loads(STOPS.read_bytes()).items()
        for x, y in [stop["at"]]
    }
    stops = dict(sorted(stops.items(), key=lambda stop: -stop[1][1]))
    shore = _distance_to_water()
    picture = _ground(shore)
    road = _road(list(stops.values()))
    for x, y in road[::5]:
        if shore[round(x), round(y)] > 2:
            picture.fill(PAPER[2], (x, y, 2, 1))
            picture.fill(WOOD[1], (x, y + 1, 2, 1))
    landmarks = list(_landmarks(stops))
    taken = [*((x, y + 8, 25) for x, y in stops.values()), *((x, y + 4, 7) for x, y in road[::3])]
    taken += [(x, y, 12) for _, x, y in landmarks]
    for sprite, x, y in sorted([*landmarks, *_wilds(shore, taken)], key=lambda placed: placed[2]):
        picture.blit(sprite, (round(x) - sprite.width // 2, round(y) - sprite.height + FOOT))
    _frame(picture)
    return picture


def _noise(seed: int, grain: int) -> Array:
    """Smooth, from -1 to 1, with features about `grain` pixels wide and half as tall."""
    random = Random(seed)
    across, down = np.arange(WIDTH) / grain, np.arange(HEIGHT) * 2 / grain
    grid = np.array(
        [[random.uniform(-1, 1) for _ in range(int(down[-1]) + 2)] for _ in range(int(across[-1]) + 2)]
    )
    for axis, places in enumerate((across, down)):
        cell, share = places.astype(int), places % 1
        share = np.expand_dims(share * share * (3 - 2 * share), 1 - axis)
        grid = grid.take(cell, axis) * (1 - share) + grid.take(cell + 1, axis) * share
    return grid


def _rounded(points: Array) -> Array:
    """A line with its corners cut until it is a curve."""
    for _ in range(4):
        near, far = points[:-1] * 0.75 + points[1:] * 0.25, points[:-1] * 0.25 + points[1:] * 0.75
        points = np.vstack([points[:1], np.stack([near, far], 1).reshape(-1, points.shape[1]), points[-1:]])
    return points


def _distance_to_water() -> Array:
    """For each pixel; below zero in the water."""
    x, y = np.indices(SIZE)
    distance = 458 + 7 * _noise(1, 60) - y
    for at_x, at_y, reach in _rounded(np.array(COURSE, float)):
        distance = np.minimum(distance, np.hypot(x - at_x, y - at_y) - reach)
    for at_x, at_y, across, down in POOLS:
        distance = np.minimum(distance, (np.hypot((x - at_x) / across, (y - at_y) / down) - 1) * down)
    return np.asarray(distance + 1.6 * _noise(2, 14))


def _ground(shore: Array) -> pygame.Surface:
    x, y = np.indices(SIZE)
    checks = (x + y) % 2 - 0.5
    border = y + 12 * _noise(3, 44) + 4 * _noise(4, 10) + 5 * checks
    patch = _noise(5, 34) + 0.45 * _noise(6, 12) + 0.08 * checks
    colours = np.zeros((*SIZE, 3))
    for limit, tones in reversed(COUNTRIES):
        country = border > limit if limit else np.full(SIZE, True)
        colours[country] = np.array(tones)[np.digitize(patch, (-0.35, 0.5)) + 1][country]
        colours[country & (_noise(7, 3) > 0.88)] = tones[0]
    wet = shore < 0
    colours[(shore < 2.2) & (y > 222)] = PAPER[1]
    depth = np.digitize(-shore + checks, (2.5, 7, 17))
    colours[wet] = np.array([(74, 163, 170), WATER[2], (38, 102, 136), WATER[1]])[depth][wet]
    ripples = (_noise(8, 5) > 0.66) & (y % 4 == 0) & (shore < -3)
    colours[ripples | (wet & (shore > -1) & (_noise(9, 6) > -0.3))] = WATER[3]
    for drop in range(1, 6):  # The bank shows where land lies above water, and in the gorge it is a cliff.
        face = wet & shifted(~wet, 0, drop) & ((drop < 3) | (y < 222))
        colours[face] = np.where((y < 222)[..., None], STONE[0], WOOD[1])[face]
    falls = wet & (abs(y - FALLS[1] + 6) < 8 + 2 * _noise(10, 3))
    colours[falls] = np.array([WATER[3], LAMP[3], STONE[3]])[(x * 7 + y // 5) % 3][falls]
    return from_arrays(colours, np.full(SIZE, True))


def _road(stops: list[Spot]) -> list[Spot]:
    """A point for each pixel along the way through the stops."""
    bends = _rounded(np.array([stop for stop in stops for _ in range(2)]))
    along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(bends, axis=0).T))])
    steps = np.arange(along[-1])
    return list(zip(np.interp(steps, along, bends[:, 0]), np.interp(steps, along, bends[:, 1]), strict=True))


FOOT = 8
Placed = tuple[pygame.Surface, float, float]


def _small(model: Model, scale: float) -> pygame.Surface:
    """Without its decals, which do not shrink."""
    picture = render(Model(model.solids).scaled(scale), (72, 72), (36, 72 - FOOT), pitch=32, crease=1.5)
    used = picture.get_bounding_rect()
    margin = min(used.left, 72 - used.right)
    return picture.subsurface(margin, used.top, 72 - 2 * margin, 72 - used.top)


def _landmarks(stops: dict[str, Spot]) -> Iterator[Placed]:
    def cottage(tones: Ramp) -> pygame.Surface:
        return _small(buildings.cottage(architecture.tiled_roof(68, 46, 26, tones)), 0.2)

    hut = _small(buildings.stilt_hut(), 0.22)
    votive = _small(lamps.stone_lantern(FLAME), 0.3)
    villages: dict[str, tuple[Model, pygame.Surface, pygame.Surface, pygame.Surface]] = {
        "landing": (
            buildings.chandlery(),
            cottage(SLATE),
            cottage(CLAY),
            _small(trees.elder(Random(1), GREEN), 0.22),
        ),
        "market": (buildings.smithy(), _stall(RED), _stall(JADE), cottage(CLAY)),
        "marsh": (buildings.mill(), hut, hut, _small(village.kite(RED, 0), 0.3)),
        "gorge": (buildings.belfry(), cottage(SLATE), cottage(JADE), _small(village.bell_frame(), 0.25)),
        "source": (
            buildings.shrine(),
            votive,
            votive,
            _small(village.gate(), 0.25),
        ),
    }
    beacon = _small(lamps.beacon(FLAME), 0.36)
    stone = _small(ellipsoid((0, 0, 0), (3.2, 2, 2.6), Paint(STONE, lift=1)), 1)
    for name, (hall, left, right, behind) in villages.items():
        x, y = stops[name]
        yield from (
            (_small(hall, 0.25), x, y),
            (left, x - 23, y + 4),
            (right, x + 23, y + 5),
            (behind, x - 20, y - 13),
        )
        x, y = stops[f"{name}_field"]
        yield beacon, x, y + 3
        x, y = stops[f"{name}_crossing"]
        yield from ((stone, x + 8 * step, y + 3 * (step % 2) - 2) for step in range(-2, 3))
    x, y = stops["spring"]
    yield _small(lamps.stone_lantern(Paint(VIOLET, lift=1, darkest=2)), 0.45), x, y + 2
    yield _small(trees.elder(Random(2), BLOSSOM), 0.3), x - 30, y - 6
    yield _small(riverside.barge(), 0.2), 186, 236
    yield _small(riverside.sampan(RED), 0.22), 182, 378
    yield _small(riverside.sampan(JADE), 0.24), 70, 472
    yield _small(riverside.rowing_boat(), 0.24), 236, 468
    yield _small(riverside.egret(), 0.4), 250, 270


def _stall(cloth: Ramp) -> pygame.Surface:
    return _small(village.stall(cloth, Model()), 0.22)


def _peak(random: Random) -> Model:
    model = Model()
    for x, share in ((0, 1), (random.uniform(-50, -30), 0.62), (random.uniform(30, 50), 0.5)):
        height, foot = random.uniform(150, 190) * share, random.uniform(62, 76) * share
        model += cone((x, 0, abs(x) / 3), (x, height, abs(x) / 3), foot, 2, Paint(STONE, lightest=2))
        snow = Paint(ramp("8f8fc0 b8bce0 e6e6f6 ffffff"), lift=1)
        model += cone((x, height * 0.66, abs(x) / 3), (x, height + 3, abs(x) / 3), foot * 0.34 + 4, 2, snow)
    return model


GROWTH: dict[str, tuple[Callable[[Random], Model], float]] = {
    "oak": (lambda random: trees.broadleaf(random, GREEN), 0.24),
    "blossom": (lambda random: trees.spreading(random, BLOSSOM), 0.22),
    "maple": (lambda random: trees.broadleaf(random, MAPLE), 0.24),
    "ginkgo": (lambda random: trees.slender(random, GOLD), 0.24),
    "willow": (trees.willow, 0.24),
    "reeds": (lambda random: nature.bush(random, WILLOW), 0.3),
    "pine": (trees.pine, 0.24),
    "crag": (lambda random: nature.crag(random, 50), 0.26),
    "bamboo": (trees.bamboo, 0.28),
    "peak": (_peak, 0.24),
}
FLORA = (
    ("oak", "oak", "oak", "blossom"),
    ("maple", "maple", "ginkgo"),
    ("willow", "reeds", "reeds"),
    ("pine", "pine", "pine", "crag"),
    ("bamboo", "pine", "pine", "blossom"),
)


@cache
def _plant(kind: str, variant: int) -> pygame.Surface:
    grow, scale = GROWTH[kind]
    return _small(grow(Random(f"{kind} {variant}")), scale)


def _wilds(shore: Array, taken: list[tuple[float, float, int]]) -> Iterator[Placed]:
    """Peaks wall the upper valley in, and woods thicken away from the river."""
    random, thickets = Random("wilds"), _noise(11, 40)
    for attempt in range(4200):
        x, y, is_peak = random.randrange(WIDTH), random.randrange(6, HEIGHT), attempt < 500
        out = abs(x - WIDTH / 2) / (WIDTH / 2)
        room = 15 if is_peak else 4
        wanted = (y < 40 or (y < 215 and out > 0.62)) if is_peak else thickets[x, y] + out > 0.12
        clear = all((x - a) ** 2 + (y - b) ** 2 > (reach + room) ** 2 for a, b, reach in taken)
        if wanted and clear and min(shore[x, y], shore[x, max(0, y - 2 * room)]) > room:
            country = next(
                index
                for index, (limit, _) in enumerate(COUNTRIES)
                if y + random.gauss(0, 7) > limit or not limit
            )
            taken.append((x, y - 4 * is_peak, 12 if is_peak else 4))
            yield _plant("peak" if is_peak else random.choice(FLORA[country]), random.randrange(3)), x, y


def _frame(picture: pygame.Surface) -> None:
    edges = (INK[0], PAPER[2], PAPER[3], WOOD[1])
    for inset, colour in enumerate(edges):
        pygame.draw.rect(picture, colour, picture.get_rect().inflate(-2 * inset, -2 * inset), 1)
    for top, bottom in list(pairwise(range(0, HEIGHT + 1, 20)))[::2]:
        for left in (1, WIDTH - 3):
            picture.fill(RED[1], (left, top + 3, 2, bottom - top - 3))
