"""The band. An instrument plays a pitch in hertz for a time in seconds, and may ring on after it."""

from collections.abc import Callable

import numpy as np

from audio.waves import Wave, clock, contour, decayed, faded, layered, noise, oscillator, ringing

Instrument = Callable[[float, float], Wave]

PLUCK_POINT = 0.17
# Ratio to the fundamental, strength and life. A pair close together beats, as cast metal does.
BELL = (
    (1, 1, 0.9),
    (1.003, 0.25, 1.1),
    (2, 0.28, 0.5),
    (3.01, 0.12, 0.25),
    (4.2, 0.12, 0.12),
    (5.43, 0.06, 0.06),
)
GONG = ((1, 0.7, 1.6), (1.006, 0.3, 1.8), (2, 0.7, 1.2), (2.009, 0.3, 1), (3, 0.5, 0.8), (4.07, 0.35, 0.5),
        (5.4, 0.25, 0.3), (6.8, 0.15, 0.2), (8.9, 0.1, 0.1))  # fmt: skip


def string(hertz: float, seconds: float) -> Wave:
    """A zither: high partials are a little sharp and die first."""
    partials = (
        (
            hertz * n * (1 + 0.00006 * n * n),
            np.sin(np.pi * n * PLUCK_POINT) / n**1.25,
            1 / (1.1 + hertz * n / 420),
        )
        for n in range(1, 19)
    )
    nail = decayed(noise(0.03, 1200, 4000), 0.005)
    return faded(layered(1.1 * ringing(seconds + 0.25, partials), 0.12 * nail), 0.002, 0.25)


def bass(hertz: float, seconds: float) -> Wave:
    """Rich in overtones, which are all that a phone can play of it."""
    partials = (
        (hertz * n, strength, 0.9 / n**0.8) for n, strength in enumerate((0.7, 0.6, 0.35, 0.2, 0.1, 0.05), 1)
    )
    return faded(ringing(seconds + 0.08, partials), 0.005, 0.1)


def bell(hertz: float, seconds: float) -> Wave:
    partials = ((hertz * ratio, 0.6 * strength, life) for ratio, strength, life in BELL)
    return faded(ringing(seconds + 0.7, partials), 0.002, 0.7)


def gong(hertz: float, seconds: float) -> Wave:
    partials = ((hertz * ratio, 0.4 * strength, life) for ratio, strength, life in GONG)
    return faded(ringing(seconds + 1.2, partials), 0.004, 1.2)


def flute(hertz: float, seconds: float) -> Wave:
    """Bamboo: it scoops up to the note, swells, and only then begins to waver."""
    length = seconds + 0.05
    time = clock(length)
    waver = np.sin(2 * np.pi * 5.1 * time) * np.clip((time - 0.22) / 0.5, 0, 1)
    pitch = hertz * (1 + 0.006 * waver - 0.02 * np.exp(-time / 0.03))
    tone = oscillator(pitch, (1, 0.3, 0.16, 0.05, 0.025)) * (1 + 0.1 * waver)
    breath = noise(length, hertz * 1.5, hertz * 3) * (0.035 + 0.22 * np.exp(-time / 0.035))
    swell = contour(length, (0.85, 1, 0.92, 0.6) if seconds > 0.6 else (1, 0.85))
    return faded(0.5 * (tone + breath) * swell, min(0.05, seconds / 5), min(0.14, seconds / 2))


def reeds(hertz: float, seconds: float) -> Wave:
    """A soft mouth organ, for held chords."""
    steady = np.full_like(clock(seconds + 0.3), hertz)
    pipes = oscillator(steady * 0.9985, (1, 0.35, 0.2, 0.06)) + 0.5 * oscillator(steady * 1.002, (1, 0.3))
    return faded(0.3 * pipes, min(0.6, seconds / 2), 0.6)


def drum(hertz: float, seconds: float = 0.4) -> Wave:
    """A barrel drum, whose skin slackens as it dies."""
    pitch = hertz * (1 + 0.6 * np.exp(-clock(seconds) / 0.025))
    skin = decayed(oscillator(pitch), seconds / 3.5) + 0.45 * decayed(oscillator(pitch * 2.3), seconds / 7)
    skin += 0.3 * decayed(oscillator(pitch * 3.6), seconds / 10)
    return faded(0.7 * (skin + 0.6 * decayed(noise(seconds, 250, 1600), 0.018)), 0.001, seconds / 3)


def block(hertz: float, seconds: float = 0.1) -> Wave:
    """Hollow wood."""
    body = ringing(
        seconds,
        ((hertz, 0.8, seconds / 4), (hertz * 2.57, 0.3, seconds / 9), (hertz * 4.1, 0.12, seconds / 14)),
    )
    return faded(body + 0.2 * decayed(noise(seconds, hertz, hertz * 4), 0.004), 0.0007, seconds / 3)


def shaker(hertz: float, seconds: float = 0.07) -> Wave:
    return faded(0.3 * decayed(noise(seconds, hertz, hertz * 1.6), seconds / 3), 0.008)
