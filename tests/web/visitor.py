"""Someone at the card table, in a real browser."""

import copy
import json
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect

expect.set_options(timeout=20_000)

DESKTOP = {"width": 1280, "height": 800}

# Takes the time out of every pause, and leaves their order as it is, so that a turn is drawn once.
# The other timers, which ask for a friend's moves, only get shorter.
HURRY = """{
    const wait = setTimeout;
    setTimeout = (then, ms) => (ms ? wait(then, ms / 20) : queueMicrotask(then));
    addEventListener("DOMContentLoaded", () => {
        document.querySelector("#pace [selected]")?.setAttribute("value", "0");
    });
}"""

# Holds every reply back, until the page's release() is called.
SLOW_LINK = """() => {
    const [send, { promise, resolve }] = [fetch, Promise.withResolvers()];
    window.release = resolve;
    fetch = (...how) => send(...how).then((reply) => promise.then(() => reply));
}"""
# Near the corner, which is all that shows of a card in a fan.
CORNER = {"x": 10, "y": 20}


def launch(playwright):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "these tests need chromium on the PATH"
    # Each new window would otherwise spend a second of CPU on its address bar's pop-ups.
    args = ["--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"]
    return playwright.chromium.launch(executable_path=chromium, args=args)


class Visitor:
    def __init__(self, browser, server, hurry=True, script="", storage=None, **options):
        motion = "reduce" if hurry else "no-preference"
        options = {"viewport": DESKTOP, "locale": "en-GB", "reduced_motion": motion} | options
        self.server, self.context = server, browser.new_context(**options)
        self.context.set_default_timeout(20_000)
        self.context.add_init_script((HURRY if hurry else "") + script)
        for name, value in (storage or {}).items():
            self.context.add_init_script(f"localStorage['{name}'] ??= {json.dumps(value)}")
        self.errors, self.requests = [], []
        self.open_tab()

    def open_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("request", lambda request: self.requests.append(request))

    def second_tab(self):
        other = copy.copy(self)
        other.open_tab()
        return other.arrive()

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def arrive(self, link=None):
        self.page.goto(link or self.server.url)
        return self.wait()

    def reload(self):
        self.page.reload()
        return self.wait()

    def wait(self):
        """Until the table has nothing more to do by itself."""
        self["body[data-busy=false], #leave-dialog[open]"].first.wait_for()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def press(self, name):
        self.button(name).click()
        return self.wait()

    def answer(self, name, call=None):
        """Closes the open dialog by a button. A dialog's answer comes later than its click."""
        button = self["dialog[open]"].get_by_role("button", name=name, exact=True)
        if not call:
            button.click()
            return self.wait()
        with self.page.expect_request(f"**/games:{call}"):
            button.click()
        return self.wait()

    def new_game(self, *terms, strength=None):
        self["#new"].click()
        if self["#leave-dialog"].is_visible():
            self["#leave-dialog .primary"].click()
        for value in terms:
            self[f'#new-dialog [value="{value}"]'].check()
        if strength:
            self["#strength"].fill(str(strength))
        with self.page.expect_request("**/games:new"):
            self["#new-dialog .primary"].click()
        return self.wait()

    def pick(self, content):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        with self.page.expect_file_chooser() as chooser:
            self["#load"].click()
        chooser.value.set_files({"name": "game.json", "mimeType": "text/plain", "buffer": data})
        return self.wait()

    def load(self, content):
        if self.pick(content)["#leave-dialog"].is_visible():
            self["#leave-dialog .primary"].click()
        return self.wait()

    def save(self):
        with self.page.expect_download() as download:
            self["#save"].click()
        self.wait()
        return json.loads(download.value.path().read_bytes())

    def resign(self):
        self["#resign"].click()
        with self.page.expect_request("**/games:apply"):
            self["#resign-dialog .primary"].click()
        return self.wait()

    @contextmanager
    def slow_link(self):
        """No reply arrives until the block ends."""
        self.page.evaluate(SLOW_LINK)
        yield
        self.page.evaluate("release()")
        self.wait()

    def control(self, action=None):
        """The card or button for an action; without one, the first on offer."""
        return self[f'[data-action="{action}"]' if action else "[data-action]"].first

    def click(self, action=None):
        self.control(action).click(position=CORNER)

    def choose(self, *actions):
        for action in actions:
            self.click(action)
            self.wait()
        return self

    def play_out(self):
        while self.offered():
            self.choose(None)

    def offered(self):
        return set(self["[data-action]"].evaluate_all("all => all.map(one => one.dataset.action)"))

    def cards(self, place):
        return self[f"#{place} .card"].evaluate_all("all => all.map(one => one.dataset.card)")

    def scores(self):
        return [int(self[f"#{side}-score"].inner_text()) for side in ("my", "their")]

    def stored(self):
        return json.loads(self.page.evaluate("localStorage['pinnacolo.game']"))

    def ask(self, verb, headers=None, token=None, **fields):
        """Asks the API itself about the game that the browser has stored."""
        stored = self.stored()
        token = stored["tokens"][token or min(stored["tokens"].keys() - {"host"})]
        request = {"state": stored["state"], "token": token, **fields}
        code, reply = self.server.post(verb, request, headers)
        assert code == 200, reply
        return reply

    def table(self):
        return self.ask("get")["game"]["table"]

    def sent(self, verb):
        return [one.post_data_json for one in self.requests if one.url.endswith(f":{verb}")]

    def check(self):
        """The page shows the game that the API gives this seat, and no more."""
        game = self.ask("get")["game"]
        table, seat = game["table"], game["hands"][0]["seat"]
        me, they = table["players"][seat - 1], table["players"][2 - seat]
        assert self.offered() == {legal["action"] for legal in game["legalActions"]}
        assert self.cards("my-hand") == game["hands"][0]["cards"]
        assert (
            self.cards("their-hand")
            == [""] * (they["handCount"] - len(they["shown"])) + they["shown"]
        )
        assert [self.cards("my-melded"), self.cards("their-melded")] == [
            me["melded"],
            they["melded"],
        ]
        assert len(self.cards("stock")) == table["stockCount"]
        assert "".join(self.cards("turn-up")) == table["turnUp"]
        assert self.scores() == [me["score"], they["score"]]
        return table

    def check_spare(self):
        """The record that the table has built from events is the engine's own."""
        assert self.stored()["record"] == self.ask("export", token="host")["record"]


def alert(me):
    return expect(me.page.get_by_role("alert"))


def status(me):
    return expect(me["#status"])
