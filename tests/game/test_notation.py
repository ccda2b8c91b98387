import random

import pytest

from pinnacolo.game.notation import read_action
from pinnacolo.game.refusals import Refusal
from tests.support.games import act, after, refusal, table, texts


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("PLAY qs", "play QS"),
        ("  play \t QS\r\n", "play QS"),
        ("play\u00a010h", "play TH"),
        ("play Q♠", "play QS"),
        ("play 10♥\ufe0f", "play TH"),
        ("play J ♢", "play JD"),
        ("play QS : PM", "play QS:mp"),
        ("Declare Royal-Marriage qh kh", "declare royal-marriage KH QH"),
        ("declare royal marriage KH QH", "declare royal-marriage KH QH"),
        ("declare pinnacolo JD Q♠:m", "declare pinnacolo QS:m JD"),
        ("declare aces AC AD AH AS", "declare aces AS AH AD AC"),
        ("exchange 9♣", "exchange 9C"),
        ("Pass ", "pass"),
        ("play XS", "play TS"),
        ("play ♦Q", "play QD"),
        ("play ♦\ufe0f 10:r", "play TD:r"),
        ("play dq", "play QD"),
        ("declare marriage ♦ K, ♦ Q", "declare marriage KD QD"),
        ("declare marriage K ♦ Q ♦", "declare marriage KD QD"),
        ("declare run 9H:d A H", "declare run AH 9H:d"),
    ],
)
def test_actions_are_read_as_people_type_them(typed, written):
    assert str(read_action(typed)) == written


@pytest.mark.parametrize(
    "text",
    [
        *("", " ", "QS", "play", "play QS KS", "play 8S", "play QX", "play QS:", "play QS:x"),
        *("play QS:mm", "declare", "declare run", "declare KS QS", "declare flush KS", "pass now"),
        *("exchange", "resign 1", "play \0", "play " + "QS " * 1000),
    ],
    ids=lambda text: repr(text[:20]),
)
def test_other_text_is_malformed(text):
    assert refusal(table(), text) == "MALFORMED_ACTION"


def test_a_bare_card_is_the_one_in_the_hand_or_else_the_melded_one():
    assert texts(after(table("QS; QS:m"), "play QS").deal.player(1).melded) == "QS:m"
    assert texts(after(table("; QS:m QS:m"), "play QS").deal.player(1).melded) == "QS:m"
    married = after(table("KS; QS:p", declare=True), "declare marriage KS QS")
    assert texts(married.deal.player(1).melded) == "KS:m QS:mp"


def test_two_different_melded_copies_are_ambiguous_and_both_are_named():
    with pytest.raises(Refusal, match="AMBIGUOUS_CARD: QS could be QS:m or QS:p"):
        act(table("; QS:m QS:p"), "play QS")


@pytest.mark.parametrize("text", ["play QS:m", "play 9S:m", "play AH"])
def test_a_well_formed_card_that_is_not_there_is_not_held(text):
    assert refusal(table("QS"), text) == "CARD_NOT_HELD"


def test_fuzzed_text_is_refused_or_reads_back():
    rng = random.Random(1)
    verbs = ["play ", "exchange ", "declare run ", "declare dis ", "pass", "declare ", ""]
    pieces = [*"ATKQJ9SHDCmrfpd: ♠♥\ufe0f\0İß\ud800", "10", "QS", "9h", " ", ":mp"]
    read = 0
    for _ in range(20_000):
        text = rng.choice(verbs) + "".join(rng.choices(pieces, k=rng.randint(0, 4)))
        try:
            action = read_action(text)
        except Refusal as why:
            assert why.reason == "MALFORMED_ACTION"
            assert why.message.isprintable()
        else:
            read += 1
            assert read_action(str(action)) == action
    assert read > 500
