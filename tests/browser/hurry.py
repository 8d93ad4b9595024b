HURRY = """
app.scene.tick_alone = app.scene.tick
def tick(scene=app.scene):
    for _ in range({times}):
        scene.tick_alone()
app.scene.tick = tick
"""


def hurry(tab, times):
    """The open scene runs so many ticks for each one from now on."""
    tab.in_app(HURRY.format(times=times))
