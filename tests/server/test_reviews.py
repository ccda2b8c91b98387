"""A review is many searches, and shares the pool as if they were separate calls."""

from contextlib import ExitStack

import pytest

from tests.support.server import Server, wait_until
from tests.support.web_callers import CONTENT_TYPES, WebCaller

REVIEWS = 12


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="module")
def asked(server):
    """For a hint at a game's start, and for a review of it once it is over."""
    start = server.post("new", {"setup": {"seed": "example"}})[1]
    game, token = start["game"], start["tokens"]["host"]
    while game["legalActions"]:
        move = {"state": game["state"], "token": token, "action": game["legalActions"][0]["action"]}
        game = server.post("apply", move)[1]["game"]
    hint = {"state": start["game"]["state"], "token": token}
    return hint, {"state": game["state"], "token": token, "seat": 1, "locale": "it"}


def test_a_review_is_the_same_on_every_transport(server, rpc, asked):
    review = server.post("review", asked[1])[1]
    assert len(review["decisions"]) > 12
    assert rpc("ReviewGame", asked[1]) == review
    for content_type in CONTENT_TYPES[::2]:
        assert WebCaller(server, content_type)("ReviewGame", asked[1]) == review


def test_hints_pass_reviews_which_stop_when_their_caller_leaves(server, rpc, asked):
    def searches():
        return server.metric("pinnacolo_searches_total", outcome="done")

    hint, review = asked
    decisions, before = len(rpc("ReviewGame", review)["decisions"]), searches()
    with ExitStack() as leaving:
        body = rpc.encode("ReviewGame", review)
        calls = [rpc.raw("ReviewGame").future(body) for _ in range(REVIEWS)]
        for call in calls:
            leaving.callback(call.cancel)
        wait_until(lambda: searches() > before, "the reviews to begin")
        assert rpc("SuggestAction", hint)["suggestions"]
        assert not any(call.done() for call in calls)
    wait_until(lambda: not server.metric("pinnacolo_requests_in_flight"), "calm")
    assert searches() - before < REVIEWS * decisions / 2
    left = server.metric("pinnacolo_requests_total", method="ReviewGame", code="CANCELLED")
    assert left == REVIEWS
