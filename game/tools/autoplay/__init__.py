"""`lantern-ferry autoplay`: bots that play the game as a person does, through the pointer."""

import argparse
import json
import sys


def run(arguments: argparse.Namespace) -> int:
    from game.tools.autoplay.campaign import play_campaign

    result = play_campaign(arguments.clumsy, arguments.reload, arguments.seed, arguments.shots)
    if arguments.json:
        print(json.dumps(result.summary()))
    else:
        for leg, seconds in result.legs:
            print(f"{leg:<24}{seconds / 60:5.1f} min")
        verdict = "Finished" if result.finished else "Stopped after"
        print(f"{verdict} {result.chapters} chapters in {result.minutes} minutes of game time.")
    if not result.finished:
        print(f"lantern-ferry: the bot is stuck: {result.stuck}", file=sys.stderr)
    return int(not result.finished)
