"""Drawn over the RPG map: route stars, quest marks, emotes, the goal pointer and the teaching hand."""

from collections.abc import Iterator

import pygame

from art.atlas import atlas
from art.pixels import blank, doubled, outlined, stamp
from game.core.palette import INK, LAMP, RED, STONE, WATER

DIRECTIONS = 16
LEGEND = {
    **dict(zip("ogyw", LAMP, strict=True)),
    **{"r": RED[2], "d": RED[1], "p": RED[3], "k": INK[1], "s": STONE[2], "b": WATER[2], "c": WATER[3]},
}

STAMPS = {
    "star_0": ".y. ywy .y.",
    "star_1": "..g.. ..y.. gywyg ..y.. ..g..",
    "quest": ".wyyg. wwyygo wyyygo wyyygo .yygo. .yygo. ..go.. ...... ..wy.. .wygo. ..go..",
    "errand": ".wcc. wwccb wcccb wcccb .ccb. .ccb. ..... .wcb. .cbb.",
    "hand": """
        ...ww....... ...ww....... ...ww....... ...wwsww.... ...wwswwsww. ww.wwwwwswws wwswwwwwwwws
        .wwwwwwwwwws ..wwwwwwwwws ..wwwwwwwws. ...wwwwwwss. ...rrrrrrd.. ...rrrrrdd..
    """,
}
BUBBLE = f"""
    ..wwwwwwwww.. .wwwwwwwwwww. {"wwwwwwwwwwwww " * 7} .wwwwwwwwwws. ..sswwwwsss.. .....wws..... ......s......
"""
BADGE = f"""
    ..yyyyyyyyy.. .ykkkkkkkkkg. {"ykkkkkkkkkkkg " * 7} .gkkkkkkkkkg. ..oookkkooo.. .....oko..... ......o......
"""
EMOTES = {
    "alert": "rrr rrr rrd .d. ... .r. .d.",
    "question": ".bbb. bb.bb ...bb ..bb. ..b.. ..... ..b..",
    "heart": ".rr.rr. rprrrrr rrrrrrd .rrrrd. ..rrd.. ...d...",
    "note": "..kkkk ..kkkk ..k..k ..k..k kkk.kk kkk.kk",
    "dots": "kk.kk.kk kk.kk.kk",
}
ARROWHEAD = ((7, 0), (-4, 5), (-2, 0), (-4, -5))


def edged(drawing: pygame.Surface) -> pygame.Surface:
    padded = blank((drawing.width + 2, drawing.height + 2))
    padded.blit(drawing, (1, 1))
    return outlined(padded, INK[0])


def _emote(grid: str, backing: str = BUBBLE) -> pygame.Surface:
    bubble, sign = stamp(backing, LEGEND), stamp(grid, LEGEND)
    bubble.blit(sign, sign.get_rect(center=(6, 5)))
    return bubble


def _arrow(direction: int) -> pygame.Surface:
    """Folded like paper, with the upper half in the light, on a dark disc that lamps cannot be taken for."""
    picture = blank((20, 20))
    pygame.draw.circle(picture, LAMP[1], (10, 10), 10)
    pygame.draw.circle(picture, INK[1], (10, 10), 9)
    tip, right, notch, left = (
        pygame.Vector2(corner).rotate(360 * direction / DIRECTIONS) + pygame.Vector2(10)
        for corner in ARROWHEAD
    )
    lower, upper = (right, left) if right.y + right.x / 4 > left.y + left.x / 4 else (left, right)
    pygame.draw.polygon(picture, LAMP[1], (tip, lower, notch))
    pygame.draw.polygon(picture, LAMP[3], (tip, upper, notch))
    return picture


def _ring(width: int) -> pygame.Surface:
    picture = blank((width, width * 3 // 5))
    pygame.draw.ellipse(picture, LAMP[2], picture.get_rect(), 1)
    return picture


def bake() -> Iterator[tuple[str, pygame.Surface | bytes]]:
    drawings = {name: stamp(grid, LEGEND) for name, grid in STAMPS.items()}
    drawings |= {name: _emote(grid) for name, grid in EMOTES.items()}
    drawings |= {f"arrow_{direction}": _arrow(direction) for direction in range(DIRECTIONS)}
    drawings["here"] = _emote(EMOTES["alert"].replace("r", "y").replace("d", "g"), BADGE)
    frames = {name: edged(drawing) for name, drawing in drawings.items()}
    frames |= {f"ring_{index}": _ring(width) for index, width in enumerate((10, 15, 20, 24))}
    yield from atlas("images/marks", {f"mark_{name}": doubled(frame) for name, frame in frames.items()})
