"""Icons for the field's buttons, and the marks that orders leave."""

import pygame

from art.cast.colours import GHOST
from art.pixels import blank, outlined, stamp
from game.core.palette import INK, LAMP, LEAF, RED, STONE, WATER

LEGEND = {
    **dict(zip("ogyw", LAMP, strict=True)),
    **{"r": RED[2], "d": RED[1], "p": RED[3], "s": STONE[2], "i": STONE[1], "k": INK[0]},
    **{"b": WATER[2], "c": GHOST[2], "m": (110, 236, 178), "l": LEAF[2]},
    **{"a": (96, 176, 255), "n": (255, 130, 190), "v": (150, 240, 255)},
}

SIGNS = {
    "oil": "...y... ...y... ..yyg.. .ywyyg. ywyyygo ywyyygo yyyyggo .ggggo. ..ooo..",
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
    "force_pull": """
        ...wwwww... .www...ww.. .w......ww. ww..www..w. w..ww.ww.w. w..w...w.w. w..w.www.w. ww.ww...ww.
        .w..wwwww.. .www....... ...wwww....
    """,
    "force_charge": """
        ......w.... ......ww... aa.wwwwww.. ...wwwwwww. aaa.wwwwwww ...aaaaaaa. aa.aaaaaa.. ......aa...
        ......a....
    """,
    "force_gust": """
        ......ww... .......ww.. wwwwwwww... ........... ..nnnnnnnnn .........nn wwwwww..nn. .....ww....
        ....ww.....
    """,
    "force_shock": """
        .....wwww. ....wwww.. ...wwww... ..wwww.... .wwwwwwww. .rrrrrrr.. ....rrr... ...rrr.... ..rrr.....
        ..rr...... .rr.......
    """,
    "force_roll": "..ooooo.. .oggsggo. oggsgsggo ogsgggsgo osggrggso ogsgggsgo oggsgsggo .oggsggo. ..ooooo..",
    "pulse": """
        ......w...... ..w...y...w.. ...y.....y... .....yyy..... ....ywwwy.... ...ywwwwwy... wy.ywwwwwy.yw
        ...ywwwwwy... ....ywwwy.... .....yyy..... ...y.....y... ..w...y...w.. ......w......
    """,
    "buy": "..mm.. ..mm.. mmmmmm mmmmmm ..ll.. ..ll..",
    "keep": "yyyyyyy ywwwwgy ywwwggy ywwgggy .ygggy. ..ygy.. ...y...",
    "fate_falls": "p...p .p.p. ..w.. .p.p. p...p",
    "fate_drowns": "v.w.v .vwv. .vvv.",
    "shadow": "kkkkk",
    "fate_lands": "ss ss",
    "medal": """
        .rr...rr. .rrr.rrr. ..rrrrr.. ...ddd... ..yyyyy.. .ywwyyyg. ywyywyygo ywywwwygo yyyywyygo .yyyyggo.
        ..ggooo..
    """,
    "medal_missed": """
        .ii...ii. .iii.iii. ..iiiii.. ...iii... ..iiiii.. .i.....i. i.......i i.......i i.......i .i.....i.
        ..iiiii..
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
