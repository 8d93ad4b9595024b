"""The eyes, brows, noses and mouths of portraits. Each eye is the one on the left; the other mirrors it.

K lash, w white of the eye, s and S skin in shadow, m mouth, r tongue, W teeth or a glint.
"""

from art.cast.person import Mood

LAUGHING = """
    ..........
    ..........
    ..........
    ...KKKK...
    ..KKKKKK..
    .KKK..KKK.
    KKK.....KK
    .K........
"""
_WIDE_CALM = """
    ...KKKKK..
    .KKKKKKKK.
    KKKwwwwwKK
    KKwwwwwww.
    .Kwwwwwww.
    .Kwwwwwww.
    ..wwwwwww.
    ..wwwwwww.
    ...wwwww..
    ...ssss...
"""
_WIDE_SAD = """
    ..........
    .....KKKK.
    ...KKKKKKK
    .KKKwwwww.
    KKwwwwwww.
    KKwwwwwww.
    ..wwwwwww.
    ..wwwwwww.
    ..ttttttt.
    ...ssss...
"""
_WIDE_CROSS = """
    ..........
    KKKK......
    KKKKKKK...
    .KwwwKKKK.
    .KwwwwwwKK
    .Kwwwwwww.
    ..wwwwwww.
    ..wwwwwww.
    ...SSSSS..
"""
_KEEN_CALM = """
    ..........
    ...ssss...
    K.KKKKKK..
    KKKKKKKKK.
    .KwwwwwwwK
    .Kwwwwwww.
    ..wwwwwww.
    ...wwwww..
    ...ssss...
"""
_KEEN_SAD = """
    ..........
    ..........
    ......sss.
    ....KKKKK.
    ..KKKKKKKK
    KKKwwwwww.
    .Kwwwwwww.
    ...wwwww..
    ...ssss...
"""
_KEEN_CROSS = """
    ..........
    ..........
    KKKK......
    .KKKKKKK..
    .KwwwwKKKK
    .Kwwwwwww.
    ..wwwwwww.
    ...SSSSS..
"""
_WORN_CALM = """
    ..........
    ..........
    ..........
    ...sssss..
    ..KKKKKKK.
    .KKwwwwwK.
    ...wwwww..
    ..s.....s.
    ...sssss..
"""
_KIND_CALM = """
    ..........
    ..........
    ..........
    ...ssss...
    ..........
    KK......K.
    .KKK..KKK.
    ..KKKKKK..
"""
_BEAD_CALM = """
    ..........
    ..........
    ..........
    ....KKK...
    ...KWKKK..
    ...KKKKK..
    ...KKKKK..
    ....KKK...
"""
_BEAD_SAD = """
    ..........
    ..........
    ..........
    ......KK..
    ....KKKK..
    ..KKKWKK..
    ...KKKKK..
    ...tKKKt..
    ....ttt...
"""
_BEAD_CROSS = """
    ..........
    ..........
    ..........
    ..KKK.....
    ...KKKKK..
    ...KWKKKK.
    ...KKKKK..
    ....KKK...
"""

EYES: dict[str, dict[Mood, str]] = {
    "wide": {"calm": _WIDE_CALM, "glad": LAUGHING, "sad": _WIDE_SAD, "cross": _WIDE_CROSS},
    "keen": {"calm": _KEEN_CALM, "glad": LAUGHING, "sad": _KEEN_SAD, "cross": _KEEN_CROSS},
    "worn": {"calm": _WORN_CALM, "glad": LAUGHING, "sad": _KEEN_SAD, "cross": _KEEN_CROSS},
    "kind": {"calm": _KIND_CALM, "glad": LAUGHING, "sad": _KEEN_SAD, "cross": _KEEN_CROSS},
    "bead": {"calm": _BEAD_CALM, "glad": LAUGHING, "sad": _BEAD_SAD, "cross": _BEAD_CROSS},
}

# Shown through the white of the eye. Digits are bands of the person's iris colour.
IRIS = """
    00000
    WW000
    WWKK1
    1KKK1
    11K1W
    22322
    .333.
"""

BROWS: dict[Mood, str] = {
    "calm": "26,32 ~30,30 34,31.5|44,31.5 ~48,30 52,32",
    "glad": "26,32 ~30,28.5 34,30.5|44,30.5 ~48,28.5 52,32",
    "sad": "25,34 ~31,33.5 35,30|43,30 ~47,33.5 53,34",
    "cross": "26,31 ~31,32 36,36|42,36 ~47,32 52,31",
}

NOSES = {
    "small": "...... ...... ...... ...... ...s.. ..ss..",
    "round": "...... ...... ..LL.. .LLL.s s....s .SSSS.",
    "long": "..L.s. ..L.s. .sLL.s sLLLLs .ssss.",
}

_SMILE = "........... ..S.....S.. ...SSSSS..."
_SOFT = "........... ...S....S.. ....SSSS..."
_SMIRK = ".........S. ........S.. ...SSSSS... ........... ....sss...."
_LEVEL = "........... ........... ...SSSSS... ........... ....sss...."
_LAUGH = "SSSSSSSSSSS .SWWWWWWWS. .SmmmmmmmS. ..SmmrrrS.. ...SSSSS..."
_GRIN = "S........SS SSSSSSSSSWS .SWWWWWWWWS ..SWWWWWWS. ...SSSSSS.."
_BEAM = "........... ..SSSSSSS.. ..SmmmmmS.. ...SrrrS... ....SSS...."
_WOBBLE = "........... ....SSS.... ...SmmmS... ...S...S..."
_FROWN = "........... ........... ....SSS.... ...S...S... ....sss...."
_SHOUT = "...SSSSS... ..SWWWWWS.. ..SmmmmmS.. .SmmrrrmmS. .SSSSSSSSS."
_GRIT = "........... ..SSSSSSS.. .SWWWWWWWS. .SWWWWWWWS. .SSSSSSSSS."
_POUT = "........... ........... ...SSSSS... ..S.....S.. ....sss...."

MOUTHS: dict[str, dict[Mood, str]] = {
    "sunny": {"calm": _SMILE, "glad": _LAUGH, "sad": _WOBBLE, "cross": _SHOUT},
    "wry": {"calm": _SMIRK, "glad": _GRIN, "sad": _FROWN, "cross": _GRIT},
    "gruff": {"calm": _LEVEL, "glad": _LAUGH, "sad": _FROWN, "cross": _SHOUT},
    "gentle": {"calm": _SOFT, "glad": _BEAM, "sad": _FROWN, "cross": _POUT},
}

BLUSH = ".bbbb. bbbbbb .bbbb."
TEAR = ".t. .t. tWt ttt .t."
SPARKLE = "...y... ...y... ..yWy.. yyWWWyy ..yWy.. ...y... ...y..."
VEIN = "..v.v.. ..v.v.. vv...vv ....... vv...vv ..v.v.. ..v.v.."
