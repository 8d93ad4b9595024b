from tests.screens.catalogue import fight, screen


@screen
def battle_lesson_shield():
    return fight("marsh_first")[0]


@screen
def battle_lesson_charge():
    return fight("source_first")[0]


@screen
def battle_burst():
    return fight("source_hard")[0]
