"""The text form of scripts, and what came with it: numbers, chance, fades, pictures and counted quests."""

from collections import Counter
from dataclasses import replace

import pytest

from game.campaign.progress import Leg
from game.campaign.saves import Save, read_save, write_save
from game.content.library import Library
from game.core.palette import INK
from game.scenes.rpg.load.story import StoryReader
from game.scenes.rpg.request import Walk
from game.scenes.rpg.sim import effects
from game.scenes.rpg.sim.quests import next_stop, open_tasks
from game.scenes.rpg.tools.check import story_faults
from game.tools.player import Player
from tests.scenes.rpg.small_story import pack, task, tmx, visit, world_of

TALKER = {"character": "pip", "script": "talk"}


def typed(*lines, **story):
    text = "\n".join(("talk:", *(f"  {line}" for line in lines)))
    return pack({"yard": tmx(a=TALKER)}, text, **story)


def script_of(small):
    return StoryReader(Library(small.vfs)).scripts.named("talk")


def faults_of(small):
    return list(dict.fromkeys(map(str, story_faults(Library(small.vfs)))))


def test_the_text_form_and_the_plist_form_give_the_same_script():
    text = """
        # A comment.
        talk:
            if has:tea and not warm:
                choose pip: Is that for me?
                    - Yes
                        take tea
                        set warm

                    - Sell it [if money < 10]
            else if warm or level:2
                pip glad: Thanks: you are kind.
            else
                chance 30%
                    call gift
        gift:
        \tgive tea
    """
    options = [{"text": "Yes", "then": ["take tea", "set warm"]}, {"text": "Sell it", "if": "money<10"}]
    luck = {"chance": 30, "then": ["give tea"]}
    thanks = {"if": "warm | level:2", "then": ["say pip glad: Thanks: you are kind."], "else": [luck]}
    choice = {"choose": "pip: Is that for me?", "options": options}
    plist = {"talk": [{"if": "has:tea !warm", "then": [choice], "else": [thanks]}]}
    maps = {"yard": tmx(a=TALKER)}
    assert script_of(pack(maps, text)) == script_of(pack(maps, plist))
    assert faults_of(pack(maps, text)) == []


def test_full_width_punctuation_is_read_and_the_words_are_kept_as_written():
    small = typed("if　money＞＝５：", "　pip：你好：３．１４！", "pip: 3.14", "say: itch.io", money=5)
    assert visit(world_of(small), "a") == ["你好：３．１４！", "3.14", "itch.io"]
    assert faults_of(small) == []


@pytest.mark.parametrize(
    ("lines", "number", "cause"),
    [
        (["heal", "giv tea"], 3, "no verb 'giv'. Did you mean 'give'?"),
        (["pipp: Hello"], 2, "no character 'pipp'"),
        (["heal", "  heal"], 3, "indented under a step that holds no others"),
        (["if money:1", "    heal", "  heal"], 4, "does not line up"),
        (["heal", "else", "  heal"], 3, "belongs to no 'if'"),
        (["if money:1", "  heal", "else if coins > 2", "  heal"], 4, "no variable 'coins'"),
        (["if", "  heal"], 2, "needs something to test"),
        (["- Yes"], 2, "belongs to no 'choose'"),
        (["choose: Well?"], 2, "offers nothing to choose"),
        (["choose: Well?", "  heal"], 3, "is not an option"),
        (["choose: Well?", "  - Yes [if nope]"], 3, "no flag 'nope'"),
        (["chance 120", "  heal"], 2, "from 0 to 100"),
        (["let money = 3"], 2, "the game's own count"),
        (["let wins /= 3"], 2, "no sign '/='"),
        (["if 3 < money", "  heal"], 2, "should compare a name"),
        (["say: You have {coinz}"], 2, "no variable 'coinz'"),
        (["heal", "move self nowhere"], 3, "which is not on yard"),
        (["picture sunrise"], 2, "no picture 'sunrise'"),
        (["fade sideways"], 2, "no way 'sideways'"),
        (["ending happy"], 2, "no ending 'happy'"),
    ],
)
def test_a_fault_is_reported_by_its_line(lines, number, cause):
    (message,) = faults_of(typed(*lines))
    assert message.startswith(f"data/scripts/small.script, line {number}: ")
    assert cause in message


def test_a_step_at_the_margin_and_a_name_used_twice_are_reported():
    first, second = faults_of(pack({"yard": tmx()}, "talk:\n heal\ngive tea\ntalk:\n heal"))
    assert "line 3: 'give tea' is at the margin" in first
    assert "line 4: 'talk' is already on line 1" in second


@pytest.mark.parametrize(
    ("test", "met"),
    [("n = 13", True), ("n==13", True), ("n != 13", False), ("not n > 13", True), ("n < money", False),
     ("has:tea <= 2", True), ("unset = 0", True), ("flags:x,y,z >= 2", True), ("n > -1 level > 1", False)],
)  # fmt: skip
def test_numbers_are_kept_and_compared(test, met):
    sums = ("let n = has:tea", "let n*=5", "let n += money", "let n -= 4", "set x z")
    sim = world_of(typed(*sums, f"if {test}", "  say: yes", money=7, bag={"tea": 2}))
    assert visit(sim, "a") == ["yes"] * met
    assert read_save(write_save(Save(sim.saved()))).progress.variables == {"n": 13}


def test_chance_keeps_its_odds_and_is_the_same_after_a_reload():
    small = typed("chance 30", "  let wins += 1", "roll die 6")
    script, sim = script_of(small), world_of(small)

    def played(seed):
        progress, faces = replace(sim.progress, seed=seed), Counter()
        for _ in range(600):
            progress = effects.outcome(sim.story.catalogue, progress, script)
            faces[progress.variables["die"]] += 1
        return progress.variables["wins"], faces

    wins, faces = played(1)
    assert 150 < wins < 210
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert played(1) == (wins, faces) != played(2)


def test_an_ending_is_chosen_by_name():
    sim = world_of(typed("ending happy"))
    visit(sim, "a")
    assert sim.progress.itinerary == (Leg("ending", "happy"),)


def test_values_are_shown_in_a_line_over_a_fade_and_a_picture_which_go_with_the_script():
    lines = ("let n = 2", "fade out 0.2", "picture coin", "pip: {leader} has {money} coins and {n} ideas")
    player = Player(Walk(), pack=typed(*lines, money=7))
    said = []
    player.app.ui.announce = said.append
    player.tap_target("a")
    player.until(lambda: player.scene.modes.dialogue)
    player.wait(2)
    screen = player.host.screen()
    assert any("Sky has 7 coins and 2 ideas" in text for text in said)
    assert screen.get_at((20, 300))[:3] == INK[0]
    assert screen.get_at((225, 327))[:3] != INK[0]
    player.tap(195, 760)
    player.wait(1)
    assert screen.get_at((20, 300))[:3] != INK[0]


def test_a_step_counts_its_goals_and_leads_to_the_nearest_that_is_left():
    herb = {"chest": "tea"}
    maps = {"yard": tmx(a=herb, b=herb, c=herb, d={"door": "shed start"}), "shed": tmx(a=herb)}
    step = {"objective": "Herbs: {count} of {total}", "map": "yard", "goals": ["shed.a", "b", "a", "c"]}
    small = pack(maps, quests=[{"title": "Herbs", "steps": [step]}])
    assert faults_of(small) == []
    player = Player(Walk(), pack=small)
    sim, seen = player.scene.sim, []
    while tasks := open_tasks(sim.story, sim.progress, sim.loaded_map.leader.position):
        player.frame()
        seen.append((player.scene.explore.guide.objective, next_stop(sim.story, sim.progress, tasks[0][1])))
        visit(sim, seen[-1][1])
    assert seen == [(f"Herbs: {n} of 4", npc) for n, npc in zip("01233", "cabda", strict=True)]


def test_quests_and_the_beginning_merge_from_their_folders():
    more = {
        "data/quests/more.plist": [{"title": "Second", "steps": [task("yard", "zed", "money:99")]}],
        "data/story/rich.plist": {"money": 50, "bag": {"oil": 1}},
    }
    first = [{"title": "First", "steps": [task("yard", "a", "money:99")]}]
    small = pack({"yard": tmx(a={"chest": "tea"})}, None, first, more, money=5, bag={"tea": 1})
    sim = world_of(small)
    assert [quest.title for quest in sim.story.quests] == ["First", "Second"]
    assert (sim.progress.money, sim.progress.bag) == (50, {"tea": 1, "oil": 1})
    assert [message.split(",")[0] for message in faults_of(small)] == ["data/quests/more.plist"]


@pytest.mark.parametrize(
    ("there", "back", "endless"),
    [
        ("warp shed start", "warp yard start", True),
        ("if has:letter\n  warp shed start", "let n += 1\n say: Again\n warp yard start", True),
        ("if !seen\n  warp shed start", "set seen\n warp yard start", False),
        ("if n < 5\n  warp shed start", "let n += 1\n warp yard start", False),
        ("warp shed start", "choose: Stay?\n  - Yes\n  - No\n   warp yard start", False),
        ("crossing landing", "heal", True),
    ],
)
def test_a_loop_of_arrivals_is_named_only_if_it_never_ends(there, back, endless):
    maps = {name: tmx(a={"trigger": "enter", "script": name}) for name in ("yard", "shed")}
    messages = faults_of(pack(maps, f"yard:\n {there}\nshed:\n {back}"))
    assert len(messages) == endless
    assert all("NPC 'a': runs on entering" in message and "to yard" in message for message in messages)


def test_a_variable_can_be_paid_out():
    sim = world_of(typed("let prize = 12", "money prize", "let prize *= -1", "let prize += 7", "money prize"))
    visit(sim, "a")
    assert sim.progress.money == 7
