"""Reads rivers and their props, the looks of blocks, jumpers, and the defaults of `data/jump.plist`."""

from collections.abc import Collection, Mapping

from game.content.entries import entries, load_all, settings
from game.content.library import Library
from game.core.palette import BLACK, WHITE
from game.formats.record import Record
from game.scenes.jump.sim.blocks import Behaviour, BlockLook
from game.scenes.jump.view.lighting import FLAME
from game.scenes.jump.view.scenery import BlockStyle, Jumper, Scenery
from game.scenes.jump.view.themes import Prop, RiverTheme, Tones
from game.ui.weather import Weather

DEFAULTS = "jump"
PROP_LISTS = ("woods", "shore", "afloat", "buildings", "cover")
SINGLE_PROPS = ("lamp", "boat", "rock")
FASTEST_WEATHER = 1000
MOST_MEDALS = 1000


def load_scenery(library: Library) -> Scenery:
    defaults = settings(library, DEFAULTS).only("river", "music", "jumper")
    rivers, jumpers = load_rivers(library), load_all(library, "jumpers", read_jumper)
    return Scenery(
        load_all(library, "blocks", read_block),
        rivers,
        jumpers,
        defaults.name("river", rivers),
        defaults.text("music"),
        defaults.name("jumper", jumpers),
    )


def load_rivers(library: Library) -> dict[str, RiverTheme]:
    props, known = load_all(library, "river_props", read_prop), entries(library, "rivers")
    rivers = {name: read_river(name, entry, known, props) for name, entry in known.items()}
    for name, river in rivers.items():
        if rivers[river.next].dry != river.dry:
            raise known[name].error(
                "next", "joins a place with water to one without", "Give both `water`, or neither"
            )
    return rivers


def read_block(name: str, entry: Record) -> BlockStyle:
    entry.only("round", "bonus", "behaviour", "frames", "sound", "tower")
    behaviour = Behaviour(entry.choice("behaviour", [each.value for each in Behaviour], "still"))
    look = BlockLook(name, entry.flag("round", False), entry.integer("bonus", 0, 0, 1000), behaviour)
    return BlockStyle(look, entry.text("frames", name), entry.text("sound", ""), entry.text("tower", ""))


def read_jumper(name: str, entry: Record) -> Jumper:
    character = entry.only("body", "head", "character", "light", "medals").text("character", "")
    body, head = (entry.text(key, "" if character else None) for key in ("body", "head"))
    medals = entry.integer("medals", 0, 0, MOST_MEDALS)
    return Jumper(body, head, character, entry.colour("light", FLAME), medals)


def read_prop(name: str, entry: Record) -> Prop:
    entry.only(*Prop._fields[1:])
    flame, light = (entry.integer(key, 0, 0, 120) for key in ("flame", "light"))
    return Prop(name, entry.flag("small", False), entry.flag("shades", False), flame, light)


def read_river(name: str, entry: Record, rivers: Collection[str], props: Mapping[str, Prop]) -> RiverTheme:
    entry.only("next", "peaks", "weather", "daylight", "backdrop", *Tones._fields, *PROP_LISTS, *SINGLE_PROPS)
    if dry := "water" not in entry:
        for key in (key for key in ("hills", "grass", *PROP_LISTS, *SINGLE_PROPS) if key in entry):
            raise entry.error(
                key,
                "belongs to a river, and there is no `water`",
                "Add a colour for the water, or remove this",
            )
    plain = {key: WHITE if key == "ambient" else BLACK for key in Tones._fields if dry}

    def prop(name: str) -> Prop:
        return props.get(name, Prop(name))

    def listed(key: str) -> tuple[Prop, ...]:
        if dry:
            return ()
        if not entry.texts(key):
            raise entry.error(key, "is empty", "List at least one prop")
        return tuple(map(prop, entry.texts(key)))

    woods, shore, afloat, buildings, cover = map(listed, PROP_LISTS)
    lamp, boat, rock = (prop(entry.text(key, "" if dry else None)) for key in SINGLE_PROPS)
    return RiverTheme(
        Tones(*(entry.colour(key, plain.get(key)) for key in Tones._fields)),
        entry.number("peaks", 0.4, 0, 1),
        woods,
        shore,
        afloat,
        buildings,
        cover,
        lamp,
        boat,
        rock,
        _weather(entry.record("weather")) if "weather" in entry else None,
        entry.number("daylight", 0, 0, 1),
        entry.text("backdrop", ""),
        dry,
        entry.name("next", rivers, name),
    )


def _weather(entry: Record) -> Weather:
    entry.only(*Weather._fields)
    wind, fall = (entry.number(key, 0, -FASTEST_WEATHER, FASTEST_WEATHER) for key in ("wind", "fall"))
    return Weather(entry.colour("colour"), wind, fall, entry.integer("length", 2, 1, 64))
