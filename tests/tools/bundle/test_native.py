"""The hot modules compiled for this machine, in an interpreter that has not yet imported them."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
REPLAY_NATIVELY = """
import sys
from game.tools.bundle.native import SUFFIX, use_native_code
use_native_code()
from game.__main__ import main
from game.scenes.rts.sim import motion
assert motion.__file__.endswith(SUFFIX)
sys.exit(max(main(["replay", path]) for path in sys.argv[1:]))
"""


@pytest.mark.soak
@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_native_code_gives_the_pinned_digests():
    replays = sorted((ROOT / "tests/released/replays").glob("*-rts-*.json"))
    subprocess.run([sys.executable, "-c", REPLAY_NATIVELY, *replays], cwd=ROOT, check=True)
