"""Verbs for what the story remembers, and for the course of a script."""

from dataclasses import replace

from game.campaign.progress import Progress
from game.scenes.rpg.party.sim.catalogue import Catalogue
from game.scenes.rpg.sim.verbs.base import Verb


class Set(Verb):
    name, takes = "set", "new_flag..."

    def change(self, catalogue: Catalogue, progress: Progress) -> Progress:
        return replace(progress, flags=progress.flags.union(self.words))


class Clear(Verb):
    name, takes = "clear", "flag..."

    def change(self, catalogue: Catalogue, progress: Progress) -> Progress:
        return replace(progress, flags=progress.flags.difference(self.words))


class Call(Verb):
    """The loader writes the other script out in its place."""

    name, takes = "call", "script"


class Stop(Verb):
    """`effects.unfold` drops whatever follows it."""

    name = "stop"


VERBS = (Set, Clear, Call, Stop)
