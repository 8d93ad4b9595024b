"""`lantern-ferry autoplay`: bots that play the game as a person does, through the pointer, keys or a pad."""

import argparse
import json
import sys
from pathlib import Path

from game.campaign.saves import Save, read_save
from game.campaign.store import SaveError
from game.content.languages import languages, tag_of
from game.content.library import Library
from game.content.packs import Pack, own_pack
from game.files.errors import ContentError
from game.tools import pseudo
from game.tools.api import tools_of
from game.tools.autoplay.campaign import play_campaign
from game.tools.errors import ToolError
from game.tools.trust import open_game

PACE = (
    "Crossings are {crossing_share:.1%} of the time and talk {talk_share:.1%}. "
    "The longest stay on the map is {longest_stay_minutes} minutes."
)


def run(arguments: argparse.Namespace) -> int:
    pack = open_game(arguments.pack, arguments.trust) if arguments.pack else None
    arguments.language = language = _offered(arguments.language, pack)
    for flag, play in tools_of(Library((pack or own_pack()).vfs)).autoplays.items():
        if getattr(arguments, flag, False):
            return play(arguments, pack or own_pack())
    save = _read(arguments.save) if arguments.save else None
    result = play_campaign(
        arguments.clumsy,
        arguments.reload,
        arguments.seed,
        arguments.shots,
        pack,
        save,
        language,
        arguments.device,
        arguments.direct,
    )
    if arguments.json:
        print(json.dumps(result.summary()))
    else:
        for leg, seconds in result.legs:
            print(f"{leg:<24}{seconds / 60:5.1f} min")
        spent = ", ".join(f"{doing} {minutes}" for doing, minutes in result.village_minutes.items())
        print(f"Minutes on the map: {spent}. Walking and puzzles are {result.free_share:.0%} of them.")
        print(PACE.format(**result.pace))
        verdict = "Finished" if result.finished else "Stopped after"
        if pack and result.finished:
            ending = f", at the ending {result.ending!r}" if result.ending else ""
            print(f"Finished in {result.minutes} minutes of game time{ending}.")
        elif pack:
            print(f"Stopped after {result.minutes} minutes of game time.")
        else:
            print(f"{verdict} {result.chapters} chapters in {result.minutes} minutes of game time.")
    if not result.finished:
        print(f"lantern-ferry: the bot is stuck: {result.stuck}", file=sys.stderr)
    return int(not result.finished)


def _offered(wanted: str, pack: Pack | None) -> str:
    offered = [*languages((pack or own_pack()).vfs), pseudo.TAG]
    if wanted and tag_of(wanted) not in offered:
        raise ToolError(f"{wanted}: is not a language of this game. Use one of: {', '.join(offered)}")
    return tag_of(wanted)


def _read(path: Path) -> Save:
    try:
        return read_save(path.read_bytes())
    except OSError as error:
        raise ContentError(str(path), "cannot be read", remedy="Check the name") from error
    except SaveError as error:
        raise ContentError(
            str(path), "is not a save that this game can open", remedy="Use Export save"
        ) from error
