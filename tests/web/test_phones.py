"""On a phone, upright and on its side."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.web.games import from_position, stacked
from tests.web.visitor import CORNER, status

SCREENS = [(360, 680), (320, 568), (667, 320)]


@pytest.fixture(params=SCREENS, ids=str)
def phone(request, visit):
    viewport = dict(zip(("width", "height"), request.param, strict=True))
    # Italian has the longer words.
    options = {"viewport": viewport, "has_touch": True, "is_mobile": True, "locale": "it-IT"}
    return lambda record: visit(record, **options)


def in_sight(me, selector):
    parts = me[selector].all()
    assert parts
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


def apart(me, selector):
    boxes = [part.bounding_box() for part in me[selector].all()]
    for one, other in combinations(boxes, 2):
        assert any(
            one[at] + one[size] <= other[at] + 1 or other[at] + other[size] <= one[at] + 1
            for at, size in (("x", "width"), ("y", "height"))
        ), (one, other)


def test_a_card_is_seen_before_it_is_played_and_nothing_overlaps(phone):
    me = phone(stacked())
    in_sight(me, "header button, #felt .card:not(.back), #status")
    me.control("play KS").tap(position=CORNER)
    me.control("play AH").tap(position=CORNER)
    assert (me.cards("preview"), me.sent("apply")) == (["AH"], [])
    status(me).to_contain_text("Tocca ancora")
    in_sight(me, "#preview .card")
    me.control("play AH").tap(position=CORNER)

    assert len(me.wait().offered()) > 5
    in_sight(me, "#pass button, #declarations")
    apart(me, "#declarations, #pass, #status, #my-hand, #my-melded, #turn-up .card, .plate")
    for offer in me["#declarations button"].all():
        offer.tap(trial=True)  # It fails if something else would take the tap.
    me.control("declare royal-marriage KH QH").tap()
    me.wait().control("play KH:m").tap(position=CORNER)
    me["#preview"].tap()
    assert me.wait().sent("apply")[-1]["action"] == "play KH:m"
    assert me.page.evaluate("[document.scrollingElement.scrollWidth - innerWidth, scrollY]") == [
        0,
        0,
    ]


def test_the_rules_the_tools_the_result_and_the_review_are_in_reach(phone):
    me = phone(from_position(["TS", "AH"], ["9H", "9D"]))
    for opener, closer in (("Regole", "Chiudi"), ("Nuova partita", "Indietro")):
        in_sight(me.press(opener), "dialog[open] footer button")
        me.answer(closer)
    in_sight(me.press("Menu"), "#tools > :visible, #sheet tfoot")
    me.press("Chiudi").choose("play TS", "play AH")
    in_sight(me, "#result")
    in_sight(me.press("Rivedi la partita"), "#reviewer, #steps, #worst button, #my-hand .card")
    apart(me, "#reviewer, #felt")
