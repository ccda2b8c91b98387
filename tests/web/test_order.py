"""No move is lost or reordered, by a slow link or by a second tab."""

from playwright.sync_api import expect

from tests.web.games import stacked
from tests.web.visitor import alert

# As in a tab that the browser has frozen.
DEAF = 'addEventListener("storage", (event) => event.stopImmediatePropagation());'


def test_undo_after_a_card_takes_back_that_card_alone(visit):
    me = visit(stacked()).choose("play AH", "pass")
    before = me.check()
    with me.slow_link():
        me.click("play TH")
        me["#undo"].click()
        expect(me["#waiting"]).to_be_visible()
        held_back = me["#waiting"].evaluate("sign => getComputedStyle(sign).animationDuration")
        assert float(held_back.removesuffix("s")) < 1
    assert me.sent("apply")[-1]["action"] == "play TH"
    assert me.check() == before
    expect(me["#waiting"]).to_be_hidden()


def test_a_hint_after_a_card_is_for_the_next_choice(visit):
    me = visit(stacked())
    with me.slow_link():
        me.click("play AH")
        me["#hint"].click()
    assert me.check()["phase"] == "PHASE_DECLARE"
    expect(me["#offers .hinted"]).to_be_visible()


def test_a_card_after_a_hint_is_played(visit):
    me = visit(stacked())
    with me.slow_link():
        me["#hint"].click()
        me.click("play AH")
    assert me.check()["lastTrick"]["cards"][0] == "AH"
    expect(me[".hinted"]).to_have_count(0)


def test_quick_presses_all_count(visit):
    me = visit(stacked()).choose("play AH")
    before = me.check()
    me.choose("exchange 9H", "play AH", "declare pinnacolo QS JD")
    with me.slow_link():
        me["#undo"].click(click_count=3)
    assert me.check() == before


def test_undo_does_not_follow_a_card_that_failed(visit):
    me = visit(stacked(), calls_fail=True).choose("play AH", "pass")
    before = me.check()
    me.page.route("**/games:apply", lambda route: route.fulfill(status=502), times=1)
    with me.slow_link():
        me.click("play TH")
        me["#undo"].click()
    alert(me).to_contain_text("not answering")
    assert me.check() == before


def test_an_older_tab_catches_up_by_itself(visit):
    first = visit(stacked())
    first.second_tab().choose("play AH", "declare pinnacolo QS JD")
    expect(first["#my-melded .card"]).to_have_count(2)
    first.wait().check()


def test_an_older_tab_stores_nothing_over_newer_moves(visit):
    first = visit(stacked(), script=DEAF)
    second = first.second_tab()
    presses = [
        lambda: first.press("Rules").answer("Close"),
        lambda: first.press("Hint"),
        first.save,
        lambda: first.choose(None),
    ]
    for press in presses:
        second.choose(None)
        newer = second.stored()
        press()
        assert first.stored() == newer
    assert first.check() == first.reload().check() == second.check()


def test_a_late_reply_does_not_replace_another_tabs_moves(visit):
    first = visit(stacked(), script=DEAF)
    second = first.second_tab()
    with first.slow_link():
        first.click("play TH")
        newer = second.choose("play AH", "exchange 9H").check()
        first.page.wait_for_function("() => localStorage['pinnacolo.game'].includes('exchange')")
    assert first.check() == newer
