"""A person's head and shoulders, in a mood."""

from collections.abc import Iterable

import pygame

from art.cast import features
from art.cast.colours import GHOST, LINEN, ROSE
from art.cast.person import Mood, Person
from art.pixels import blank, mirrored, outlined, stamp
from art.sketch import Form, Sketch
from game.core.palette import INK, LAMP, RED, Colour, mix

SIZE = (72, 72)
FOREHEAD = "19,40 19,31 ~19,15 37,15 ~55,15 55.5,31 55.5,40"
JAWS = {
    "soft": "~56,50 48,54.5 ~43,57.5 39,57.5 ~30,57 24,52 ~19,48 19,40",
    "small": "~58,49 50,53.5 ~45,56.5 38,56.5 ~29,56.5 24,53 ~18,49 19,40",
    "round": "~59,50 51,55 ~46,58 38,58 ~28,58 23,54 ~17,49 19,40",
    "square": "~57,52 52,56 ~48,59 39,59 ~28,59 23,55 ~19,51 19,40",
    "long": "~55,50 48,56 ~44,60 39,60 ~32,59 25,53 ~19,48 19,40",
}
NODS: dict[Mood, int] = {"calm": 0, "glad": 0, "sad": 2, "cross": 1}
EYE_CORNERS = ((25, 35), (43, 35))


def portrait(person: Person, mood: Mood) -> pygame.Surface:
    sketch, nod, pieces = Sketch(SIZE), NODS[mood], person.wears

    def draw(forms: Iterable[Form], down: int = nod) -> None:
        for form in forms:
            sketch.draw(form, down)

    def stick(grid: str, x: int, y: int) -> None:
        sketch.stick(stamp(grid, _legend(person)), (x, y + nod))

    draw(form for piece in pieces for form in piece.behind)
    draw(_shoulders(person), 0)
    draw((form for piece in pieces for form in piece.clothes), 0)
    draw(_head(person))
    if mood == "glad" or (person.eyes == "wide" and mood != "sad"):
        stick(features.BLUSH, 23, 45)
        stick(features.BLUSH, 48, 45)
    draw(form for piece in pieces for form in piece.on_face)
    for flipped, (x, y) in enumerate(EYE_CORNERS):
        sketch.stick(_eye(person, mood, bool(flipped)), (x, y + nod))
    stick(features.MOUTHS[person.manner][mood], 34, 50)
    draw(form for piece in pieces for form in piece.hair)
    stick(features.NOSES[person.nose], 37, 42)
    draw([_brows(person, mood)])
    draw(form for piece in pieces for form in piece.on_top)
    if mood == "sad":
        stick(features.TEAR, 26, 44)
    sketch.rim_light(LAMP[1])
    add_emblem(sketch, mood)
    return sketch.picture()


def add_emblem(sketch: Sketch, mood: Mood) -> None:
    """The comic-strip sign of a mood, which reads even at a glance."""
    if grid := {"glad": features.SPARKLE, "cross": features.VEIN}.get(mood):
        padded = blank((9, 9))
        padded.blit(stamp(grid, {"y": LAMP[2], "W": LAMP[3], "v": RED[2]}), (1, 1))
        sketch.stick(outlined(padded), (62, 1))


def _legend(person: Person) -> dict[str, Colour]:
    skin = person.skin
    return {
        "K": INK[0], "w": LINEN[3], "W": GHOST[3], "t": GHOST[1], "m": RED[0], "r": ROSE[2],
        "S": mix(skin[0], RED[0], 0.6), "s": skin[1], "L": skin[3], "b": mix(skin[2], ROSE[1], 0.25),
        **{str(band): colour for band, colour in enumerate(person.iris)},
    }  # fmt: skip


def _shoulders(person: Person) -> tuple[Form, ...]:
    left, right = (37.5 + side * 24 * person.build.girth for side in (-1, 1))
    coat = f"{left},74 ~{left + 1},60 30,58 46,58 ~{right - 1},60 {right},74"
    seams = f"{left + 9},67 {left + 8},74|{right - 9},67 {right - 8},74"
    return (
        Form(coat, person.coat, shade=(5, 0), creases=seams, gleams=f"{left + 4},66 ~{left + 7},61 27,60"),
        Form("32,52 44,52 44,59 38,65 32,59", person.skin, shade=(2, 0), casts=0),
    )


def _head(person: Person) -> tuple[Form, ...]:
    face = f"{FOREHEAD} {JAWS[person.build.jaw]}"
    return (
        Form("o 18,42 3.5,4.5", person.skin, shade=(0, 1), creases="18,40 ~16,42 19,44", casts=0),
        Form(face, person.skin, shade=(2, 1), light="o 30,21 5,2"),
    )


def _eye(person: Person, mood: Mood, flipped: bool) -> pygame.Surface:
    legend = _legend(person)
    eye = stamp(features.EYES[person.eyes][mood], legend)
    eye = mirrored(eye) if flipped else eye
    iris = stamp(features.IRIS, legend)
    left, top = 2 if flipped else 3, 3 if mood == "sad" or person.eyes != "wide" else 2
    for x in range(iris.width):
        for y in range(min(iris.height, eye.height - top)):
            if iris.get_at((x, y)).a and eye.get_at((left + x, top + y))[:3] == legend["w"]:
                eye.set_at((left + x, top + y), iris.get_at((x, y)))
    return eye


def _brows(person: Person, mood: Mood) -> Form:
    bushy = person.brow_width > 2
    return Form(
        features.BROWS[mood], person.brows, person.brow_width, 2 * bushy, (0, 0), edged=bushy, casts=0
    )
