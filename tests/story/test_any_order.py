"""The game's own story, talked through in random orders and with the ferry taken on a whim."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.campaign.saves import read_save
from game.scenes.rpg.sim.chart import ChartStop
from game.scenes.rpg.sim.conditions import holds
from game.scenes.rpg.sim.quests import open_tasks, way_to
from tests.story.journey import OLD_SAVES, Rehearsal, library, old_save, story

MOST_VISITS = 3000
STORED_STORIES = sorted((Path(__file__).parents[1] / "released").glob("*/stored/story-*.json"))
HEARD_BUT_NOT_SEEN = {"marsh.mill_locked_1", "secret.cards_2", "secret.reeds_2", "secret.hat_2"}
CHOICES = (("bell_bridge", "bell_landing"), ("cask_given", "cask_sold"), ("told_truth", "kept_secret"))


def tasks_of(rehearsal, optional):
    return [task for quest, task in open_tasks(story(), rehearsal.progress) if quest.optional == optional]


def finish(rehearsal, whim=0.0):
    for _ in range(MOST_VISITS):
        if not (tasks := tasks_of(rehearsal, optional=False)):
            break
        way, random = way_to(story(), rehearsal.progress, tasks[0]), rehearsal.random
        assert isinstance(way, ChartStop) or way in rehearsal.askable(), tasks[0].objective
        ferries = [stop.script for stop in story().chart.open_stops(rehearsal.progress) if stop.script]
        if random.random() >= whim:
            rehearsal.pursue(tasks[0])
        elif ferries and (random.random() < 0.1 or not rehearsal.askable()):
            rehearsal.play(random.choice(ferries))
        elif rehearsal.can_reach(npc := random.choice(list(rehearsal.askable().values()))):
            rehearsal.play(npc.script)
    assert {"ended", "sat_with_heron"} <= rehearsal.progress.flags
    return rehearsal


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_in_any_order_the_objective_leads_somewhere_and_speakers_are_there(seed):
    assert finish(Rehearsal(seed), whim=0.9).absent_speakers <= HEARD_BUT_NOT_SEEN


@pytest.mark.parametrize("name", OLD_SAVES)
def test_the_objective_leads_from_every_released_save_to_the_end(name):
    assert finish(Rehearsal(1, old_save(name))).absent_speakers <= HEARD_BUT_NOT_SEEN


@pytest.mark.parametrize("save", [None, "5-landing"])
def test_every_errand_can_still_be_done_after_the_credits(save):
    rehearsal = finish(Rehearsal(1, save and old_save(save)))
    rehearsal.progress = replace(rehearsal.progress, money=1200)
    for _ in range(300):
        for task in tasks_of(rehearsal, optional=True)[:1]:
            rehearsal.pursue(task)
    assert all(holds(quest.tasks[-1].done, rehearsal.progress) for quest in story().quests)
    assert rehearsal.absent_speakers <= HEARD_BUT_NOT_SEEN


def test_the_ending_shows_one_card_for_each_choice_and_both_ways_happen():
    cards, seen = library().manifest.ending("").cards, set()
    for seed in range(8):
        flags = finish(Rehearsal(seed)).progress.flags
        shown = {flag for card in cards if card.shown(flags) for flag in card.condition.split()}
        assert [len(shown.intersection(ways)) for ways in CHOICES] == [1, 1, 1]
        seen |= shown
    assert seen >= {flag for ways in CHOICES for flag in ways}


def test_every_lantern_on_the_page_hangs_somewhere_that_the_ferry_goes():
    rehearsal, chart = finish(Rehearsal(1)), story().chart
    for name in (name for stop in chart.stops.values() for name in stop.maps):
        for npc in story().area(name).npcs:
            if npc.character == "lantern":
                rehearsal.play(npc.script)
    assert [memory.name for memory in chart.memories if not holds(memory.condition, rehearsal.progress)] == []
    assert "all_remembered" in rehearsal.progress.flags


def test_every_map_that_a_door_leads_to_is_on_the_chart():
    chart = story().chart
    areas = [story().area(name) for stop in chart.stops.values() for name in stop.maps]
    assert {
        name for area in areas for npc in area.npcs for name in npc.leads_to if not chart.stop_of(name)
    } == set()


def test_no_quest_names_iris():
    texts = [quest.title for quest in story().quests]
    texts += [
        text for quest in story().quests for task in quest.tasks for text in (task.objective, task.hint)
    ]
    assert [text for text in texts if "Iris" in library().text(text)] == []


@pytest.mark.parametrize("path", STORED_STORIES, ids=lambda path: path.stem)
def test_the_objective_leads_to_the_end_from_wherever_the_last_release_stored_a_story(path):
    save = read_save(json.loads(path.read_bytes())["storage"]["story.slot-1"])
    assert finish(Rehearsal(1, save.progress)).absent_speakers <= HEARD_BUT_NOT_SEEN
