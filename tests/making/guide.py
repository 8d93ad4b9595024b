"""Does what docs/modding.md tells its reader to, from the words of the page itself."""

import re
import shlex
from pathlib import Path

GUIDE = Path(__file__).parents[2] / "docs" / "modding.md"
STEP = re.compile(
    r"```sh\n(?P<commands>.*?)```"
    r"|Save this as `(?P<file>[^`]+)`:\n\n```\w+\n(?P<text>.*?)```"
    r"|Drag `(?P<template>[^`]+)`.*?\|---\|\n(?P<table>.*?)\n\n"
    r"|In `(?P<edited>[^`]+)`, replace `(?P<old>[^`]+)` with `(?P<new>[^`]+)`",
    re.DOTALL,
)


def follow(folder, run):
    """`run` is given the arguments of each `lantern-ferry` command. Returns the game's folder."""
    game = folder / "moth-hunt"
    for step in STEP.finditer(GUIDE.read_text(encoding="utf-8")):
        if step["commands"]:
            for line in step["commands"].splitlines():
                run(shlex.split(line.removeprefix("lantern-ferry ")))
        elif step["file"]:
            (folder / step["file"]).parent.mkdir(exist_ok=True)
            (folder / step["file"]).write_text(step["text"], encoding="utf-8")
        elif step["template"]:
            values = dict(re.findall(r"`(.+)` \| `(.+)`", step["table"]))
            replace_in(
                game / "maps/room.tmx",
                " </objectgroup>\n</map>",
                dropped(step["template"], values, x=40, y=56),
            )
        else:
            replace_in(folder / step["edited"], step["old"], step["new"])
    return game


def dropped(template, values, number=90, x=600, y=552):
    """An instance of a template at the end of the last layer, as Tiled saves one."""
    name = values.pop("Name")
    properties = "".join(f'<property name="{key}" value="{value}"/>' for key, value in values.items())
    item = f'<object id="{number}" template="../{template}" name="{name}" x="{x}" y="{y}">'
    return f"{item}<properties>{properties}</properties></object> </objectgroup>\n</map>"


def replace_in(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")
