"""The standard library's patches put work off, and change no result."""

import pytest

from game.tools.browser.tab import Tab

RECORDS = """
import dataclasses, inspect

@dataclasses.dataclass(frozen=True, slots=True, order=True)
class Spot:
    x: int
    tags: tuple = dataclasses.field(default_factory=tuple)

@dataclasses.dataclass(frozen=True)
class Named(Spot):
    name: str = ""
    def __repr__(self): return "its own"

class Plain(Spot): pass

def refused(change):
    try:
        change()
    except (AttributeError, TypeError) as error:
        return type(error).__name__

result = repr([
    Plain(1), Spot(1) == Spot(1), Spot(1) < Spot(2), len({Spot(1), Spot(1), Named(1)}), Named(2, name="a"),
    dataclasses.replace(Spot(1), x=2), list(inspect.signature(Named).parameters), Spot.__init__.__qualname__,
    refused(lambda: setattr(Spot(1), "x", 2)), refused(lambda: delattr(Named(1), "x")), refused(Spot),
    refused(lambda: dataclasses.dataclass(type("Clash", (), {"__setattr__": 0}), frozen=True)),
])
"""


@pytest.fixture(scope="module")
def tab(browser, url):
    tab = Tab(browser, url).open()
    yield tab
    tab.close()


def test_the_title_imports_little_and_awaiting_still_works(tab):
    imported = tab.python("import sys; ' '.join(sys.modules)").split()
    assert not {"asyncio.events", "tempfile", "zipfile", "pytmx"}.intersection(imported)
    assert (
        tab.page.evaluate("lanternFerry.pyodide.runPythonAsync('import js; await js.Promise.resolve(7)')")
        == 7
    )


def test_a_dataclass_behaves_as_on_the_desktop(tab):
    exec(RECORDS, desktop := {"__name__": "__main__"})
    assert tab.python(f"{RECORDS}\nresult") == desktop["result"]


def test_a_method_that_is_never_used_is_never_compiled(tab):
    kinds = "' '.join(type(vars(Spot)[name]).__name__ for name in ('__init__', '__ge__'))"
    assert tab.python(f"{RECORDS}\n{kinds}") == "function _MadeOnFirstUse"


def test_what_was_put_off_is_there_when_it_is_asked_for(tab):
    assert tab.python("from pygame.pkgdata import getResource; len(getResource('pygame_icon.bmp').read())")
    assert tab.python(
        "from pyodide._package_loader import SITE_PACKAGES as known, TARGETS; known == TARGETS['site']"
    )


def test_the_collector_runs_once_the_title_is_up(tab):
    assert tab.python("import gc; gc.isenabled()")
