"""Poses, and the frames of each motion on the walk and battler sheets."""

from dataclasses import dataclass, replace
from typing import Literal

Look = Literal["open", "shut", "glad", "fierce", "hurt"]


@dataclass(frozen=True)
class Pose:
    """Angles are in degrees and distances in pixels."""

    stride: float = 0  # From -1 to 1. Creatures sway or flap by it.
    rise: float = 0  # Off the ground.
    crouch: float = 0
    ahead: float = 0
    lean: float = 0
    nod: float = 0
    glance: float = 0  # Of the head, toward the free hand.
    arm: float = 20  # The tool arm: 0 hangs, 90 points ahead, 180 points up.
    free_arm: float = 0
    tool: float = 0  # 0 is upright and 90 points ahead.
    look: Look = "open"
    fallen: bool = False


Motion = tuple[Pose, Pose, Pose]


def _frames(pose: Pose, **tracks: tuple[float, float, float]) -> Motion:
    first, second, third = (
        replace(pose, **{name: track[frame] for name, track in tracks.items()})  # type: ignore[arg-type]
        for frame in range(3)
    )
    return first, second, third


SWAY = (-1, 0, 1)
READY = Pose(arm=55, tool=30, free_arm=20)
FIERCE = replace(READY, look="fierce")

WALK = _frames(Pose(tool=24), stride=SWAY, crouch=(1, 0, 1), arm=(45, 40, 35), free_arm=(-40, 0, 40))

# In the order of the sheet: down each third of it in turn.
BATTLE: dict[str, Motion] = {
    "walk": _frames(READY, stride=SWAY, crouch=(1, 0, 1), free_arm=(-30, 10, 45)),
    "wait": _frames(READY, stride=(-0.5, 0, 0.5), crouch=(0, 0.6, 1.2), tool=(32, 36, 40)),
    "chant": _frames(
        Pose(arm=85, free_arm=70, tool=25, look="shut"), rise=(0, 0.6, 1.2), stride=(-0.3, 0, 0.3)
    ),
    "guard": _frames(
        Pose(arm=85, free_arm=95, tool=15, nod=4, look="fierce", ahead=-1), crouch=(1.6, 2, 2.4)
    ),
    "damage": _frames(
        Pose(arm=80, free_arm=70, tool=25, look="hurt"), lean=(-18, -12, -6), ahead=(2.5, 1, 0)
    ),
    "evade": _frames(Pose(arm=60, free_arm=-50, stride=1, lean=-8), rise=(1, 2.5, 1), ahead=(1.5, 1, 0.5)),
    "thrust": _frames(
        FIERCE,
        arm=(-10, 80, 90),
        tool=(80, 85, 90),
        lean=(-8, 10, 14),
        ahead=(-1, -1.5, -1.8),
        stride=(0, 1, 1),
    ),
    "swing": _frames(
        FIERCE,
        arm=(155, 110, 60),
        tool=(-25, 40, 100),
        ahead=(0, -1.2, -0.5),
        lean=(-12, 6, 18),
        rise=(1, 1.5, 0),
        stride=SWAY,
    ),
    "missile": _frames(
        FIERCE,
        arm=(140, 120, 90),
        tool=(-30, 30, 55),
        ahead=(0, -1, -2),
        lean=(-10, 0, 10),
        free_arm=(80, 20, -40),
        stride=SWAY,
    ),
    "skill": _frames(
        FIERCE,
        crouch=(2.5, 0, 0),
        rise=(0, 2.5, 1),
        arm=(30, 150, 110),
        tool=(50, 25, 45),
        ahead=(0, 0, -1),
        free_arm=(-30, 130, 60),
        stride=SWAY,
    ),
    "spell": _frames(
        READY,
        arm=(80, 115, 135),
        tool=(20, 28, 32),
        free_arm=(60, 100, 130),
        nod=(8, -6, -12),
        rise=(0, 1, 2),
        stride=SWAY,
    ),
    "item": _frames(Pose(), free_arm=(20, 90, 145), nod=(12, 0, -10), crouch=(1, 0, 0)),
    "escape": _frames(
        Pose(lean=12, arm=60, look="hurt"), stride=(-1.3, 0, 1.3), rise=(0, 1, 0), free_arm=(-60, 0, 60)
    ),
    "victory": _frames(
        Pose(look="glad", arm=130, tool=28, nod=-8),
        rise=(0, 1.5, 3),
        free_arm=(90, 130, 155),
        crouch=(1, 0, 0),
        stride=SWAY,
    ),
    "dying": _frames(Pose(look="hurt", lean=9, arm=50, nod=8), crouch=(1.8, 2.2, 2.6)),
    "abnormal": _frames(Pose(look="hurt", crouch=1, tool=40), lean=(-8, 2, 12), stride=SWAY),
    "sleep": _frames(Pose(look="shut", crouch=2.8, tool=55, lean=6), nod=(4, 10, 16)),
    "dead": _frames(Pose(look="shut", fallen=True, arm=0), stride=(-0.2, 0, 0.2)),
}
