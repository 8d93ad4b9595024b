"""Every screen of the game, and a cheap way to reach it.

Add a function for each new panel, mode or scene, here or in a `more_*.py`. It returns a `Player` who is
looking at the screen, which is then laid out in every window and has every target double-tapped.
"""

from dataclasses import replace

from game.campaign.exits import Title
from game.campaign.progress import Member, Place, Progress, Tally
from game.campaign.saves import Save, Stored
from game.scenes.jump.request import Jump
from game.scenes.rpg.request import Walk
from game.scenes.rts.request import Field
from game.scenes.title.request import Ending
from game.tools.player import Player
from tests.scenes.rpg.small_story import pack, tmx

SCREENS = {}

EVERYONE = ("sky", "wick", "orla", "finch", "tam")
SUPPLIES = {"tea": 3, "oil": 2, "dumpling": 12, "cracker": 1, "brass_pole": 1, "straw_cape": 1}
TALLY = Tally(seconds=4000, wisps=188, centres=120, falls=14, beacons=5, lamps=23)


def screen(reach):
    SCREENS[reach.__name__] = reach
    return reach


def start(request=None, **options):
    return Player(request, draw_every=10_000, **options)


def tap(player, *keys, **fields):
    """Each is the key of a label's string."""
    for key in keys:
        player.tap_target(player.text(key, **fields))
        player.wait(0.1)
    return player


def story(place="yard", party=EVERYONE, level=9, hurt=5):
    members = tuple(Member(name, level, hurt=hurt) for name in party)
    return Progress(members, Place(f"maps/{place}.tmx", "start"), bag=SUPPLIES, money=1250, tally=TALLY)


def meet(progress=None, scripts=None, **npc):
    """In a bare yard, where an NPC with these properties has just begun its script."""
    if "say" in npc:
        scripts, npc["script"] = {"talk": [f"say pip: {line}" for line in npc.pop("say").split("\n")]}, "talk"
    yard = pack({"yard": tmx(a={"trigger": "enter", **npc})}, scripts)
    player = start(Walk(progress or story()), pack=yard)
    player.until(lambda: player.scene.modes.top)
    return player


def fight(troop, **party):
    player = meet(story(**party), battle=troop)
    battle = player.scene.mode.battle
    player.until(lambda: battle.phase == "choosing")
    player.frame()
    return player, battle


# The title


def with_saves(request=None):
    player = start()
    saves = player.services.saves
    for slot in (1, 2, 3):
        saves.claim(slot)
        saves.write(slot, replace(story("landing"), money=slot))
    player.restart(request)
    return player


@screen
def title():
    return start()


@screen
def title_with_saves():
    return with_saves()


@screen
def title_notice():
    return start(Title("maps/landing.tmx, line 12: names a tileset that is not in the pack."))


@screen
def settings():
    return tap(start(), "settings.title")


@screen
def packs():
    return tap(start(), "title.more", "title.packs")


@screen
def slots():
    return tap(with_saves(), "title.more", "title.saves")


@screen
def slot_details():
    return tap(slots(), "slots.name", number=2)


@screen
def slot_delete():
    return tap(slot_details(), "slots.delete_ask")


@screen
def slots_to_restore():
    return tap(slot_delete(), "slots.delete", "slots.restore")


@screen
def slots_full():
    return tap(with_saves(), "title.new_game")


@screen
def slot_replace():
    return tap(slots_full(), "slots.name", number=2)


@screen
def slot_import():
    return with_saves(Title(imported=Stored(save=Save(story("landing")))))


@screen
def credits():
    return start(Ending(story("landing")))


@screen
def ending_results():
    return start(Ending(story("landing"), results_only=True))


# The map


@screen
def village():
    player = with_saves()
    player.scene.exit = Walk(slot=1)
    player.frame()
    while (mode := player.state()["mode"]) != "standing":
        player.tap_target(player.targets()[0].label) if mode == "dialogue" else player.frame()
    player.wait(1)
    return player


@screen
def journal():
    player = village()
    player.tap_target(player.state()["objective"])
    return player


@screen
def pause():
    return tap(village(), "pause.open")


@screen
def dialogue():
    player = meet(say="The river is high tonight, and the lanterns on the far bank went out one by one.\nGo.")
    player.wait(2)
    return player


def choices(options):
    question = {
        "choose": "pip: Which way?",
        "options": [{"text": text, "then": ["money 1"]} for text in options],
    }
    player = meet(scripts={"ask": [question, question]}, script="ask")
    player.wait(0.5)
    return player


@screen
def two_choices():
    return choices(["Along the towpath, past the old mill and the weir", "Not now"])


@screen
def eight_choices():
    return choices([f"Way {number}" for number in range(8)])


@screen
def party():
    player = start(Walk(story()), pack=pack({"yard": tmx()}))
    player.wait(0.2)
    return tap(player, "rpg.bag")


@screen
def party_gear():
    return tap(party(), "slot.tool")


@screen
def bag():
    return tap(party(), "party.bag")


@screen
def bag_item():
    return tap(bag(), "item.tea")


@screen
def shop():
    return meet(character="plum", shop="market")


@screen
def shop_gear():
    return tap(shop(), "item.reed_coat")


@screen
def shop_supply():
    return tap(shop(), "item.tea")


@screen
def shop_sell():
    return tap(shop(), "party.sell")


# Fights


@screen
def battle():
    return fight("gorge_hard")[0]


@screen
def battle_boss():
    return fight("unlit")[0]


@screen
def battle_items():
    return tap(battle(), "battle.item")


@screen
def battle_skills():
    return tap(battle(), "battle.skill")


@screen
def battle_targets():
    return tap(battle(), "move.attack")


@screen
def battle_allies():
    return tap(battle_items(), "item.tea")


def fought_out(player, battle):
    while battle.phase not in ("won", "lost"):
        player.key("1")
    player.wait(1.2)
    return player


@screen
def battle_won():
    return fought_out(*fight("market_hard", level=6))


@screen
def battle_lost():
    player = meet(story(party=("sky",), level=1), battle="unlit")
    battle = player.scene.mode.battle
    battle.losses = 5
    return fought_out(player, battle)


# The jump stage


def fall(player):
    player.until(lambda: player.state()["status"] == "idle")
    player.press(195, 300, player.state()["hold_ms"] * 2)
    player.until(lambda: player.scene.card or player.state()["status"] == "idle")
    player.wait(0.5)


@screen
def jump_start():
    return start(Jump())


@screen
def jump_result():
    player = jump_start()
    fall(player)
    return player


@screen
def crossing():
    return start(Jump(crossing="landing"))


@screen
def crossing_offer():
    player = crossing()
    while not player.scene.card:
        fall(player)
    return player


@screen
def crossing_result():
    player = crossing()
    while not player.scene.card:
        hold = player.state()["hold_ms"]
        player.press(195, 300, hold) if hold else player.wait(0.3)
    player.wait(0.5)
    return player


# The field


@screen
def skirmish_menu():
    return start(Field())


@screen
def field():
    player = start(Field("boss", story=True, party=EVERYONE))
    player.wait(0.5)
    return player


@screen
def field_first():
    player = start(Field("herd", story=True, party=("sky",)))
    player.wait(0.5)
    return player


@screen
def sandbox():
    return start(Field(units=50))


def decided(player, won):
    player.scene.match.defeat = "" if won else "hearth"
    player.scene.match._decide(won)
    player.scene._conclude(0)
    player.until(lambda: player.scene.sheet)
    player.wait(0.5)
    return player


@screen
def field_won():
    return decided(field_first(), won=True)


@screen
def skirmish_lost():
    player = start(Field("fen"))
    player.scene._losses = 5
    return decided(player, won=False)
