"""Curves from 0 to 1, for views. Inputs outside that range are held at its ends."""

from math import pow, sin, tau

from game.core.geometry import clamp


def ease_in(time: float) -> float:
    return clamp(time, 0, 1) ** 2


def ease_out(time: float) -> float:
    return 1 - (1 - clamp(time, 0, 1)) ** 3


def smooth(time: float) -> float:
    time = clamp(time, 0, 1)
    return time * time * (3 - 2 * time)


def overshoot(time: float) -> float:
    left = clamp(time, 0, 1) - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2


def elastic_out(time: float) -> float:
    if not 0 < time < 1:
        return clamp(time, 0, 1)
    return 1 + pow(2, -10 * time) * sin((time * 10 - 0.75) * tau / 3)
