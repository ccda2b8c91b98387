"""The table at its real pace, with its cards moving."""

from playwright.sync_api import expect

from tests.web.games import from_position, stacked

# Notes what moves, and what the table holds each time that it says something.
WATCH = """
window.moved = new Set();
window.seen = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
    moved.add(this.parentElement.id);
    return animate.apply(this, how);
};
addEventListener("DOMContentLoaded", () => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    new MutationObserver(() => seen.push({
        said: document.getElementById("status").textContent,
        trick: all(".played .card").length,
        rising: all("#my-gains .rising").map((one) => one.textContent),
        sheet: all("#sheet th + td").map((one) => Number(one.textContent)),
        turnUp: all("#turn-up .card")[0]?.dataset.card,
        melded: all("#my-melded .card").map((one) => one.dataset.card),
    })).observe(document.getElementById("log"), { childList: true });
});
"""


def moment(me, start):
    return [one for one in me.page.evaluate("seen") if one["said"].startswith(start)][-1]


def test_events_move_the_cards_and_raise_the_points(visit):
    me = visit(stacked(), hurry=False, script=WATCH)
    me["#pace"].select_option(label="Fast")
    me.page.evaluate("moved.clear()")
    points = me.choose("play AH").scores()[0]
    assert moment(me, "You take")["trick"] == 2
    assert moment(me, "You take")["rising"] == [f"+{points}"]
    assert moment(me, "You take")["sheet"] == [1, points, 0, points]

    me.choose("exchange 9H", "play AH", "declare royal-marriage KH QH").check()
    assert moment(me, "You exchange")["turnUp"] == "9H"
    assert moment(me, "You declare")["melded"] == ["KH:m", "QH:m"]
    assert moment(me, "You declare")["rising"][-1] == "+40"
    places = {
        "my-played",
        "their-played",
        "my-pile",
        "turn-up",
        "my-melded",
        "my-hand",
        "their-hand",
    }
    assert places <= set(me.page.evaluate("[...moved]"))


def test_the_bots_first_lead_comes_after_the_deal(visit):
    me = visit(from_position(["AH"], ["9S"], targetScore=500), script=WATCH)
    assert me.choose("play AH").check()["lead"]
    assert moment(me, "Trump is")["trick"] == 0
    assert moment(me, "The bot plays")["trick"] == 1


def test_with_reduced_motion_nothing_moves(visit):
    me = visit(stacked(), script=WATCH, reduced_motion="reduce").choose("play AH", "pass")
    assert moment(me, "You take")["trick"] == 2
    assert me.page.evaluate("moved.size") == 0


# Lets a test stop the table's clock, and so hold it in a pause.
FREEZE = "{ const wait = setTimeout; setTimeout = (...how) => window.frozen || wait(...how); }"


def test_a_reload_while_a_card_is_moving_loses_nothing(visit):
    me = visit(stacked(), script=FREEZE, reduced_motion="no-preference")
    me.page.evaluate("frozen = true")
    me.click("play AH")
    expect(me["#my-played .card"]).to_have_count(1)
    assert me.reload().check()["lastTrick"]["cards"][0] == "AH"


def test_undo_does_not_wait_for_the_cards_to_stop(visit):
    me = visit(stacked(), script=FREEZE)
    me.page.evaluate("frozen = true")
    me.click("play AH")
    expect(me["#my-played .card"]).to_have_count(1)
    assert me.press("Undo").check()["turn"] == 0
    assert me.cards("my-played") == []
