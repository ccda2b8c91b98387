"""Playing at the table. The cards are fixed; what a bot does with them is not assumed."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.games import MINE, from_position, nothing_to_declare, stacked
from tests.web.visitor import CORNER

ROYAL_MARRIAGE = "declare royal-marriage KH QH"


def test_a_whole_game_ends_on_the_score_that_the_api_gives(visit):
    me = visit(stacked())
    assert me.cards("my-hand") == MINE

    me.choose("play AH")
    expect(me.control("exchange 9H")).to_contain_text("+10")
    expect(me.control(ROYAL_MARRIAGE)).to_contain_text("+40")
    me.choose("exchange 9H", "play AH", "declare pinnacolo QS JD")
    assert me.cards("turn-up") == ["9H"]
    assert me.cards("my-melded") == ["QS:p", "JD:p"]

    me.press("Undo")
    assert me.cards("my-melded") == []
    before = me.choose(ROYAL_MARRIAGE).check()
    assert me.reload().check() == before
    assert me.cards("my-melded") == ["KH:m", "QH:m"]

    while me.offered():
        table = me.choose(None).check()
    assert (table["trick"], table["phase"]) == (24, "PHASE_OVER")
    mine, bots = (player["score"] for player in table["players"])
    expect(me["#details"]).to_have_text(f"You {mine} \N{EN DASH} Bot {bots}")
    expect(me["#sheet tfoot td"]).to_have_text([str(mine), str(bots)])
    verdicts = ["A draw", "You win!", "The bot wins"]
    expect(me["#verdict"]).to_have_text(verdicts[table["result"]["winner"]])

    seat = me.stored()["tokens"]["seat1"]
    assert {request["token"] for request in me.sent("apply")} == {seat}
    me.check_spare()


def test_a_turn_is_one_call(visit):
    me = visit(stacked())
    me.requests.clear()
    for _ in range(6):
        me.choose(None)
    calls = [one for one in me.requests if "/v1/" in one.url]
    assert [one.post_data_json["autoPlay"] for one in calls] == [True] * 6


@pytest.mark.parametrize(
    ("strength", "name", "preset", "target"),
    [(1, "Random", "classic", 0), (37, "Easy", "pinnacolo", 500), (100, "Expert", "classic", 1000)],
)
def test_a_new_game_has_the_chosen_terms(visit, strength, name, preset, target):
    me = visit(stacked()).new_game(preset, target, strength=strength)
    table = me.check()
    assert table["players"][1]["botStrength"] == strength
    assert table["players"][1]["bot"] == f"BOT_LEVEL_{name.upper()}"
    assert (table["rules"]["preset"], table["rules"]["targetScore"]) == (preset, target)
    expect(me["#their-plate"]).to_contain_text(f"strength {strength}")
    expect(me.reload().press("New game")["#strength-name"]).to_have_text(f"{strength} · {name}")


def test_the_dialog_says_how_the_presets_differ(visit):
    italian, classic = visit(stacked()).press("New game")["#presets label"].all()
    for words in ("ace 15", "no duty to beat", "round up only"):
        expect(italian).to_contain_text(words)
    for words in ("ace 11", "dis is free", "trump must be beaten", "up or down"):
        expect(classic).to_contain_text(words)


def test_a_game_in_play_is_not_left_unasked(visit):
    me = visit(stacked()).choose("play AH")
    before = me.check()
    expect(me.press("New game")["#leave-dialog"]).to_contain_text("not over")
    expect(me.answer("Keep playing")["#new-dialog"]).to_be_hidden()
    me.pick(stacked()).answer("Keep playing")
    assert me.check() == before
    assert me.pick(stacked()).answer("Leave the game", "replay").check()["turn"] == 0
    expect(me.press("New game")["#new-dialog"]).to_be_visible()


def test_the_rules_shown_are_those_in_play(visit):
    me = visit(stacked()).press("Rules")
    for words in ("ace 15", "still scores its 10", "dealer who turns up a nine", "r = run"):
        expect(me["#summary"]).to_contain_text(words)
    expect(me["#summary"]).not_to_contain_text("dis is free")
    expect(me["#meld-values tr"].first).to_have_text(re.compile("Run.*150"))
    me.press("Close").load(stacked(preset="classic", targetScore=750)).press("Rules")
    for words in ("ace 11", "dis is free", "beat a led trump", "750"):
        expect(me["#summary"]).to_contain_text(words)


def test_a_melded_card_and_its_twin_are_told_apart(visit):
    me = visit(from_position(["KC"], ["9S", "9S", "9D"], melded=["KC:m", "QC:m"]))
    me.button("king of clubs (melded in marriage)").click(position=CORNER)
    me.wait().check()
    assert (me.cards("my-hand"), me.cards("my-melded")) == (["KC"], ["QC:m"])


def test_a_double_click_plays_one_card(visit):
    me = visit(stacked())
    with me.slow_link():
        me.control("play TH").dblclick(position=CORNER)
    me.check()
    assert [sent["action"] for sent in me.sent("apply")] == ["play TH"]


def test_a_lone_pass_is_made_unasked_and_undo_goes_back_past_it(visit):
    me = visit(nothing_to_declare()).choose("play AH")
    assert [sent["action"] for sent in me.sent("apply")] == ["play AH"]
    assert me.check()["trick"] == 13
    assert me.cards("their-hand")[-1] == "JH"
    assert me.press("Undo").check()["turn"] == 0
    me.check_spare()


def test_undo_is_off_until_the_player_has_moved(visit):
    record = stacked()
    record["setup"]["dealer"] = 1
    me = visit(record)
    expect(me["#undo"]).to_be_disabled()
    assert me.choose(None).press("Undo").check()["turn"] == 1
    expect(me["#undo"]).to_be_disabled()


def test_a_match_deals_again_and_undo_crosses_the_deal(visit):
    me = visit(from_position(["AH"], ["9S"], targetScore=100)).choose("play AH")
    assert me.check()["deal"] == 2
    expect(me["#sheet tbody"]).to_have_count(2)
    assert me.press("Undo").check()["deal"] == 1
    assert me.cards("my-hand") == ["AH"]

    # The engine plays most of the second deal, for both seats, and the player ends it.
    me.choose("play AH")
    state, host = me.stored()["state"], me.stored()["tokens"]["host"]
    while True:
        request = {"state": state, "token": host, "level": "BOT_LEVEL_EASY"}
        game = me.server.post("playBot", request)[1]["game"]
        state = game["state"]
        if game["table"]["trick"] >= 22:
            break
    me.load(me.ask("export", token="host", state=state)).play_out()
    table = me.check()
    assert [line["deal"] for line in table["scoreSheet"]][:2] == [1, 2]
    expect(me["#result"]).to_be_visible()
    me.check_spare()


def test_resigning_asks_first_names_each_score_and_can_be_undone(visit):
    me = visit(from_position(["AH"], ["9S"], score=240)).press("Resign").answer("Cancel")
    assert "result" not in me.check()
    expect(me.resign()["#verdict"]).to_have_text("The bot wins")
    expect(me["#details p"]).to_have_text(["You resigned", "You 240 \N{EN DASH} Bot 0"])
    assert me.check()["result"] == {"winner": 2, "resigned": True}
    me.check_spare()
    assert "result" not in me.press("Undo").check()


def test_a_long_matchs_sheet_adds_up_and_keeps_its_headings(visit, server):
    setup = {"seed": "long", "rules": {"preset": "classic", "targetScore": 5000}}
    bots = [{"seat": seat, "level": "BOT_LEVEL_EASY"} for seat in (1, 2)]
    reply = server.post("new", {"setup": setup, "bots": bots})[1]
    game, host = reply["game"], {"token": reply["tokens"]["host"]}
    while game["table"]["deal"] < 6:
        game = server.post("playBot", {"state": game["state"]} | host)[1]["game"]
    me = visit(server.post("export", {"state": game["state"]} | host)[1]["record"])

    lines = me.check()["scoreSheet"]
    assert any(one["rounding"] for line in lines for one in line["players"])
    for line, body in zip(lines, me["#sheet tbody"].all()[:-1], strict=True):
        figures = [int(text) for text in body.locator("td").all_inner_texts()]
        for column, player in enumerate(line["players"]):
            tricks, cards, rounding, melds, total, *earlier = figures[column::2]
            assert (tricks, rounding) == (player["tricks"], player["rounding"])
            assert cards + rounding + melds == total == player["score"] - sum(earlier)
    expect(me["#sheet tbody"].first).not_to_be_in_viewport()
    for _ in range(2):
        for part in ("thead", "tfoot"):
            expect(me[f"#sheet {part}"]).to_be_in_viewport(ratio=0.95)
        me["#paper"].evaluate("paper => paper.scrollTop /= 2")


def test_the_drawer_never_shows_the_bots_hand(visit):
    watch = """addEventListener("DOMContentLoaded", () => {
        window.replies = [];
        new MutationObserver((changes) => {
            for (const change of changes) replies.push(change.addedNodes[0].data);
        }).observe(document.getElementById("reply"), { childList: true });
    });"""
    me = visit(stacked(), script=watch).choose("play AH").press("Undo")
    replies = me.page.evaluate("replies")
    shown = [json.loads(text)["game"] for text in replies if '"game"' in text]
    assert {hand["seat"] for game in shown for hand in game["hands"]} == {1}
    assert any("Run the command to see it" in text for text in replies)
