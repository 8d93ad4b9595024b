"""Changes to Pyodide's standard library that put off work the game may never need, so that it starts sooner.

They use private names of Python 3.13, which is safe because Pyodide's version is pinned.
One stays only while it saves a hundredth of the start: docs/performance.md has the figures.
"""

from game.tools.bundle.archives import Files
from game.tools.errors import ToolError

# Python runs this before Pyodide's own start-up.
SITE_CUSTOMIZE = """
import gc, site, sys, zipimport

# Nearly all that start-up makes is kept. The page sets the collector going after the first scene.
gc.disable()

# To name a module's file, zipimport reads and unmarshals the whole module, and then does so again to run it.
def get_filename(self, fullname):
    path = zipimport._get_module_path(self, fullname)
    for suffix, _, _ in zipimport._zip_searchorder:
        if path + suffix in self._get_files():
            return f"{self.archive}/{path}{suffix}"
    raise zipimport.ZipImportError(f"can't find module {fullname!r}", name=fullname)
zipimport.zipimporter.get_filename = get_filename

# Stands in for a module that is imported at start-up and seldom used, until something is asked of it.
def put_off(module):
    def from_module(name):
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(module) is stand_in:
            del sys.modules[module]
        return getattr(__import__(module, fromlist=[name]), name)
    stand_in = sys.modules[module] = type(sys)(module)
    stand_in.__getattr__ = from_module

for module in ("asyncio", "pygame.pkgdata", "pyodide._package_loader"):
    put_off(module)
from pathlib import Path
vars(sys.modules["pyodide._package_loader"]).update(
    SITE_PACKAGES=Path(site.getsitepackages()[0]),
    DSO_DIR=Path("/usr/lib"),
    init_loaded_packages=lambda: None,  # There are none.
)
"""

REPLACED = {
    # A file, its text, and what replaces that. Importing asyncio itself has to set up the page's loop.
    "pyodide/__init__.py": (
        "from .webloop import _initialize_event_loop",
        "import sys\ndel sys.modules['asyncio'], sys\n_initialize_event_loop = lambda: None",
    ),
    # These two would bring in importlib.resources, tempfile, shutil and random.
    "_pyodide/_importhook.py": (
        "from importlib.abc import Loader, MetaPathFinder",
        "Loader = MetaPathFinder = object",
    ),
}

# Defining a dataclass compiles up to six methods, of which most classes use one.
LAZY_DATACLASSES = """
class _MadeOnFirstUse:
    def __init__(self, builder, name, source):
        self.builder, self.name, self.source, self.function = builder, name, source, None

    def __get__(self, instance, owner):
        if self.function is None:
            names, made = self.builder.locals, {}
            maker = f"def make({','.join(names)}):\\n{self.source}\\n return {self.name}"
            exec(maker, self.builder.globals, made)
            self.function = made["make"](**names)
        for holder in owner.__mro__:
            if holder.__dict__.get(self.name) is self:
                self.function.__qualname__ = f"{holder.__qualname__}.{self.name}"
                setattr(holder, self.name, self.function)
        return self.function.__get__(instance, owner)

def _add_lazily(self, cls):
    for name, source in zip(self.names, self.src):
        if self.unconditional_adds.get(name) or name not in cls.__dict__:
            setattr(cls, name, _MadeOnFirstUse(self, name, source))
        elif name in self.overwrite_errors:
            raise TypeError(f"Cannot overwrite attribute {name} in class {cls.__name__}")
    # Or it would write itself a docstring from the signature of `__init__`.
    cls.__doc__ = cls.__doc__ or cls.__name__

_FuncBuilder.add_fns_to_class = _add_lazily
"""

APPENDED = {
    "dataclasses.py": LAZY_DATACLASSES,
    # Whichever of these two is imported first, the page's event loop is in place afterwards.
    "asyncio/__init__.py": "import pyodide.webloop",
    "pyodide/webloop.py": "_initialize_event_loop()",
}


def patched(library: Files) -> Files:
    changed = {name: library[name] + f"\n{text}\n".encode() for name, text in APPENDED.items()}
    for name, (old, new) in REPLACED.items():
        if library[name].count(old.encode()) != 1:
            raise ToolError(f"{name}: has changed, and its patch no longer applies")
        changed[name] = library[name].replace(old.encode(), new.encode())
    return {**library, **changed, "sitecustomize.py": SITE_CUSTOMIZE.encode()}
