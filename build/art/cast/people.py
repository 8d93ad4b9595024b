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

PEOPLE = {
    "sky": Person(
        SLIGHT, skin=FAIR, coat=RED, brows=RAVEN,
        wears=(hair.tousled(RAVEN), hats.ferry_hat(STRAW, RED), garments.scarf(TEAL)),
        held=tools.LANTERN_STAFF, iris=TEAL, fights=True,
    ),
    "orla": Person(
        STURDY, skin=TAN, coat=BLUE, brows=GINGER,
        wears=(hair.ponytail(GINGER), hats.goggles(), hats.soot(), garments.apron(WOOD)),
        held=tools.HAMMER, eyes="keen", iris=LEAF, manner="wry", brow_width=2, fights=True,
    ),
    "finch": Person(
        SLIGHT, skin=FAIR, coat=LEAF, brows=FLAX,
        wears=(garments.kite(), hair.spiky(FLAX), hats.freckles(FAIR), hats.feather(TEAL),
               garments.sash(LINEN)),
        held=tools.SPARKLER, iris=BRASS, manner="wry", fights=True,
    ),
    "tam": Person(
        STOUT, skin=BROWN, coat=PLUM, brows=COCOA,
        wears=(hair.curls(COCOA), hats.headband(BRASS), garments.sash(LINEN), garments.drum()),
        held=tools.DRUMSTICK, nose="round", brow_width=2, fights=True,
    ),
    "heron": Person(
        TALL, skin=TAN, coat=WATER, brows=SILVER,
        wears=(hair.side_tufts(SILVER), hats.wrinkles(TAN), hair.beard(SILVER, 13), hair.moustache(SILVER),
               hats.ferry_hat(STONE, WATER), garments.straw_cape()),
        held=tools.POLE, eyes="worn", iris=STONE, manner="gruff", nose="long", brow_width=3,
    ),
    "iris": Person(
        SLIGHT, skin=FAIR, coat=PLUM, brows=SILVER,
        wears=(hair.bun(SILVER), hats.wrinkles(FAIR), hats.flower(BLUE), garments.shawl(LINEN)),
        held=tools.LANTERN, eyes="kind", iris=PLUM, manner="gentle",
    ),
    "tallow": Person(
        STOUT, skin=FAIR, coat=BRASS, brows=SILVER,
        wears=(hair.side_tufts(SILVER), hats.wrinkles(FAIR), hats.candle_cap(RED), hats.spectacles(),
               garments.apron(LINEN)),
        held=tools.CANDLE, eyes="bead", manner="gentle", nose="round", brow_width=2.4,
    ),
    "pip": Person(
        CHILD, skin=TAN, coat=FLAX, brows=COCOA,
        wears=(hair.pigtails(COCOA), hats.rosy_cheeks(), garments.toggles()),
        held=tools.PINWHEEL,
    ),
    "dobb": Person(
        BROAD, skin=TAN, coat=BLUE, brows=GINGER,
        wears=(hair.cropped(GINGER), hair.beard(GINGER, 6), hats.bucket_hat(FLAX)),
        held=tools.FISH, eyes="bead", manner="gruff", nose="round", brow_width=2.4,
    ),
    "plum": Person(
        STURDY, skin=DEEP, coat=ROSE, brows=RAVEN,
        wears=(garments.pack(TEAL), hats.turban(PLUM), garments.sash(BRASS)),
        eyes="keen", iris=BRASS, manner="wry",
    ),
    "sorrel": Person(
        SLIGHT, skin=BROWN, coat=LINEN, brows=COCOA,
        wears=(hair.flowing(COCOA), hats.kerchief(RED), garments.apron(LEAF)),
        held=tools.BASKET, iris=LEAF, manner="gentle",
    ),
    "bao": Person(
        STOUT, skin=FAIR, coat=TEAL, brows=RAVEN,
        wears=(hair.cropped(RAVEN), hats.rosy_cheeks(), hats.dumpling_hat(), garments.apron(LINEN)),
        held=tools.STEAMER, eyes="kind", nose="round", brow_width=2,
    ),
    "grist": Person(
        BROAD, skin=BROWN, coat=STONE, brows=SILVER,
        wears=(garments.sack(), hair.cropped(STONE), hair.moustache(SILVER), hats.flat_cap(WATER),
               garments.scarf(RED)),
        eyes="bead", manner="gruff", nose="round", brow_width=3,
    ),
    "marl": Person(
        TALL, skin=TAN, coat=STONE, brows=INK,
        wears=(garments.reeds(), hair.tousled(STONE), hats.hood(WATER), garments.shawl(WATER)),
        eyes="keen", iris=BRASS, manner="gentle", nose="long",
    ),
    "newt": Person(
        CHILD, skin=DEEP, coat=FROG, brows=RAVEN,
        wears=(hair.cropped(RAVEN), hats.plaster(), hats.hood(FROG), hats.frog_eyes()),
        held=tools.NET, iris=BRASS,
    ),
    "toll": Person(
        TALL, skin=BROWN, coat=GINGER, brows=SILVER,
        wears=(hats.wrinkles(BROWN), hats.bell_hat(), garments.sash(RED), garments.beads()),
        held=tools.HAND_BELL, eyes="kind", manner="gentle", nose="long", brow_width=3,
    ),
    "juniper": Person(
        SLIGHT, skin=FAIR, coat=ROSE, brows=GINGER,
        wears=(hair.braid(GINGER), hats.freckles(FAIR), hats.bobble_hat(BLUE), garments.shawl(LEAF)),
        held=tools.CROOK, eyes="keen", iris=BLUE,
    ),
    # As he is found at the shrine, having left his hat, his pole and his cape on the way.
    "heron_bare": Person(
        TALL, skin=TAN, coat=WATER, brows=SILVER,
        wears=(hair.side_tufts(SILVER), hats.wrinkles(TAN), hair.beard(SILVER, 13), hair.moustache(SILVER)),
        eyes="worn", iris=STONE, manner="gruff", nose="long", brow_width=3,
    ),
}  # fmt: skip

# Those who come out once their village's beacon burns. They have sheets of their own, since released packs
# name the places of the cast on theirs.
TOWNSFOLK = {
    "cobb": Person(
        BROAD, skin=DEEP, coat=LINEN, brows=SILVER,
        wears=(hair.cropped(SILVER), hair.beard(SILVER, 5), hats.headband(RED), garments.apron(STONE)),
        held=tools.HAMMER, eyes="kind", manner="gruff", nose="round", brow_width=2.4,
    ),
    "quill": Person(
        TALL, skin=FAIR, coat=PLUM, brows=RAVEN,
        wears=(hair.bun(RAVEN), hats.spectacles(), hats.feather(LINEN), garments.toggles()),
        eyes="keen", manner="wry", nose="long",
    ),
    "haddie": Person(
        STOUT, skin=BROWN, coat=BLUE, brows=SILVER,
        wears=(hair.curls(SILVER), hats.wrinkles(BROWN), garments.shawl(ROSE)),
        held=tools.BASKET, eyes="kind", manner="gentle", nose="round",
    ),
    "sedge": Person(
        SLIGHT, skin=TAN, coat=LEAF, brows=FLAX,
        wears=(garments.straw_cape(), hair.tousled(FLAX), hats.freckles(TAN), hats.flat_cap(TEAL)),
        held=tools.NET, iris=LEAF,
    ),
    "wren": Person(
        STURDY, skin=TAN, coat=TEAL, brows=COCOA,
        wears=(garments.pack(ROSE), hair.ponytail(COCOA), garments.scarf(BRASS)),
        eyes="worn", manner="gentle",
    ),
}  # fmt: skip
