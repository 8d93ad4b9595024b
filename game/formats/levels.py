"""Level tables: a CSV row for each level."""

from dataclasses import dataclass

from game.files.errors import ContentError
from game.formats.record import Record
from game.formats.table import Column, read_table

COLUMNS = (
    Column("lv", ("level", "lvl")),
    Column("attack", ("atk",)),
    Column("agility", ("agi",)),
    Column("defense", ("defence", "def")),
    Column("magicAttack", ("mat",)),
    Column("luck", ("luk",)),
    Column("max hp", ("hp", "mhp")),
    Column("max mp", ("mp", "mmp")),
    Column("exp", ("xp", "experience")),
    Column("skill", ("skills",), numeric=False),
)
STAT_RANGE = (0, 999_999)
RANGES = {"max hp": (1, 999_999), "exp": (0, 999_999_999)}


@dataclass(frozen=True)
class Level:
    """Stats are absolute; `exp` is the cost of entering this level."""

    lv: int
    attack: int
    agility: int
    defense: int
    magic_attack: int
    luck: int
    max_hp: int
    max_mp: int
    exp: int
    skill: str


def level_rows(data: bytes, file: str) -> list[Record]:
    return read_table(data, file, COLUMNS)


def read_levels(data: bytes, file: str) -> tuple[Level, ...]:
    """The levels from 1 up, whatever order their rows are in."""
    rows = level_rows(data, file)
    if not rows:
        raise ContentError(file, "has no levels", remedy="Add a row for level 1 under the header")
    if absent := [column.name for column in COLUMNS if column.numeric and column.name not in rows[0]]:
        raise ContentError(file, f"has no column for {', '.join(absent)}", "header", "Add it to every row")
    rows.sort(key=lambda row: row.integer("lv"))
    for expected, row in enumerate(rows, 1):
        if row.integer("lv") != expected:
            cause = f"is level {row.integer('lv')} where level {expected} is due"
            raise row.error("", cause, "Give each level from 1 up exactly one row")
    return tuple(map(_level, rows))


def _level(row: Record) -> Level:
    lv, attack, agility, defense, magic, luck, hp, mp, exp = (
        round(row.number(column.name, None, *RANGES.get(column.name, STAT_RANGE)))
        for column in COLUMNS
        if column.numeric
    )
    return Level(lv, attack, agility, defense, magic, luck, hp, mp, exp, row.text("skill", ""))
