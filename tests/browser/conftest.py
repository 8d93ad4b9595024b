import shutil

import pytest

from game.tools.browser.session import chromium
from game.tools.browser.tab import Tab
from game.tools.bundle import build_if_stale
from game.tools.serve import serving

PHONE = (390, 844)


@pytest.fixture(scope="session")
def bundle(pytestconfig):
    return build_if_stale(pytestconfig.rootpath / "build/web")


@pytest.fixture(scope="session")
def url(bundle, tmp_path_factory):
    """The bundle on a plain file server, under a sub-path."""
    root = tmp_path_factory.mktemp("site")
    shutil.copytree(bundle, root / "a/b")
    with serving(root) as address:
        yield f"{address}a/b/"


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_tab(browser, url):
    """Makes tabs with nothing loaded yet, and closes them afterwards."""
    tabs = []

    def make(size=PHONE, touch=True, url=url, **options):
        tabs.append(Tab(browser, url, size, touch, **options))
        return tabs[-1]

    yield make
    for tab in tabs:
        tab.close()


@pytest.fixture
def open_game(new_tab):
    """Loads the game at a route. A page error, a 404 or an outside request then fails the test."""
    tabs = []

    def load(route="", **options):
        tabs.append(new_tab(**options))
        return tabs[-1].open(route)

    yield load
    assert [problem for tab in tabs for problem in tab.problems] == []


@pytest.fixture(params=[True, False], ids=["touch", "mouse"])
def touch(request):
    return request.param


@pytest.fixture
def in_frame(new_tab, url, tmp_path):
    """Embeds the game below a text box, in an iframe of another origin, as itch.io does."""

    def embed(route):
        sandbox = "allow-scripts allow-same-origin"
        frame = f'<iframe src="{url}#{route}" sandbox="{sandbox}" width="390" height="700"></iframe>'
        (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,"><input><br>{frame}')
        tab = new_tab((500, 800), touch=False, service_workers="allow")
        tab.page.goto(outer)
        tab.problems.remove(f"outside request: {outer}")
        game = tab.page.frames[1]
        game.wait_for_selector("html[data-scene]", state="attached")
        return tab, game

    with serving(tmp_path) as outer:
        yield embed
