"""Bots for the RPG's modes: a fight, a shop and the party screen."""

from game.content.names import named
from game.scenes.rpg.battle.mode import BattleMode
from game.scenes.rpg.battle.view.captions import move_name, name_of, topic
from game.scenes.rpg.party.mode import PartyMode
from game.scenes.rpg.party.shop import ShopMode
from game.scenes.rpg.tools.bot.tactics import Tactic, best_upgrade, careful, reckless
from game.tools.player import Player, StuckError

# In seconds.
THINKING, GLANCE, READING = 0.6, 0.4, 1.5
MOST_LOSSES = 12
SUPPLIES_TO_CARRY = 2


def play(player: Player) -> None:
    """Win the open fight. A clumsy player attacks blindly half the time."""
    mode: BattleMode = player.scene.mode
    battle = mode.battle
    while not mode.closed:
        player.until(lambda: battle.phase in ("choosing", "won", "lost"))
        if battle.phase == "choosing":
            player.wait(THINKING)
            blind = player.rng.chance(player.clumsiness / 2)
            take_turn(player, mode, reckless(battle) if blind else careful(battle))
        else:
            _answer_verdict(player, mode)


def take_turn(player: Player, mode: BattleMode, choice: Tactic) -> None:
    library, battle = mode.library, mode.battle
    label = move_name(library, battle, choice.move)
    if player.target(label) is None:
        _tap(player, player.text("battle.item" if topic(battle, choice.move) == "item" else "battle.skill"))
        for _ in battle.catalogue.items:
            if player.target(label) is None:
                _tap(player, player.text("battle.more"))
    player.tap_target(label)
    if mode.aiming:
        player.wait(GLANCE)
        player.tap_target(name_of(library, battle, choice.target))
    player.until(lambda: battle.phase != "choosing", 1)


def shop(player: Player) -> None:
    """Buy and wear the best gear within means, top up on healing, and leave."""
    mode: ShopMode = player.scene.mode
    library, catalogue = mode.library, mode.catalogue
    stock = [catalogue.items[name] for name in catalogue.shops[mode.shop]]
    player.wait(READING)
    while upgrade := best_upgrade(
        catalogue, mode.progress, (i for i in stock if i.price <= mode.progress.money)
    ):
        member, item = upgrade
        _tap(player, named(library, "item", item.id))
        _tap(player, player.text("party.buy_for", name=named(library, "name", member.id)))
    for item in stock:
        wanted = (
            item.use and item.use.kind == "heal" and mode.progress.bag.get(item.id, 0) < SUPPLIES_TO_CARRY
        )
        if wanted and item.price <= mode.progress.money:
            for label in (
                named(library, "item", item.id),
                player.text("party.buy_one"),
                player.text("party.back"),
            ):
                _tap(player, label)
    _tap(player, player.text("ui.close"))


def outfit(player: Player) -> None:
    """On the party screen, wear whatever in the bag is an improvement, and leave."""
    mode: PartyMode = player.scene.mode
    player.wait(GLANCE)
    while upgrade := best_upgrade(mode.catalogue, mode.progress, mode.held()):
        member, item = upgrade
        _tap(player, player.text("party.bag"))
        _tap(player, named(mode.library, "item", item.id))
        _tap(player, named(mode.library, "name", member.id))
    _tap(player, player.text("ui.close"))


def _answer_verdict(player: Player, mode: BattleMode) -> None:
    battle, phase = mode.battle, mode.battle.phase
    if battle.losses > MOST_LOSSES:
        raise StuckError(f"lost to the troop {battle.troop.id} {battle.losses} times")
    player.wait(READING)
    retry = "battle.retry_assisted" if battle.offers_assist else "battle.retry"
    player.tap_target(player.text("battle.onward" if phase == "won" else retry))
    player.until(lambda: mode.closed or battle.phase != phase, 1)


def _tap(player: Player, label: str) -> None:
    player.tap_target(label)
    player.wait(GLANCE)
