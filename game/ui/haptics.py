"""What is felt as well as heard: a pad's rumble and a phone's vibration go with these sounds."""

from typing import NamedTuple


class Rumble(NamedTuple):
    strength: float
    """From 0 to 1. A phone has only the one."""
    milliseconds: int


TICK, KNOCK, BLOW = Rumble(0.3, 15), Rumble(0.6, 50), Rumble(1.0, 160)

FELT = {
    **dict.fromkeys(("jump_land", "battle_hit", "battle_block", "rpg_shove", "field_lamp"), TICK),
    **dict.fromkeys(("jump_centre", "battle_hurt", "rpg_drum", "rpg_solved", "rpg_encounter"), KNOCK),
    **dict.fromkeys(("field_pull", "field_charge", "field_gust", "field_shock", "field_toll"), KNOCK),
    **dict.fromkeys(("jump_splash", "battle_heavy", "rpg_shake", "field_slam", "field_relit"), BLOW),
}
