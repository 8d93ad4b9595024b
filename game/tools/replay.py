"""`lantern-ferry replay`: run a recording or an error report without a window, and print its digest."""

import argparse

from game.content.code import blamed
from game.content.library import Library
from game.core.codec import DecodeError
from game.core.replay import Replay
from game.files.errors import ContentError
from game.host.headless import open_display
from game.plugins import run_replay
from game.tools.errors import ToolError
from game.tools.trust import open_game


def run(arguments: argparse.Namespace) -> int:
    open_display()
    library = Library(open_game(arguments.pack, arguments.trust).vfs)
    recording = arguments.file.read_bytes()
    try:
        replay = Replay.from_json(recording)
        if replay.pack and not arguments.pack:
            raise ToolError(
                f"{arguments.file}: it was played in the pack {replay.pack}. Give that with --pack"
            )
        digest = run_replay(replay, library)
    except (DecodeError, ContentError) as error:
        raise ToolError(f"{arguments.file}: {error}") from None
    except ToolError:
        raise
    except Exception as error:
        if arguments.traceback:
            raise
        cause = blamed(error) or f"{type(error).__name__}: {error}"
        raise ToolError(f"{arguments.file}: the game fails with {cause} (--traceback shows where)") from None
    print(digest)
    if replay.digest not in ("", digest):
        raise ToolError(f"{arguments.file}: it was recorded with the digest {replay.digest}")
    return 0
