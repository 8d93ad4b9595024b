from tests.screens.catalogue import fight, screen, tap


@screen
def battle_lesson_shield():
    return fight("marsh_first")[0]


@screen
def battle_lesson_charge():
    return fight("source_first")[0]


@screen
def battle_burst():
    return fight("source_hard")[0]


@screen
def battle_boss_skills():
    player, battle = fight("unlit", level=12)
    while battle.actor.id != "sky":
        tap(player, "move.guard").until(lambda: battle.phase == "choosing")
    return tap(player, "battle.skill")
