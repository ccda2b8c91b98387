"""Blocked cards, labels and errors, in the player's language."""

import json
from string import Formatter

import pytest
from google.protobuf import json_format

from pinnacolo.api import labels, messages, texts
from pinnacolo.api.calls import Call
from pinnacolo.api.errors import STATUSES, Reason, Refusal
from pinnacolo.api.json_reader import read_json
from pinnacolo.api.status import status_of
from pinnacolo.bots import ReasonCode, reasons
from pinnacolo.game.cards import FACES, Mark, Suit
from pinnacolo.game.legality import legal_actions
from pinnacolo.game.melds import Meld
from pinnacolo.game.positions import position_of
from pinnacolo.game.refusals import Fault
from pinnacolo.game.views import view_of
from pinnacolo.states.keys import StateFault
from pinnacolo.v1 import engine_pb2 as pb
from tests.support.api import for_a_player, options_of
from tests.support.games import EVERY_RULES, act, playthrough, table

CATALOGUES = texts.catalogues()


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("tag", sorted(CATALOGUES))
def test_no_translation_is_missing_or_spare(tag):
    english, catalogue = CATALOGUES["en"], CATALOGUES[tag]
    assert catalogue.keys() == english.keys()
    for key, text in catalogue.items():
        assert placeholders(text) <= placeholders(english[key]), key


def test_english_has_a_text_for_everything_that_can_be_said():
    due = {
        *(f"card.{face}" for face in FACES),
        *(f"suit.{suit.letter}" for suit in Suit),
        *(f"mark.{mark.name}" for mark in Mark),
        *(f"{use}.{meld.name}" for meld in Meld for use in ("meld", "label")),
        *(f"reason.{code.name}" for code in ReasonCode),
        *(f"error.{reason}" for reason in STATUSES),
    }
    assert due <= {".".join(key.split(".")[:2]) for key in CATALOGUES["en"]}
    assert STATUSES.keys() == {*Reason, *Fault, *StateFault}


@pytest.mark.parametrize(
    ("locale", "label"),
    [
        *((tag, "Gioca il re di picche") for tag in ("it", "it-CH", "IT_it", "it_IT.UTF-8\n")),
        *((tag, "Play the king of spades") for tag in ("en", "en-GB", "de", "ita", "-", "é" * 999)),
        *((tag, "") for tag in (None, "", " ")),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_locale_is_matched_to_a_language(api, locale, label):
    game = api("NewGame", setup={"seed": "example"}, locale=locale)["game"]
    assert game["legalActions"][0]["label"] == label


def test_every_call_that_returns_a_game_takes_a_locale(api):
    record, said = {"setup": {"seed": "example"}}, {"locale": "it"}
    start = api("ReplayGame", record=record, **said)
    asked = {"state": start["game"]["state"], "token": start["tokens"]["host"]}
    move = asked | {"action": "play KD"}
    batch = api("BatchApplyActions", requests=[move, move | {"locale": "en"}], **said)["results"]
    replies = [
        start,
        api("GetGame", **asked, **said),
        api("ApplyAction", **move, **said),
        api("PlayBot", **asked, level="EASY", **said),
        *(result["response"] for result in batch),
    ]
    verbs = [reply["game"]["legalActions"][0]["label"].split()[0] for reply in replies]
    assert verbs == [*["Gioca"] * 5, "Play"]


def labelled(game, locale):
    language = texts.language(locale)
    return {str(each): labels.label(each, game.deal, language) for each in legal_actions(game)}


def test_declarations_have_the_games_own_names():
    game = table("KH QH KS QS JD 9H", declare=True)
    assert list(labelled(game, "it").values()) == [
        *("Matrimonio reale", "Matrimonio comune di picche", "Pinnacolo", "Dis"),
        *("Sostituisci il dis con l’asso di cuori", "Passo"),  # noqa: RUF001
    ]


def test_marks_are_named_only_to_tell_twins_apart():
    plays = labelled(table("QS; QS:mp KS:m"), "en")
    assert [plays[f"play {one}"] for one in ("QS", "QS:mp", "KS:m")] == [
        "Play the queen of spades",
        "Play the queen of spades melded in a marriage and a pinnacolo",
        "Play the king of spades",
    ]
    assert labelled(table("KS QS; QS:p", declare=True), "en") == {
        "declare marriage KS QS": "Marriage in spades",
        "declare marriage KS QS:p": "Marriage in spades, with the queen of spades melded in a "
        "pinnacolo",
        "pass": "Pass",
    }


@pytest.mark.parametrize("tag", sorted(CATALOGUES))
def test_over_random_games_labels_differ_and_every_reason_is_a_sentence(tag):
    language, codes = texts.language(tag), set()
    for index in range(0, len(EVERY_RULES), 17):
        for game, _ in list(playthrough(EVERY_RULES[index], index))[:-1]:
            view = view_of(game)
            assert len(set(labelled(game, tag).values())) == len(view.legal_actions)
            for reason in (one for each in view.legal_actions for one in reasons(view, each)):
                text = labels.explanation(reason, language)
                assert text[0].isupper() and text.endswith("."), text
                assert "  " not in text and " ." not in text and " ," not in text, text
                codes.add(reason.code)
    assert codes == set(ReasonCode)


@pytest.mark.parametrize("index", range(0, len(EVERY_RULES), 11))
def test_blocked_and_legal_cards_divide_those_held_as_apply_action_does(api, index):
    locale, seen = ["en", "it", ""][index % 3], 0
    setup = {"rules": options_of(EVERY_RULES[index]), "seed": str(index)}
    tokens, replies = api.playthrough(setup, index, locale)
    for game in (reply["game"] for reply in replies):
        state, seat, blocked = game["state"], game["table"]["toAct"], game["blocked"]
        if game["table"]["phase"] != "PHASE_PLAY":
            assert not blocked
            continue
        held = {*game["hands"][seat - 1]["cards"], *game["table"]["players"][seat - 1]["melded"]}
        legal = [each["cards"][0] for each in game["legalActions"]]
        assert sorted(legal + [each["card"] for each in blocked]) == sorted(held)
        for each in blocked:
            move = {"state": state, "token": tokens["host"], "action": f"play {each['card']}"}
            refusal = api.refusal("ApplyAction", **move)
            assert each["reason"] == refusal.reason
            assert each["message"] == for_a_player(refusal, locale)
            assert messages.cards(refusal.facts["allowed"]) == legal
        if blocked:
            seen += 1
            own, *others = (
                api("GetGame", state=state, token=token, locale=locale)["game"]["blocked"]
                for token in (tokens[f"seat{seat}"], tokens[f"seat{3 - seat}"], "")
            )
            assert (own, others) == (blocked, [[], []])
    assert seen


def test_a_resigned_game_has_no_blocked_cards(api):
    position = messages.position(position_of(table("TS AD", trick=23, lead="AS").deal))
    reply = api("NewGame", setup={"position": json_format.MessageToDict(position)})
    assert reply["game"]["blocked"] == [{"card": "AD", "reason": "MUST_FOLLOW_SUIT", "message": ""}]
    asked = {"state": reply["game"]["state"], "token": reply["tokens"]["host"]}
    assert not api("ApplyAction", **asked, action="resign", seat=1)["game"]["blocked"]


def details(refusal, locale="", accept=None):
    headers = {"accept-language": accept} if accept else {}
    call = Call("GetGame", "rest", headers, "id", request=pb.GetGameRequest(locale=locale))
    return json_format.MessageToDict(status_of(refusal, call))["details"]


@pytest.mark.parametrize(
    ("game", "action", "facts", "words"),
    [
        (
            table("TS 9S AD", trick=22, lead="AS"),
            "play AD",
            {"card": "AD", "lead": "AS", "trump": "H", "allowed": "TS 9S"},
            "rispondere a seme",
        ),
        (
            table("9H AD", trick=23, lead="QS"),
            "play AD",
            {"card": "AD", "lead": "QS", "trump": "H", "allowed": "9H"},
            "un atout (cuori)",
        ),
        (
            table("AS 9S", trick=23, lead="QS", must_beat=EVERY_RULES[-1].must_beat),
            "play 9S",
            {"card": "9S", "lead": "QS", "trump": "H", "allowed": "AS"},
            "superare la regina di picche",
        ),
        (table(), "pass", {"phase": "PHASE_PLAY"}, "giocare una carta"),
        (table(declare=True), "play 9S", {"phase": "PHASE_DECLARE"}, "dichiara o passa"),
        (table(), "play KH", {"card": "KH"}, "il re di cuori"),
        (table("; QS:m QS:p"), "play QS", {"card": "QS", "allowed": "QS:m QS:p"}, "due volte"),
        (
            table("KS QD", declare=True),
            "declare marriage KS QD",
            {"meld": "MELD_MARRIAGE", "cards": "KS QD"},
            "non formano",
        ),
        (
            table("KS; QS:m", declare=True),
            "declare marriage KS QS",
            {"meld": "MELD_MARRIAGE", "card": "QS:m"},
            "già usato la regina di picche",
        ),
        (
            table("; KS:f QS:p", declare=True),
            "declare marriage KS QS",
            {"meld": "MELD_MARRIAGE", "cards": "KS:f QS:p"},
            "almeno una carta",
        ),
        (
            table(declare=True),
            "exchange 9S",
            {"card": "9S", "dis": "9H", "cause": "NOT_THE_DIS"},
            "il nove di cuori",
        ),
        (
            table("9H", declare=True, turn_up="9H"),
            "exchange 9H",
            {"card": "9H", "dis": "9H", "cause": "TURN_UP_IS_DIS"},
            "è un nove",
        ),
        (
            table("9H", declare=True, trick=12, declare_after_last_draw=True),
            "exchange 9H",
            {"card": "9H", "dis": "9H", "cause": "TURN_UP_DRAWN"},
            "già stata pescata",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_rules_refusal_has_its_facts_and_then_words_for_the_player(game, action, facts, words):
    with pytest.raises(Refusal) as caught:
        act(game, action)
    info, localized = details(caught.value, "it-IT")
    assert info["metadata"] == facts | {"requestId": "id"}
    assert localized["@type"].endswith("/google.rpc.LocalizedMessage")
    assert localized["locale"] == "it" and words in localized["message"]
    assert details(caught.value, "en")[1]["message"] != localized["message"]


def test_a_refusal_from_outside_the_rules_needs_no_facts():
    for reason in (*Reason, *StateFault):
        assert all(details(Refusal(reason, ""), tag)[1]["message"] for tag in CATALOGUES)


@pytest.mark.parametrize(
    ("locale", "accept", "language"),
    [
        ("", None, None),
        ("", "it", "it"),
        ("", "it-CH, en;q=0.9", "it"),
        ("", "de-CH, en;q=0.5, it;q=0.8", "it"),
        ("", "en-US,en;q=0.9,it;q=0.8", None),
        ("", "it;q=0, de", None),
        ("", "*", None),
        ("", "\xff [;q=x,,", None),
        ("en", "it", "en"),
        ("de", "it", "en"),
    ],
)
def test_without_a_locale_accept_language_chooses_an_errors_language(locale, accept, language):
    found = details(Refusal(Reason.OVERLOADED, ""), locale, accept)
    assert [each["locale"] for each in found[1:]] == ([language] if language else [])


def test_a_request_with_a_wrong_field_is_still_refused_in_its_locale():
    with pytest.raises(Refusal) as caught:
        read_json(json.dumps({"sate": "", "locale": "it"}).encode(), pb.GetGameRequest, 100)
    assert details(caught.value)[1]["locale"] == "it"


def test_a_batch_error_is_localized_as_an_error_is(api):
    start = api("NewGame", setup={"seed": "example"})
    move = {"state": start["game"]["state"], "token": start["tokens"]["seat1"], "action": "pass"}
    results = api("BatchApplyActions", requests=[move | {"locale": "it"}, move])["results"]
    assert [each["error"]["localizedMessage"] for each in results] == ["Non tocca a te.", ""]
