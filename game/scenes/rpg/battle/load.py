"""Reads enemies, troops, and the defaults of `data/battle.plist`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Self

from game.content.entries import load_all, reader_for, settings
from game.content.library import Library
from game.formats.record import Record
from game.formats.schema import REQUIRED, Data, Reader, gathered, read
from game.formats.sheets import Motion
from game.scenes.rpg.battle.sim.troops import BEATEN, ESCAPED, Enemy, Troop
from game.scenes.rpg.party.load import load_moves

DEFAULTS = "battle"


@dataclass(frozen=True)
class Fate:
    """How an enemy leaves the fight at no health."""

    prospect: Annotated[str, Data("On the button of a blow that would finish it")]
    caption: Annotated[str, Data("Shown as it goes")]
    title: Annotated[str, Data("Of the card that ends the fight")]
    motion: Annotated[Motion, Data("Its battler's")] = "dead"
    effect: Annotated[str, Data("As a skill's")] = ""
    sound: Annotated[str, Data("Heard as it goes")] = ""
    glows: Annotated[bool, Data("Fallen, it gives light")] = False


@dataclass(frozen=True)
class BattleDefaults:
    backdrop: Annotated[str, Data("For a troop that names none")]
    music: Annotated[str, Data("Likewise")]
    fates: Annotated[Mapping[str, Fate], Data("`beaten` and `escaped` must be among them")]

    def checked(self, entry: Record) -> Self:
        gathered(partial(entry.record("fates").record, name) for name in (BEATEN, ESCAPED))
        return self


def load_defaults(library: Library) -> BattleDefaults:
    return library.derived(DEFAULTS, lambda: read(BattleDefaults, settings(library, DEFAULTS)))


def load_fates(library: Library) -> Mapping[str, Fate]:
    return load_defaults(library).fates


def troop_fate(library: Library, troop: Troop) -> Fate:
    """The one whose words end the fight: any that is out of the ordinary."""
    return load_fates(library)[next((enemy.fate for enemy in troop.enemies if enemy.fate != BEATEN), BEATEN)]


def load_troops(library: Library) -> dict[str, Troop]:
    return load_all(library, "troops", troop_reader(library))


def load_enemies(library: Library) -> dict[str, Enemy]:
    return load_all(library, "enemies", enemy_reader(library))


def enemy_reader(library: Library) -> Callable[[str, Record], Enemy]:
    reader = Reader({"skills": load_moves(library), "fates": load_fates(library)})
    return lambda name, entry: reader.read(Enemy, entry, name, {"hp": REQUIRED})


def troop_reader(library: Library) -> Callable[[str, Record], Troop]:
    reader = reader_for(library, {"enemies": load_enemies(library)})
    defaults = vars(load_defaults(library))
    return lambda name, entry: reader.read(Troop, entry, name, defaults)
