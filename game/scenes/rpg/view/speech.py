"""Who is speaking: a name, a face and a voice."""

from zlib import crc32

from game.content.library import Library
from game.scenes.rpg.sim.script import Line
from game.scenes.rpg.wording import named
from game.ui.dialogue import Speech

_PENTATONIC = (0.75, 0.84, 1.0, 1.12, 1.26, 1.5)


def speech_of(library: Library, line: Line) -> Speech:
    text, choices = library.text(line.text), [library.text(option.text) for option in line.options]
    if not line.speaker:
        return Speech(text, choices=choices)
    face = library.face(line.speaker, line.mood) if library.character(line.speaker).face else None
    voice = _PENTATONIC[crc32(line.speaker.encode()) % len(_PENTATONIC)]
    return Speech(text, named(library, "name", line.speaker), face, choices, voice)
