"""The modules that can be imported on pygbag 0.9.3."""

from game.tools.bundle.stdlib import pygbag_library

LISTED = pygbag_library()
LIBRARY = {name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in LISTED}
FROZEN = {"abc", "codecs", "genericpath", "io", "os", "os.path", "posixpath", "stat"}
FROZEN |= {"importlib.machinery", "importlib.util"}
BUILT_IN = {"array", "binascii", "cmath", "errno", "gc", "itertools", "marshal", "math", "pyexpat", "sys"}
BUILT_IN |= {"builtins", "time", "unicodedata", "zlib", "xml.parsers.expat"}


def available(module):
    return module in LIBRARY | FROZEN | BUILT_IN or module.split(".")[0] in ("game", "pytmx", "pygame")
