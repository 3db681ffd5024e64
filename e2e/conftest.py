import pytest
from playwright.sync_api import sync_playwright

from checkers.site.assembly import build_site
from checkers.site.browser import launch
from checkers.site.server import background_server
from checkers.site.toolchain import DIST
from e2e.player import PHONE, Player


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    launched = launch(playwright)
    yield launched
    launched.close()


@pytest.fixture(scope="session")
def address():
    build_site(DIST)
    with background_server(DIST) as served:
        yield served


@pytest.fixture
def new_player(browser, address):
    """Makes players, each with a browser profile of their own unless given another's `context`.

    The test fails if any of them met a page error or a policy violation.
    """
    players = []

    def make(device=PHONE, storage=None, context=None, address=address, **options):
        if context is None:
            items = [{"name": key, "value": text} for key, text in (storage or {}).items()]
            origin = {"origin": "/".join(address.split("/")[:3]), "localStorage": items}
            state = {"cookies": [], "origins": [origin]} if items else None
            options.setdefault("service_workers", "block")
            context = browser.new_context(**device, storage_state=state, **options)
        players.append(Player(context.new_page(), address, device.get("has_touch", False)))
        return players[-1]

    yield make
    for player in players:
        player.page.context.close()
    faults = [fault for player in players for fault in player.faults]
    assert not faults, "\n".join(faults)


@pytest.fixture
def player(new_player):
    """Someone on a phone, at their first visit, once the game is up."""
    return new_player().visit()


@pytest.fixture(scope="session")
def _booted():
    return []


@pytest.fixture
def afresh(browser, address, _booted, request):
    """Starts the app afresh in a phone's page that tests share, which saves loading Pyodide.

    It is for tests that need no init script, route or service worker. One that leaves a change in
    the page or the worker closes the page when it is done.
    """
    failed_before = request.session.testsfailed
    if not _booted or _booted[0].page.is_closed():
        context = browser.new_context(**PHONE, service_workers="block")
        _booted[:] = [Player(context.new_page(), address, touch=True).visit()]
    [player] = _booted
    yield player.start_afresh
    faults, player.faults = player.faults, []
    if faults or player.page.is_closed() or request.session.testsfailed > failed_before:
        player.page.context.close()
    else:
        player.follow("#/play")  # Nothing thinks there.
    assert not faults, "\n".join(faults)
