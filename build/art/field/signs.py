"""Icons for the field's buttons, and the marks that orders leave."""

import pygame

from art.cast.colours import GHOST
from art.pixels import blank, outlined, stamp
from game.core.palette import INK, LAMP, LEAF, RED, STONE, WATER

LEGEND = {
    **dict(zip("ogyw", LAMP, strict=True)),
    **{"r": RED[2], "d": RED[1], "p": RED[3], "s": STONE[2]},
    **{"b": WATER[2], "c": GHOST[2], "m": (110, 236, 178), "l": LEAF[2]},
}

SIGNS = {
    "oil": "...y... ...y... ..yyg.. .ywyyg. ywyyygo ywyyygo yyyyggo .ggggo. ..ooo..",
    "stand": """
        sssssssss swwwwbbbs swwwwbbbs swwwwbbbs sbbbbwwws sbbbbwwws .sbbbwws. .sbbbwws. ..sbbws.. ...sss...
    """,
    "all": """
        .....y..... ....ywy.... ....ywy.... .....g..... ........... .y.......y. ywy..y..ywy ywy.ywy.ywy
        .g..ywy..g. .....g.....
    """,
    "zoom": """
        ..wwww..... .wbbbbw.... wbcbbbbw... wbcbbbbw... wbbbbbbw... wbbbbbbw... .wbbbbwg... ..wwwwggg..
        .......ggg. ........ggo .........o.
    """,
    "rouse_swarm": "w...y...g.. ww..yy..gg. .ww..yy..gg ..ww..yy..g .ww..yy..gg ww..yy..gg. w...y...g..",
    "rouse_heavy": """
        .....w..... .....ww.... gg.wwwww... ...wwwwww.. ggg.wwwwww.
        ...yyyyyy.. gg.yyyyy... .....yy.... .....y.....
    """,
    "rouse_ranged": """
        ...ww....ww ..pww...pww .rp....rp.. r.....r.... ...........
        ......ww... .....pww... ....rp..... ...r.......
    """,
    "rouse_shock": """
        ...ppppp... .pp.....pp. .p..yyy..p. p..y...y..p p.y..w..y.p p.y.www.y.p p.y..w..y.p p..y...y..p
        .p..yyy..p. .pp.....pp. ...ppppp...
    """,
    "fewer": "wwwwwwww yyyyyyyy",
    "more": "...ww... ...ww... ...ww... wwwwwwww yyywwyyy ...ww... ...ww... ...yy...",
    "flag": "wyy.... wyyyyy. wyyyyyg wyygg.. wgg.... w...... w...... w...... w......",
    "swords": "w.......w ww.....ww .ww...ww. ..ww.ww.. ...www... .r.www.r. ..rw.wr.. .r.r.r.r. r.......r",
    "warning": "....r.... ...rrr... ...rwr... ..rrwrr.. ..rrwrr.. .rrrwrrr. .rrrrrrr. rrrrwrrrr ddddddddd",
    "goal": """
        ...cmmml... ...cmmml... ...cmmml... ...cmmml... ccccmmmmmml .cmmmmmmml. ..cmmmmml.. ...cmmml...
        ....cml.... .....l.....
    """,
    "relit": ".ddd. ywyyg ywwyg ywyyg .ggo. ..d..",
    "ember": ".p. pwp .p.",
    "mote": ".b. bcb .b.",
}


def sign(name: str) -> pygame.Surface:
    drawing = stamp(SIGNS[name], LEGEND)
    padded = blank((drawing.width + 2, drawing.height + 2))
    padded.blit(drawing, (1, 1))
    return outlined(padded, INK[0])
