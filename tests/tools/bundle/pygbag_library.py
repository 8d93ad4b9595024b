"""The modules that can be imported on pygbag 0.9.3."""

from pathlib import Path

# By its path, since the imitated runtime must find `game` only in the archive.
LISTED = (Path(__file__).parents[3] / "game/tools/bundle/pygbag_stdlib.txt").read_text("utf-8").split()
LIBRARY = {name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in LISTED}
FROZEN = {"abc", "codecs", "genericpath", "io", "os", "os.path", "posixpath", "stat"}
FROZEN |= {"importlib.machinery", "importlib.util"}
BUILT_IN = {"array", "binascii", "cmath", "errno", "gc", "itertools", "marshal", "math", "pyexpat", "sys"}
BUILT_IN |= {"builtins", "time", "unicodedata", "zlib", "xml.parsers.expat"}


def available(module):
    return module in LIBRARY | FROZEN | BUILT_IN or module.split(".")[0] in ("game", "pytmx", "pygame")
