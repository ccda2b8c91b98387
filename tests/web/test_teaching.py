"""What the table tells someone who does not know the game."""

import pytest
from playwright.sync_api import expect

from tests.web.games import answering, nothing_to_declare, stacked
from tests.web.visitor import CORNER, status


def test_a_first_visit_is_welcomed_once_and_dealt_a_game(visit):
    me = visit()
    welcome = me.page.get_by_role("dialog", name="Welcome to Pinnacolo")
    for words in ("Score more than your opponent", "Click a card"):
        expect(welcome).to_contain_text(words)
    assert [card[0] for card in me.cards("welcome-dialog")] == list("ATKQJ9")
    assert me.answer("Play").check()["players"][1]["bot"] == "BOT_LEVEL_NORMAL"
    assert me.page.url == f"{me.server.url}/play/"
    assert len(me.reload().cards("my-hand")) == 12
    expect(welcome).to_be_hidden()


@pytest.mark.parametrize("way", ["hover", "click", "tap", "Enter"])
def test_a_greyed_card_says_why(visit, way):
    me = visit(answering("AS", ["9S", "AD"], ["9D"]), has_touch=way == "tap")
    assert me.offered() == {"play 9S"}
    (blocked,) = me.ask("get", locale="en")["game"]["blocked"]
    status(me).to_contain_text("Your turn")
    card = me.button("ace of diamonds")
    if way == "Enter":
        for key in ("ArrowLeft", "Enter"):
            me.page.keyboard.press(key)
    else:
        getattr(card, way)(force=True)
    status(me).to_have_text(blocked["message"])
    expect(card).to_have_accessible_description(blocked["message"])
    assert me.wait().sent("apply") == []


def test_it_says_when_only_melded_cards_can_be_played(visit):
    me = visit(answering("AS", ["AD"], ["9D"], melded=["QS:m"]))
    assert me.offered() == {"play QS:m"}
    status(me).to_contain_text("Play one of your melded cards")


def test_trick_13_brings_its_duties_and_a_card_that_both_have_seen(visit):
    record = nothing_to_declare()
    record["setup"]["rules"] = {"preset": "classic"}
    me = visit(record)
    expect(me["#duties"]).to_be_empty()
    me.control("play AH").press("Enter")
    status(me.wait()).to_contain_text("The stock is gone. Follow suit, or else trump. Beat a led")
    expect(me["#duties"]).to_contain_text("Follow suit")
    me['#their-hand [data-card="JH"]'].hover()
    status(me).to_contain_text("The bot took this card in your sight")


def test_the_exchange_and_the_marks_are_explained(visit):
    me = visit(stacked()).choose("play AH")
    me['#my-hand [data-card="KS"]'].click(position=CORNER, force=True)
    status(me).to_contain_text("Declare or pass first")
    me.control("exchange 9H").hover()
    expect(me["#offers .name"].filter(has_text="Exchange")).to_contain_text("ace of hearts")
    expect(me["#turn-up"]).to_have_class("involved")

    me.choose("declare pinnacolo QS JD")
    me["#my-melded .card"].last.hover()
    status(me).to_contain_text("“p”: declared in pinnacolo")


def test_a_hint_points_at_the_experts_choice_and_gives_its_reasons(visit):
    me = visit(stacked())
    for then in ("play AH", "pass"):
        best = me.ask("suggest", goal="GOAL_WIN", locale="en")["suggestions"][0]
        expect(me.press("Hint")[".hinted"].first).to_have_attribute("data-action", best["action"])
        status(me).to_contain_text("The expert\u2019s choice")
        for reason in best["reasons"]:
            status(me).to_contain_text(reason["text"])
        me.choose(then)
