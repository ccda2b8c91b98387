"""The review of a deal."""

import pytest
from playwright.sync_api import expect

from tests.web.games import from_position, stacked


def test_the_review_says_what_a_choice_cost_and_leaves_out_forced_moves(visit):
    # The bot's only trump falls to the ace. Led first, the ten of spades is trumped.
    me = visit(from_position(["TS", "AH"], ["9H", "9D"])).choose("play TS", "play AH")
    end = me.check()
    (decision,) = me.ask("review", locale="en")["decisions"]
    me.press("Review the game")
    expect(me["#choice-title"]).to_have_text("Trick 23 · choice 1 of 1")
    expect(me["#comparison .yours"]).to_contain_text("ten of spades", ignore_case=True)
    expect(me["#comparison .hinted"]).to_contain_text("ace of hearts", ignore_case=True)
    expect(me["#comparison"]).to_contain_text(f"Proven cost in points: {decision['loss']:g}")
    expect(me["#comparison"]).to_contain_text(decision["reasons"][0]["text"])
    assert me.cards("their-hand") == ["9H", "9D"]

    expect(me["#undo"]).to_be_disabled()
    me["#undo"].click(force=True)
    expect(me.wait()["#reviewer"]).to_be_visible()
    assert me.press("Close").check() == end

    me.press("Undo").press("Undo").choose("play AH", "play TS").press("Review the game")
    expect(me["#cost"]).to_contain_text("The expert would have done no better")
    expect(me["#worst li"]).to_have_count(0)


def test_the_worst_choices_come_first_and_each_is_a_jump(visit, server):
    bots = [{"seat": seat, "level": "BOT_LEVEL_RANDOM"} for seat in (1, 2)]
    reply = server.post("new", {"setup": stacked(targetScore=5000)["setup"], "bots": bots})[1]
    game, host = reply["game"], {"token": reply["tokens"]["host"]}
    while game["table"]["deal"] < 2:
        game = server.post("playBot", {"state": game["state"]} | host)[1]["game"]
    me = visit(server.post("export", {"state": game["state"]} | host)[1]["record"])

    with me.page.expect_response("**/games:review") as response:
        me.press("Review")
    decisions = response.value.json()["decisions"]
    expect(me["#review-deal option"]).to_have_text(["Deal 1"])
    worst = sorted(decisions, key=lambda one: -one["loss"])[:3]
    for button, decision in zip(me["#worst button"].all(), worst, strict=True):
        button.click()
        expect(button).to_contain_text(f"Trick {decision['trick']}{decision['playedLabel']}")
        cost = float(button.locator("b").inner_text()[1:])
        assert cost == pytest.approx(decision["loss"], abs=0.051)
        then = me.wait().ask("get", token="host", atTurn=decision["turn"])["game"]
        assert [me.cards("my-hand"), me.cards("their-hand")] == [h["cards"] for h in then["hands"]]

    me["#choice"].fill("0")
    with me.slow_link():
        for name in ("Next choice", "Next choice", "Next choice", "Previous choice"):
            me.button(name).click()
    expect(me["#choice-title"]).to_contain_text(f"choice 3 of {len(decisions)}")


def test_each_deal_of_a_match_has_its_review(visit):
    me = visit(from_position(["TS", "AH"], ["9H", "9D"], targetScore=500))
    expect(me["#review"]).to_be_disabled()
    me.choose("play TS", "play AH").resign().press("Review the game")
    expect(me["#review-deal"]).to_have_value("Deal 2")
    expect(me["#cost"]).to_have_text("You had no choice to make in this deal.")
    me["#review-deal"].select_option("Deal 1")
    expect(me["#worst"]).to_contain_text("Trick 23")
