"""Two browsers at one binding game."""

import pytest
from playwright.sync_api import expect

from tests.support.server import Server
from tests.web.games import stacked
from tests.web.visitor import alert, status


def invite(me):
    link = me.new_game("friend")["#link"].inner_text()
    expect(me["#link-is-local"]).to_be_visible()
    me.answer("Close")
    return link


@pytest.fixture
def friends(visit):
    """Seat 1, who made the game, and seat 2, who followed the link."""
    first = visit(stacked(), calls_fail=True)
    return first, visit(link=invite(first), calls_fail=True).answer("Play")


def on_turn(friends):
    """The one on turn, once its table knows it, and the other."""
    seat = friends[0].table()["toAct"]
    friends[seat - 1].control().wait_for()
    return friends[seat - 1].wait(), friends[2 - seat]


def test_a_whole_game_between_two_browsers(friends):
    first, second = friends
    assert "#" not in second.page.url
    assert [set(one.stored()["tokens"]) for one in friends] == [{"seat1", "seat2"}, {"seat2"}]
    for one in friends:
        for button in ("#hint", "#undo", "#save", "#review"):
            expect(one[button]).to_be_disabled()

    turn = 0
    while "result" not in (table := first.table()):
        assert table["turn"] == turn  # Nobody has passed unasked.
        mover, waiter = on_turn(friends)
        if turn in (5, 30):
            mover.reload().check()
            status(waiter.reload()).to_contain_text("Waiting for your friend")
            waiter.check()
        offered = mover.offered()
        mover.choose("pass" if turn < 20 and "pass" in offered else None)
        turn += 1
    assert turn == 60

    scores = [player["score"] for player in table["players"]]
    for seat, one in enumerate(friends, 1):
        mine, theirs = scores[seat - 1], scores[2 - seat]
        expect(one["#details"]).to_have_text(f"You {mine} \N{EN DASH} Friend {theirs}")
        verdict = {0: "A draw", seat: "You win!"}.get(table["result"]["winner"], "Your friend wins")
        expect(one["#verdict"]).to_have_text(verdict)
        one.wait().check()
        assert not any("token=" in request.url for request in one.requests)
    expect(second.press("Review the game")["#comparison .yours"]).to_be_visible()
    assert second.cards("my-hand") or second.cards("my-melded")

    assert [set(one.stored()["tokens"]) for one in friends] == [{"seat1"}, {"seat2"}]
    used = {sent["token"] for verb in ("get", "apply", "review") for sent in second.sent(verb)}
    assert used == {second.stored()["tokens"]["seat2"]}


def test_a_resignation_reaches_the_one_on_turn(friends):
    mover, waiter = on_turn(friends)
    waiter.resign()
    expect(mover["#result"]).to_contain_text("Your friend resigned")


def test_a_card_that_crosses_a_resignation_shows_the_result(friends):
    mover, waiter = on_turn(friends)
    with mover.slow_link():
        # From here on no poll is answered, so the mover cannot have heard.
        mover.page.wait_for_event("response")
        waiter.resign()
        mover.click()
    expect(mover["#result"]).to_contain_text("Your friend resigned")
    expect(mover["#trouble"]).to_be_hidden()


def test_waiting_outlasts_an_outage(friends):
    mover, waiter = on_turn(friends)
    waiter.page.route("**/games:get", lambda route: route.abort())
    alert(waiter).to_contain_text("not answering")
    mover.choose(None)
    waiter.page.unroute("**/games:get")
    expect(waiter["#their-played .card"]).to_have_count(1)
    expect(waiter["#trouble"]).to_be_hidden()


def test_a_link_takes_no_game_away_unasked(visit):
    first = visit(stacked())
    link, hand = invite(first), first.cards("my-hand")
    alert(first.arrive(link)).to_contain_text("for your friend")
    assert first.cards("my-hand") == hand

    second = visit(stacked(), calls_fail=True).choose("play AH")
    before = second.check()
    markup = link.partition("#")[0] + "#state=<b>bold</b>&token=%E0%A4%A"
    for cut in (link[:-9], link.partition("&")[0], link.partition("&")[0][:-9], markup):
        alert(second.arrive(cut)).to_contain_text("cut short")
    expect(second["#curl"]).to_contain_text("<b>bold</b>")
    assert second.arrive(link).answer("Keep playing").check() == before
    assert second.arrive(f"{link}.").answer("Leave the game").check()["binding"]
    expect(second.arrive(link)["#leave-dialog"]).to_be_hidden()


def test_a_game_that_the_ledger_has_lost_says_so(visit, tmp_path):
    with Server(f"--ledger=sqlite:{tmp_path / 'first'}") as server:
        me = visit(stacked(), server, calls_fail=True)
        invite(me)
        server.kill()
        server.flags = [f"--ledger=sqlite:{tmp_path / 'second'}"]
        server.start()
        alert(me).to_contain_text("no longer keeps this game")
        assert not me.new_game("bot").check()["binding"]


def test_a_service_without_a_ledger_says_so(visit):
    with Server("--ledger=none") as server:
        me = visit(stacked(), server, calls_fail=True)
        before = me.check()
        alert(me.new_game("friend")).to_contain_text("not set up for games between friends")
        assert me.check() == before
