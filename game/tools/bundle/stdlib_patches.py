"""Changes to Pyodide's standard library that put off work the game may never need, so that it starts sooner.

They use private names of Python 3.13, which is safe because Pyodide's version is pinned.
"""

from game.tools.bundle.archives import Files
from game.tools.errors import ToolError

# Python runs this before Pyodide's own start-up.
SITE_CUSTOMIZE = """
import sys, zipimport

# To name a module's file, zipimport reads and unmarshals the whole module, and then does so again to run it.
def get_filename(self, fullname):
    path = zipimport._get_module_path(self, fullname)
    for suffix, _, _ in zipimport._zip_searchorder:
        if path + suffix in self._get_files():
            return f"{self.archive}/{path}{suffix}"
    raise zipimport.ZipImportError(f"can't find module {fullname!r}", name=fullname)
zipimport.zipimporter.get_filename = get_filename

# Pyodide's core keeps asyncio, a third of its start-up, for when something is awaited across the bridge.
def from_asyncio(name):
    if name.startswith("__"):
        raise AttributeError(name)
    import asyncio
    return getattr(asyncio, name)
sys.modules["asyncio"] = type(sys)("asyncio")
sys.modules["asyncio"].__getattr__ = from_asyncio
"""
EVENT_LOOP_AT_ONCE = "from .webloop import _initialize_event_loop"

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
    start, found, _ = library["pyodide/__init__.py"].partition(EVENT_LOOP_AT_ONCE.encode())
    if not found:
        raise ToolError("pyodide/__init__.py: has changed, and its patch no longer applies")
    return {
        **library,
        **{name: library[name] + f"\n{text}\n".encode() for name, text in APPENDED.items()},
        "pyodide/__init__.py": start + b"import sys\ndel sys.modules['asyncio'], sys\n",
        "sitecustomize.py": SITE_CUSTOMIZE.encode(),
    }
