import pytest

from game.app.director import Director
from game.campaign.profile import Profile
from game.content.packs import own_pack
from game.host.headless import HeadlessHost


@pytest.fixture
def host():
    return HeadlessHost()


@pytest.fixture
def ui(host):
    return Director(host, own_pack(), Profile(host.storage, "profile", pytest.fail)).services.ui
