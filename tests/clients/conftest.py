import os
import shutil
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from tests.clients import projects
from tests.clients.remote import JsonRemote, Remote
from tests.support.certificates import write_certificate
from tests.support.server import Server

# Each way to use a client: how to install it, its transport, and what to tell its driver.
CLIENTS = {
    "python": (projects.python, "grpc", []),
    "python-asyncio": (projects.python, "grpc", ["asyncio"]),
    "python-oldest": (projects.python_oldest, "grpc", []),
    "python-oldest-asyncio": (projects.python_oldest, "grpc", ["asyncio"]),
    "typescript": (projects.typescript, "grpc", ["grpc"]),
    "typescript-rest": (projects.typescript, "rest", ["rest"]),
    "typescript-connect": (projects.typescript, "connect", ["connect"]),
    "go": (projects.go, "grpc", []),
    "java": (projects.java, "grpc", []),
    "csharp": (projects.csharp, "rest", []),
    "csharp-unity": (projects.csharp, "rest", ["unity"]),
}


@pytest.fixture(scope="session")
def server():
    with Server("--cors-origin=*") as running:
        yield running


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    return write_certificate(tmp_path_factory.mktemp("trusted"))


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    return cache(lambda install: install(tmp_path_factory.mktemp(install.__name__)))


@pytest.fixture(scope="session")
def remotes(installed, certificate):
    started = []

    @cache
    def start(name):
        install, transport, words = CLIENTS[name]
        # Neither Node's fetch nor .NET's plain HttpClient has an option for an authority.
        trust = dict.fromkeys(["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE"], str(certificate[0]))
        remote = JsonRemote if install is projects.csharp else Remote
        started.append(remote([*installed(install).driver, *words], os.environ | trust, transport))
        return started[-1]

    yield start
    for remote in started:
        remote.close()


@pytest.fixture(params=CLIENTS)
def client(request, remotes):
    return remotes(request.param)


@pytest.fixture(params=[name for name, (_, transport, _) in CLIENTS.items() if transport == "grpc"])
def grpc_client(request, remotes):
    return remotes(request.param)


@pytest.fixture
def every_client(remotes):
    return [remotes(name) for name in CLIENTS]


@pytest.fixture(scope="module")
def browser():
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert chromium, "Install Chromium, or name its program in CHROMIUM."
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    with browser.new_page() as page:
        page.set_default_timeout(60_000)
        yield page
