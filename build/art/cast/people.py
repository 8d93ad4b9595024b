"""Everyone who lives on the river. To add a person, add an entry and bake."""

from art.cast import garments, hair, hats, tools
from art.cast.colours import (
    BLUE,
    BRASS,
    BROWN,
    COCOA,
    DEEP,
    FAIR,
    FLAX,
    FROG,
    GINGER,
    LINEN,
    RAVEN,
    ROSE,
    SILVER,
    STRAW,
    TAN,
    TEAL,
)
from art.cast.person import BROAD, CHILD, SLIGHT, STOUT, STURDY, TALL, Person
from game.core.palette import INK, LEAF, PLUM, RED, STONE, WATER, WOOD

# fmt: off
PEOPLE = {
    "sky": Person(
        SLIGHT, FAIR, RED, RAVEN, (hair.tousled(RAVEN), hats.ferry_hat(STRAW, RED), garments.scarf(TEAL)),
        tools.LANTERN_STAFF, iris=TEAL, fights=True),
    "orla": Person(
        STURDY, TAN, BLUE, GINGER, (hair.ponytail(GINGER), hats.goggles(), hats.soot(), garments.apron(WOOD)),
        tools.HAMMER, eyes="keen", iris=LEAF, manner="wry", brow_width=2, fights=True),
    "finch": Person(
        SLIGHT, FAIR, LEAF, FLAX, (garments.kite(), hair.spiky(FLAX), hats.freckles(FAIR), hats.feather(TEAL), garments.sash(LINEN)),
        tools.SPARKLER, iris=BLUE, manner="wry", fights=True),
    "tam": Person(
        STOUT, BROWN, PLUM, COCOA, (hair.curls(COCOA), hats.headband(LINEN), garments.sash(BRASS), garments.drum()),
        tools.DRUMSTICK, nose="round", brow_width=2, fights=True),
    "heron": Person(
        TALL, TAN, WATER, SILVER, (hair.side_tufts(SILVER), hats.wrinkles(TAN), hair.beard(SILVER, 13), hair.moustache(SILVER), hats.ferry_hat(STONE, WATER), garments.straw_cape()),
        tools.POLE, eyes="keen", iris=STONE, manner="gruff", nose="long", brow_width=3),
    "iris": Person(
        SLIGHT, FAIR, PLUM, SILVER, (hair.bun(SILVER), hats.wrinkles(FAIR), hats.flower(PLUM), garments.shawl(LINEN)),
        tools.LANTERN, eyes="kind", iris=PLUM, manner="gentle"),
    "tallow": Person(
        STOUT, FAIR, BRASS, SILVER, (hair.side_tufts(SILVER), hats.wrinkles(FAIR), hats.candle_cap(RED), hats.spectacles(), garments.apron(LINEN)),
        tools.CANDLE, eyes="bead", manner="gentle", nose="round", brow_width=2.4),
    "pip": Person(
        CHILD, TAN, FLAX, COCOA, (hair.pigtails(COCOA), hats.rosy_cheeks(), garments.toggles()),
        tools.PINWHEEL),
    "dobb": Person(
        BROAD, TAN, BLUE, GINGER, (hair.cropped(GINGER), hair.beard(GINGER, 6), hats.bucket_hat(FLAX)),
        tools.FISH, eyes="bead", manner="gruff", nose="round", brow_width=2.4),
    "plum": Person(
        STURDY, DEEP, ROSE, RAVEN, (garments.pack(TEAL), hats.turban(PLUM), garments.sash(BRASS)),
        eyes="keen", iris=BRASS, manner="wry"),
    "sorrel": Person(
        SLIGHT, BROWN, LINEN, COCOA, (hair.flowing(COCOA), hats.kerchief(RED), garments.apron(LEAF)),
        tools.BASKET, iris=LEAF, manner="gentle"),
    "bao": Person(
        STOUT, FAIR, TEAL, RAVEN, (hair.cropped(RAVEN), hats.rosy_cheeks(), hats.dumpling_hat(), garments.apron(LINEN)),
        tools.STEAMER, eyes="kind", nose="round", brow_width=2),
    "grist": Person(
        BROAD, BROWN, WOOD, SILVER, (garments.sack(), hair.cropped(STONE), hair.moustache(SILVER), hats.flat_cap(WATER), garments.scarf(RED)),
        eyes="bead", manner="gruff", nose="round", brow_width=3),
    "marl": Person(
        TALL, TAN, STONE, INK, (garments.reeds(), hair.tousled(STONE), hats.hood(WATER), garments.shawl(WATER)),
        eyes="keen", iris=BRASS, manner="gentle", nose="long"),
    "newt": Person(
        CHILD, DEEP, FROG, RAVEN, (hair.cropped(RAVEN), hats.plaster(), hats.hood(FROG), hats.frog_eyes()),
        tools.NET, iris=BRASS),
    "toll": Person(
        TALL, BROWN, GINGER, SILVER, (hats.wrinkles(BROWN), hats.bell_hat(), garments.sash(RED), garments.beads()),
        tools.HAND_BELL, eyes="kind", manner="gentle", nose="long", brow_width=3),
    "juniper": Person(
        SLIGHT, FAIR, ROSE, GINGER, (hair.braid(GINGER), hats.freckles(FAIR), hats.bobble_hat(BLUE), garments.shawl(LEAF)),
        tools.CROOK, eyes="keen", iris=BLUE),
}
# fmt: on
