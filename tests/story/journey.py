"""The released saves, and a way to talk through the story with every fight, puzzle and leg taken as won."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from game.campaign.saves import read_save
from game.content.library import Library
from game.content.packs import own_pack
from game.host.headless import open_display
from game.scenes.rpg.load.story import StoryReader
from game.scenes.rpg.sim import effects
from game.scenes.rpg.sim.chart import ChartStop
from game.scenes.rpg.sim.conditions import holds
from game.scenes.rpg.sim.quests import way_to
from game.scenes.rpg.sim.script import Line
from game.scenes.rpg.tools.bot.puzzles import is_beyond_powers
from game.scenes.title.request import Ended

FIXTURES = Path(__file__).parents[1] / "campaign/fixtures"
OLD_SAVES = {path.stem: path for path in sorted((FIXTURES / "journey-v1").glob("*.json"))}


def old_save(name):
    return read_save(OLD_SAVES[name].read_bytes()).progress


@cache
def library():
    open_display()
    return Library(own_pack().vfs)


@cache
def reader():
    return StoryReader(library())


@cache
def story():
    return reader().story()


class Rehearsal:
    def __init__(self, seed, progress=None):
        self.progress, self.random = progress or reader().beginning(seed), Random(seed)
        self.absent_speakers = set()
        self._travel()
        self._arrive()

    def present(self):
        npcs = story().area(self.progress.place.map).npcs
        return [npc for npc in npcs if holds(npc.condition, self.progress)]

    def askable(self):
        return {npc.name: npc for npc in self.present() if npc.script and npc.trigger != "enter"}

    def can_reach(self, npc):
        return not is_beyond_powers(story().area(self.progress.place.map), npc, self.progress)

    def pursue(self, task):
        """One step of the way that the game points."""
        way = way_to(story(), self.progress, task)
        self.play(way.script if isinstance(way, ChartStop) else self.askable()[way].script)

    def play(self, script):
        place = self.progress.place
        while script := effects.unfold(script, self.progress):
            step, script = script[0], script[1:]
            if isinstance(step, Line):
                script = self._hear(step) + script
            else:
                self.progress = effects.apply(story().catalogue, self.progress, step)
        self._travel()
        if self.progress.place is not place:
            self._arrive()

    def _travel(self):
        for leg in self.progress.itinerary:
            if leg.kind == "field":
                self.progress = replace(self.progress, survivors={**self.progress.survivors, leg.name: 1})
            elif leg.kind == "ending":
                self.progress = Ended().applied(self.progress, leg)
        self.progress = replace(self.progress, itinerary=())

    def _arrive(self):
        for npc in self.present():
            if npc.trigger == "enter" and holds(npc.condition, self.progress):
                self.play(npc.script)

    def _hear(self, line):
        cast = {
            "",
            *(member.id for member in self.progress.party),
            *(npc.character for npc in self.present()),
        }
        if line.speaker not in cast:
            self.absent_speakers.add(line.text)
        options = [option for option in line.options if holds(option.condition, self.progress)]
        return self.random.choice(options).then if options else ()
