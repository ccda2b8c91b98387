"""The status page in Chromium, held to what was really sent to the service."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.deploy.callers import RestCaller, on_every_transport
from tests.support.server import Server, fetch, wait_until
from tests.web.visitor import launch

# In one go, since the page redraws itself.
READ_PANEL = """section => ({
  top: section.querySelector(".top").textContent,
  since: section.querySelector(".since").textContent,
  rows: [...section.querySelectorAll("tbody tr")].map(tr => [...tr.cells].map(c => c.textContent)),
  paths: [...section.querySelectorAll("g path")].map(path => path.getAttribute("d")),
})"""


def figure(text):
    return float(re.match(r"[\d,.]+", text)[0].replace(",", ""))


class Watcher:
    def __init__(self, page):
        self.page, self.connection = page, page.get_by_role("status")

    def panel(self, title):
        return self.page.get_by_role("region", name=title, exact=True)

    def overall(self, title):
        rows = self.panel(title).evaluate(READ_PANEL)["rows"]
        return {name: figure(overall) for name, _, overall in rows}

    def areas(self, title):
        """What lies under each line, by the chart's own axes."""
        panel = self.panel(title).evaluate(READ_PANEL)
        scale = figure(panel["top"]) / 100 * figure(panel["since"]) * 60 / 1000
        steps = (re.findall(r"[ML](\S+) ([^H]+)H([^ML]+)", path) for path in panel["paths"])
        return {
            row[0]: scale * sum((float(to) - float(x)) * (100 - float(y)) for x, y, to in line)
            for row, line in zip(panel["rows"], steps, strict=True)
        }

    def comes_to(self, title, totals):
        wait_until(lambda: self.overall(title) == totals, f"{title} to show {totals}")

    def marks(self, kind):
        return self.panel("Moves").locator(f".{kind}").get_attribute("d").count("M")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, launch(playwright) as chromium:
        yield chromium


@pytest.fixture
def server():
    with Server("--workers=2") as running:
        yield running


@pytest.fixture
def watcher(browser, server):
    """It fails the test on a script's error, a breach of the page's policy or a call elsewhere."""
    play(server)  # before the page opens, so it must not be shown
    errors, requests = [], []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda message: errors.append(message.text))
        page.on("request", lambda request: requests.append(request.url))
        page.clock.install()
        page.goto(server.admin_url)
        watcher = Watcher(page)
        expect(watcher.connection).to_have_text("Live")
        yield watcher
        assert not re.search("NaN|undefined|Infinity|∞", page.locator("body").inner_html())
    assert [each for each in errors if not each.startswith("Failed to load resource: net::")] == []
    assert all(url.startswith(server.admin_url) for url in requests)


def play(server):
    with RestCaller(server.http_port) as caller:
        return caller.play_a_rich_game()


def test_an_idle_service_shows_zeros_and_its_memory(watcher, server):
    expect(watcher.panel("Moves").locator(".headline")).to_have_text("0/s")
    expect(watcher.panel("Latency of a move").locator(".headline")).to_have_text("\N{EN DASH}")
    expect(watcher.panel("Refusals").get_by_text("None in this time")).to_be_visible()
    expect(watcher.page.locator("#replica")).to_contain_text(re.compile(r"2 workers ready · up \d"))
    resident = server.metric("process_resident_memory_bytes") / 2**20
    assert watcher.overall("Memory") == {"resident": pytest.approx(resident, rel=0.1)}
    watcher.page.set_viewport_size({"width": 320, "height": 600})
    assert watcher.page.evaluate("document.documentElement.scrollWidth") == 320


def test_it_shows_what_was_sent_on_each_transport(watcher, server):
    def load(transport):
        with callers[transport] as caller:
            return sum(caller.play_a_rich_game() for _ in range(games[transport]))

    callers = on_every_transport(server)
    games = dict(zip(callers, [12, 9, 6, 3], strict=True))
    with ThreadPoolExecutor(len(callers)) as pool:
        moves = dict(zip(callers, pool.map(load, callers), strict=True))
    assert not any(caller.retried for caller in callers.values())

    # Beside its moves, a game has its start, a mistake and a hint.
    watcher.comes_to("Calls", {name: moves[name] + 3 * games[name] for name in callers})
    watcher.comes_to("Moves", moves)
    watcher.comes_to("Refusals", {"MALFORMED_ACTION": 30})
    watcher.comes_to("Searches", {"done": 30})
    watcher.comes_to("Games", {"started": 30, "finished": 30})
    assert watcher.areas("Moves") == pytest.approx(moves, rel=0.02)
    assert 0 < watcher.overall("CPU")["of one core"] < 400
    latency = watcher.overall("Latency of a move")
    assert 0 < latency["p50"] <= latency["p90"] <= latency["p99"]


def test_it_counts_on_through_a_lost_connection_and_a_restart(watcher, server):
    watcher.page.context.set_offline(True)
    expect(watcher.connection).to_contain_text("No answer")
    expect(watcher.panel("Moves").locator(".headline")).to_have_text("\N{EN DASH}")
    moves = play(server)
    watcher.page.context.set_offline(False)
    watcher.comes_to("Moves", {"rest": moves})
    assert (watcher.marks("lost"), watcher.marks("restarts")) == (1, 0)
    assert watcher.areas("Moves") == {"rest": 0}

    server.kill()
    expect(watcher.connection).to_contain_text("No answer")
    server.start()
    # More than the process before had counted, so that no counter is seen to fall.
    moves += sum(play(server) for _ in range(3))
    watcher.comes_to("Moves", {"rest": moves})
    expect(watcher.connection).to_have_text("Live")
    assert watcher.marks("restarts") == 1


def test_it_forgets_after_five_minutes(watcher, server):
    moves = play(server)
    watcher.comes_to("Moves", {"rest": moves})
    watcher.page.clock.fast_forward("05:01")
    watcher.comes_to("Moves", {})


def test_what_answers_in_the_services_place_is_not_taken_for_its_load(watcher, server):
    def answer(text):
        watcher.page.route("**/metrics", lambda route: route.fulfill(body=text, headers=date))

    _, headers, body = fetch(f"{server.admin_url}/metrics")
    date = {"Date": headers["Date"]}
    answer("<h1>Sign in</h1>")
    expect(watcher.connection).to_contain_text("No answer")

    older = re.sub(r"(?m)^(process_start_time_seconds) .*", r"\1 1e9", body.decode())
    answer(older)
    expect(watcher.connection).to_have_text("Live")
    assert watcher.overall("Moves") == {}

    answer(older + 'pinnacolo_refusals_total{reason="<b>A, B}</b>"} 1.5e+03\n')
    watcher.comes_to("Refusals", {"<b>A, B}</b>": 1500})


def test_percentiles_are_linear_in_a_bucket_and_stop_at_the_last_bound(watcher):
    name = "pinnacolo_request_duration_seconds_bucket"
    idle = 'pinnacolo_build_info{version="1"} 1\nprocess_start_time_seconds 1\n'

    def answer(*counts):
        buckets = zip(["0.001", "0.002", "0.01", "+Inf"], counts, strict=True)
        text = idle + "".join(
            f'{name}{{le="{le}",method="ApplyAction"}} {n}\n' for le, n in buckets
        )
        watcher.page.route("**/metrics", lambda route: route.fulfill(body=text))

    answer(0, 0, 0, 0)
    expect(watcher.page.locator("#replica")).to_contain_text("Version 1 ")
    answer(0, 100, 116, 120)
    watcher.comes_to("Latency of a move", {"p50": 1.6, "p90": 6, "p99": 10})
