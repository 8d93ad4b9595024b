"""The game's own story, talked through in random orders with every fight and journey taken as won."""

from dataclasses import replace
from random import Random

import pytest

from game.content.library import Library
from game.content.packs import own_pack
from game.scenes.rpg.load.story import StoryReader
from game.scenes.rpg.sim import effects
from game.scenes.rpg.sim.conditions import holds
from game.scenes.rpg.sim.quests import next_stop, open_tasks
from game.scenes.rpg.sim.script import Line

MOST_VISITS = 3000
HEARD_THROUGH_A_DOOR = {"marsh.mill_locked_1"}


@pytest.fixture(scope="module")
def reader():
    return StoryReader(Library(own_pack().vfs))


class Rehearsal:
    def __init__(self, reader, seed):
        self.story, self.progress, self.random = reader.story(), reader.beginning(seed), Random(seed)
        self.absent_speakers = set()
        self._arrive()

    def present(self):
        npcs = self.story.area(self.progress.place.map).npcs
        return [npc for npc in npcs if holds(npc.condition, self.progress)]

    def visit(self, npc):
        place, script = self.progress.place, npc.script
        while script := effects.unfold(script, self.progress):
            step, script = script[0], script[1:]
            if isinstance(step, Line):
                script = self._hear(step) + script
            else:
                self.progress = effects.apply(self.story.catalogue, self.progress, step)
        won = {leg.name: 1 for leg in self.progress.itinerary if leg.kind == "field"}
        self.progress = replace(self.progress, itinerary=(), survivors={**self.progress.survivors, **won})
        if self.progress.place is not place:
            self._arrive()

    def _arrive(self):
        for npc in self.present():
            if npc.trigger == "enter":
                self.visit(npc)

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


@pytest.mark.parametrize("seed", range(12))
def test_in_any_order_the_objective_leads_somewhere_and_speakers_are_there(reader, seed):
    rehearsal = Rehearsal(reader, seed)
    story = rehearsal.story
    for _ in range(MOST_VISITS):
        tasks = [task for quest, task in open_tasks(story, rehearsal.progress) if not quest.optional]
        if not tasks:
            break
        npcs = {npc.name: npc for npc in rehearsal.present() if npc.script and npc.trigger != "enter"}
        assert next_stop(story, rehearsal.progress, tasks[0]) in npcs, tasks[0].objective
        rehearsal.visit(rehearsal.random.choice(list(npcs.values())))
    assert {"ended", "sat_with_heron"} <= rehearsal.progress.flags
    assert rehearsal.absent_speakers <= HEARD_THROUGH_A_DOOR
