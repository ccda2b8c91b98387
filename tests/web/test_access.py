"""The keyboard, a screen reader's names, and Italian."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.web.games import from_position, stacked
from tests.web.visitor import alert


def test_a_trick_and_a_declaration_by_keyboard(visit):
    me = visit(stacked())
    keyboard, focused = me.page.keyboard, me[":focus"]
    for key in ("ArrowRight", "End", "Home", "ArrowRight", "ArrowRight"):
        keyboard.press(key)
    expect(focused).to_have_accessible_name("ace of hearts")
    keyboard.press("Enter")

    expect(me.wait()[".offer"].first).to_be_focused()
    offers = [legal["action"] for legal in me.ask("get")["game"]["legalActions"]]
    for _ in range(offers.index("declare pinnacolo QS JD")):
        keyboard.press("ArrowDown")
    keyboard.press("Space")
    assert me.wait().cards("my-melded") == ["QS:p", "JD:p"]
    expect(me["#my-hand .card"].first).to_be_focused()
    keyboard.press("End")
    expect(focused).to_have_accessible_name("jack of diamonds (melded in pinnacolo)")


def test_the_keyboard_is_led_from_the_last_card_to_the_review_and_back(visit):
    me = visit(from_position(["AH", "TH"], ["9S", "9D"]))
    me.page.keyboard.press("ArrowRight")
    for name in ("ace of hearts", "ten of hearts", "Review the game", "Next choice"):
        expect(me.wait()[":focus"]).to_have_accessible_name(name)
        me.page.keyboard.press("Enter")
    me.wait()["#end-review"].press("Enter")
    expect(me.wait()[":focus"]).to_have_accessible_name("Review the game")


def test_holding_enter_plays_one_card(visit):
    me = visit(stacked())
    me.control("play AH").focus()
    for _ in range(4):
        me.page.keyboard.down("Enter")  # All but the first are repeats.
        me.wait()
    assert [sent["action"] for sent in me.sent("apply")] == ["play AH"]
    me.page.keyboard.up("Enter")
    me.page.keyboard.press("Enter")
    assert len(me.wait().sent("apply")) == 2


def test_cards_and_moves_are_named_to_a_screen_reader(visit):
    me = visit(stacked()).choose("play AH")
    group = me.page.get_by_role("group", name="Turn-up")
    expect(group.get_by_role("img")).to_have_accessible_name("ace of hearts")
    expect(me["#their-hand"]).to_have_accessible_name("The bot\u2019s hand: 11 cards")
    name = re.compile(r"Exchange.*nine of hearts → ace of hearts \+10")
    expect(me.control("exchange 9H")).to_have_accessible_name(name)
    for line in ("You play the ace of hearts.", "The bot plays the ", "You take the trick."):
        expect(me.page.get_by_role("log")).to_contain_text(line)


def test_an_italian_browser_gets_italian_until_it_asks_for_english(visit):
    me = visit(stacked(), locale="it-IT")
    expect(me["html"]).to_have_attribute("lang", "it")
    expect(me["#trump"]).to_contain_text("Atout: cuori")
    expect(me.control("play QS")).to_have_accessible_name("regina di picche")
    me.choose("play AH")
    expect(me["#status"]).to_contain_text("La presa è tua")
    for name in ("Matrimonio reale", "Sostituisci il dis"):
        expect(me["#offers"]).to_contain_text(name)
    expect(me.press("Regole")["#summary"]).to_contain_text("asso 15")

    me.press("Chiudi")["#language"].select_option("en")
    expect(me["#offers"]).to_contain_text("Royal marriage")
    expect(me['#my-hand [data-card="QS"]']).to_have_accessible_name("queen of spades")
    expect(me.reload()["#hint"]).to_have_text("Hint")


def test_both_languages_name_the_same_things(visit):
    names = """async (language) => {
        const words = (await import(`./js/words/${language}.js`))[language](false);
        const keys = (value) => (typeof value === "object" ? Object.keys(value) : []);
        return Object.entries(words).map(([name, value]) => [name, keys(value)]);
    }"""
    page = visit(stacked()).page
    english = dict(page.evaluate(names, "en"))
    assert dict(page.evaluate(names, "it")) == english
    used = page.locator("[data-text], [data-label]").evaluate_all(
        "all => all.map((one) => one.dataset.text ?? one.dataset.label)"
    )
    assert set(used) == set(english["page"])


# Notes every text and accessible name that the page ever holds, but for the drawer's JSON, the
# languages' own names and the letters on cards.
OVERHEAR = """
window.heard = new Set();
new MutationObserver(() => {
    const outside = "pre, code, noscript, #language *, svg *, .marks, sup";
    for (const one of document.body?.querySelectorAll(`:not(${outside})`) ?? []) {
        const texts = [...one.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
        for (const text of [one.ariaLabel, one.ariaDescription, ...texts.map(({ data }) => data)]) {
            if (text) heard.add(text);
        }
    }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["aria-description"] });
"""


def words_in(*texts):
    """Not those before an apostrophe, which Italian has cut short."""
    return set(re.findall(r"[^\W\d_]{2,}\b(?!\u2019)", " ".join(texts).lower()))


ROOT = Path(__file__).parents[2]
ENGLISH = [ROOT / "clients/web/public/js/words/en.js", ROOT / "service/pinnacolo/api/texts/en.po"]
# These are Italian too.
SHARED = words_in("pinnacolo dis bot api curl menu server browser computer file in per come")


def test_a_whole_game_in_italian_shows_no_english(visit):
    me = visit(script=OVERHEAR, calls_fail=True, locale="it-IT")
    me.answer("Gioca").press("Regole").answer("Chiudi").new_game("classic", 0)
    for file in (b"{", {"setup": {"x": 1}}, {"setup": {"seed": "x", "rules": {"aceValue": 3}}}):
        alert(me.load(file)).to_be_visible()
    me.load(stacked()).choose("play AH", "exchange 9H", "play AH", "declare pinnacolo QS JD")
    while me.offered():
        if len(me.sent("apply")) % 8 == 0:
            me.press("Consiglio")
        me.choose(None)
    expect(me.press("Rivedi la partita")["#comparison"]).to_contain_text("Esperto")

    heard = words_in(*me.page.evaluate("[...heard]"))
    assert {"presa", "cuori", "esperto", "costo"} <= heard
    assert heard & words_in(*(file.read_text() for file in ENGLISH)) - SHARED == set()
