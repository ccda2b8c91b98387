"""How the service hands the table out."""

from pathlib import Path

from tests.support.server import Server, fetch
from tests.web.games import stacked

PUBLIC = Path(__file__).parents[2] / "clients/web/public"


def test_every_file_is_served_under_a_strict_policy(server):
    files = [file for file in PUBLIC.rglob("*") if file.is_file()]
    assert PUBLIC / "index.html" in files
    for file in files:
        status, headers, body = fetch(f"{server.url}/play/{file.relative_to(PUBLIC)}")
        assert (status, body) == (200, file.read_bytes())
        assert headers["Content-Security-Policy"].startswith("default-src 'self';")
        assert "unsafe" not in headers["Content-Security-Policy"]


def test_the_root_leads_to_the_table(server):
    for path in ("/", "/play", "/play/"):
        assert fetch(server.url + path)[2] == (PUBLIC / "index.html").read_bytes()


def test_the_table_links_to_the_docs(visit, server):
    link = visit(stacked()).page.get_by_role("link", name="API docs").evaluate("link => link.href")
    assert link == f"{server.url}/docs"
    for address in (link, f"{link}/"):
        status, _, page = fetch(address)
        assert status == 200 and b"swagger" in page.lower()


def test_nothing_else_is_served(server):
    for path in ("missing.js", "js", "../package.json", "%2e%2e/card_table.py"):
        assert fetch(f"{server.url}/play/{path}")[0] == 404


def test_a_setting_turns_the_table_off():
    with Server("--no-web") as server:
        assert [fetch(server.url + path)[0] for path in ("/", "/play/")] == [404, 404]
