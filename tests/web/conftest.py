import pytest
from playwright.sync_api import sync_playwright

from tests.support.server import Server
from tests.web.games import storage_for
from tests.web.visitor import Visitor, launch


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright, launch(playwright) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens the table, with a record's game stored in the browser or else for the first time.

    Any console error fails the test, but for failed calls where they are expected.
    """
    visits = []

    def arrive(record=None, at=server, calls_fail=False, link=None, **options):
        if record:
            options["storage"] = storage_for(record, at)
        visitor = Visitor(browser, at, **options)
        visits.append((visitor, calls_fail))
        return visitor.arrive(link)

    yield arrive
    for visitor, calls_fail in visits:
        visitor.context.close()
        excused = "Failed to load resource" if calls_fail else ()
        assert [error for error in visitor.errors if not error.startswith(excused)] == []
        assert all(request.url.startswith(visitor.server.url) for request in visitor.requests)
