"""Lit paper lanterns, drawn flat."""

from art.cast.colours import BRASS, FLAME
from art.sketch import Form, flat
from game.core.palette import RED, WOOD, Ramp


def round_lantern(x: float, y: float, radius: float, paper: Ramp = FLAME) -> tuple[Form, ...]:
    top, bottom, rim = y - radius * 0.92, y + radius * 0.92, radius * 0.42
    ribs = f"o {x},{y} {radius * 0.55},{radius}" if radius > 6 else ""
    glow = f"o {x},{y} {radius * 0.66},{radius * 0.62}"
    caps = f"{x - rim},{top} {x + rim},{top}|{x - rim},{bottom} {x + rim},{bottom}"
    return (
        Form(f"o {x},{y} {radius},{radius * 0.92}", paper, light=glow, creases=ribs, shade=(1, 1), casts=0),
        Form(caps, RED, width=max(2, radius / 4), shade=(2, 0), casts=0),
    )


def tassel(x: float, y: float, length: float, swing: float = 0) -> tuple[Form, ...]:
    end, foot = x + swing, y + length
    threads = f"{x - 1},{y + 2} {x + 1},{y + 2} {end + 2},{foot} {end - 2},{foot}"
    return Form(threads, RED, shade=(1, 0), casts=0), Form(
        f"o {x},{y + 2} 1.4,1.4", BRASS, band=3, shade=(0, 0), casts=0
    )


def cord(path: str) -> Form:
    return flat(path, WOOD, 3, width=1)
