from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from game.campaign.progress import Member
from game.scenes.rpg.party.sim import members
from game.scenes.rpg.party.sim.bag import give, owned, pay, take
from game.scenes.rpg.party.sim.catalogue import SLOTS
from game.scenes.rpg.party.sim.commands import Buy, Equip, Lead, Sell, Unequip, Use, apply
from tests.scenes.rpg.battle.fights import CATALOGUE, party


def after(progress, *commands):
    for command in commands:
        progress = apply(CATALOGUE, progress, command)
    return progress


def test_one_award_gives_several_levels_their_skills_and_a_rest():
    sky = members.train(CATALOGUE, Member("sky", hurt=9, spent=2), 10 + 20 + 25 + 4)
    assert sky == Member("sky", level=4, exp=4)
    assert [move.id for move in members.skills(CATALOGUE, sky)] == ["flare", "mend"]


def test_growth_stops_at_the_top_of_the_table():
    assert members.train(CATALOGUE, Member("sky"), 10**9) == Member("sky", len(CATALOGUE.growth["sky"]))


def test_a_fighter_joins_once_at_the_partys_level_and_wick_only_follows():
    progress = party("sky", level=6)
    for name in ("wick", "orla", "orla"):
        progress = members.join(CATALOGUE, progress, name)
    assert progress.party == (Member("sky", 6), Member("wick"), Member("orla", 6))
    assert [member.id for member in members.fighters(CATALOGUE, progress)] == ["sky", "orla"]


def test_buying_needs_the_coins_and_the_shop_to_stock_it():
    progress = party("sky", money=25)
    assert after(progress, *[Buy("landing", "tea")] * 3) == replace(progress, money=5, bag={"tea": 2})
    assert after(progress, Buy("landing", "dumpling"), Buy("nowhere", "tea")) == progress


def test_shops_pay_half_and_take_neither_keepsakes_nor_what_is_worn():
    progress = after(party("sky", bag={"tea": 1, "letter": 1, "ash_pole": 1}), Equip("sky", "ash_pole"))
    sold = after(progress, Sell("tea"), Sell("tea"), Sell("letter"), Sell("ash_pole"))
    assert sold == replace(progress, money=5, bag={"letter": 1})


def test_equipping_swaps_with_the_bag_and_changes_stats():
    progress = party("sky", "orla", bag={"ash_pole": 1, "brass_pole": 1})
    assert after(progress, Equip("orla", "ash_pole"), Equip("sky", "heron_pole")) == progress
    worn = after(progress, Equip("sky", "ash_pole"), Equip("sky", "brass_pole"))
    assert worn.bag == {"ash_pole": 1}
    assert (
        members.stats(CATALOGUE, worn.party[0]).attack
        == members.stats(CATALOGUE, progress.party[0]).attack + 3
    )
    assert after(worn, Unequip("sky", "tool")) == progress


def test_a_supply_is_spent_only_if_it_helps():
    progress = replace(party(bag={"tea": 2, "cracker": 1}), party=(Member("sky", hurt=12), Member("orla")))
    assert after(progress, Use("orla", "tea"), Use("sky", "cracker")) == progress
    assert after(progress, Use("sky", "tea")) == party("sky", "orla", bag={"tea": 1, "cracker": 1})


def test_a_script_can_take_what_is_worn_and_never_leaves_a_debt():
    progress = after(give(party("sky", money=3), "jade_bead", 2), Equip("sky", "jade_bead"))
    assert owned(progress, "jade_bead") == 2
    assert take(progress, "jade_bead").party == progress.party
    assert pay(take(progress, "jade_bead", 5), -10) == party("sky")


def test_a_save_with_gear_that_the_pack_lacks_still_has_stats():
    assert (
        members.stats(CATALOGUE, Member("sky", 99, equipment={"tool": "gone"}))
        == CATALOGUE.growth["sky"][-1].stats
    )


WHO, WHAT = st.sampled_from(["sky", "orla", "wick", "nobody"]), st.sampled_from([*CATALOGUE.items, "nothing"])
COMMANDS = st.one_of(
    st.builds(Buy, st.sampled_from(sorted(CATALOGUE.shops)), WHAT),
    st.builds(Sell, WHAT),
    st.builds(Equip, WHO, WHAT),
    st.builds(Unequip, WHO, st.sampled_from(SLOTS)),
    st.builds(Use, WHO, WHAT),
    st.builds(Lead, WHO),
)


@given(st.lists(COMMANDS, max_size=40))
def test_no_dealing_makes_wealth_or_loses_a_keepsake_or_a_friend(commands):
    def wealth(progress):
        return progress.money + sum(
            item.price * owned(progress, item.id) for item in CATALOGUE.items.values()
        )

    start = party("sky", "wick", "orla", money=200, bag=dict.fromkeys(CATALOGUE.items, 1))
    end = after(start, *commands)
    assert end.money >= 0
    assert wealth(end) <= wealth(start)
    assert all(end.bag[item.id] == 1 for item in CATALOGUE.items.values() if item.kind == "key")
    assert sorted(member.id for member in end.party) == ["orla", "sky", "wick"]
