"""NewGame, ReplayGame and ListPresets."""

from hashlib import sha256

import pytest

DECK = [rank + suit for suit in "SHDC" for rank in "ATKQJ9"] * 2


def test_an_empty_request_starts_a_game_whose_seed_is_committed_to(api):
    reply = api("NewGame")
    game, tokens = reply["game"], reply["tokens"]
    assert len(set(tokens.values())) == 3
    assert [len(hand["cards"]) for hand in game["hands"]] == [12, 12]
    assert reply["events"][0]["turn"] == 0
    assert reply["events"][0]["dealStarted"]["turnUp"] == game["table"]["turnUp"]
    seed = api("ExportGame", state=game["state"], token=tokens["host"])["record"]["setup"]["seed"]
    assert len(bytes.fromhex(seed)) == 32
    assert game["table"]["seedCommitment"] == sha256(seed.encode()).hexdigest()


def test_a_seed_fixes_the_cards_but_not_the_id_or_the_tokens(api):
    one, two = (api("NewGame", setup={"seed": "example"}) for _ in range(2))
    assert one["game"]["hands"] == two["game"]["hands"]
    assert (one["game"]["table"]["turnUp"], one["game"]["table"]["dealer"]) == ("AC", 1)
    assert one["game"]["table"]["gameId"] != two["game"]["table"]["gameId"]
    assert not set(one["tokens"].values()) & set(two["tokens"].values())
    assert one["game"]["table"]["seedCommitment"] == ""


def test_decks_are_read_as_typed_and_later_deals_come_from_the_seed(api):
    typed = [f" {card.replace('T', '10').replace('S', '♠').lower()}" for card in DECK]
    setup = {"dealer": 1, "seed": "s", "rules": {"targetScore": 700}}
    _, replies = api.playthrough(setup | {"decks": [{"cards": typed}]})
    _, shuffled = api.playthrough(setup)
    assert replies[0]["game"]["hands"][1]["cards"][:4] == ["AS", "TS", "KS", "AH"]

    def second_deal(game):
        return next(each["game"]["hands"] for each in game if each["game"]["table"]["deal"] == 2)

    assert second_deal(replies) == second_deal(shuffled)


def test_a_preset_keeps_its_name_under_overrides_of_zero_and_false(api):
    rules = {"preset": "classic", "targetScore": 0, "disIsFree": False}
    assert api("NewGame", setup={"rules": rules})["game"]["table"]["rules"] == rules | {
        "revision": 1,
        "aceValue": 11,
        "packetSize": 3,
        "mustBeat": "MUST_BEAT_TRUMP_LEADS",
        "rounding": "ROUNDING_UP_OR_DOWN",
        "declareAfterLastDraw": False,
    }


def test_the_presets_can_be_sent_back(api):
    reply = api("ListPresets")
    assert [preset["name"] for preset in reply["presets"]] == ["pinnacolo", "classic"]
    assert reply["melds"][:2] == [
        {"meld": "MELD_RUN", "points": 150},
        {"meld": "MELD_ROYAL_MARRIAGE", "points": 40},
    ]
    for preset in reply["presets"]:
        table = api("NewGame", setup={"rules": preset["rules"]})["game"]["table"]
        assert table["rules"] == preset["rules"]


@pytest.mark.parametrize(
    ("setup", "reason", "words"),
    [
        ({"rules": {"preset": "bridge"}}, "BAD_RULES", "pinnacolo or classic"),
        ({"rules": {"aceValue": 1}}, "BAD_RULES", "aceValue"),
        ({"rules": {"packetSize": 5}}, "BAD_RULES", "packetSize"),
        ({"rules": {"targetScore": 5001}}, "BAD_RULES", "targetScore"),
        ({"rules": {"targetScore": -1}}, "BAD_RULES", "targetScore"),
        ({"rules": {"rounding": 9}}, "BAD_RULES", "rounding"),
        ({"rules": {"revision": 2}}, "BAD_RULES", "revision"),
        ({"dealer": 3}, "BAD_REQUEST", "setup.dealer"),
        ({"seed": "é" * 65}, "BAD_REQUEST", "setup.seed"),
        ({"decks": [{"cards": DECK}]}, "BAD_REQUEST", "setup.dealer"),
        ({"dealer": 1, "decks": [{"cards": DECK}] * 101}, "BAD_REQUEST", "setup.decks"),
        ({"decks": [{"cards": DECK}], "position": {"toAct": 1}}, "BAD_REQUEST", "not both"),
        ({"dealer": 1, "decks": [{"cards": DECK}, {"cards": DECK[1:]}]}, "BAD_DECK", "decks[1]"),
        ({"dealer": 1, "decks": [{"cards": [*DECK, "AS"]}]}, "BAD_DECK", "49 cards"),
        ({"dealer": 1, "decks": [{"cards": ["TS", *DECK[1:]]}]}, "BAD_DECK", "1 of AS, 3 of TS"),
        ({"dealer": 1, "decks": [{"cards": ["AS:f", *DECK[1:]]}]}, "BAD_DECK", "marks"),
        ({"dealer": 1, "decks": [{"cards": ["7S", *DECK[1:]]}]}, "BAD_DECK", "'7S'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_setup_is_named(api, setup, reason, words):
    refusal = api.refusal("NewGame", setup=setup)
    assert refusal.reason == reason
    assert words in refusal.message


def test_the_largest_setup_survives_sealing(api):
    setup = {"seed": "é" * 64, "dealer": 2, "decks": [{"cards": DECK}] * 100}
    reply = api("NewGame", setup=setup)
    export = api("ExportGame", state=reply["game"]["state"], token=reply["tokens"]["host"])
    assert setup.items() <= export["record"]["setup"].items()


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ({"seat": 1, "action": "play AS"}, "NOT_YOUR_TURN"),
        ({"seat": 2, "action": "pass"}, "WRONG_PHASE"),
        ({"seat": 2, "action": "shuffle"}, "MALFORMED_ACTION"),
        ({"seat": 3, "action": "resign"}, "seat is 1 or 2"),
        ({"action": "resign"}, "needs seat"),
    ],
)
def test_a_bad_record_names_the_action_and_why(api, action, words):
    refusal = api.refusal("ReplayGame", record={"setup": {"seed": "example"}, "actions": [action]})
    assert refusal.reason == "BAD_RECORD"
    assert "actions[0]" in refusal.message
    assert words in refusal.message


def test_a_record_must_fix_its_cards(api):
    assert api.reason("ReplayGame") == "BAD_REQUEST"
    assert api.reason("ReplayGame", record={}) == "BAD_RECORD"


def test_a_record_is_read_as_typed_and_exported_as_written(api):
    actions = [{"action": " Play k♦"}, {"seat": 2, "action": "RESIGN"}]
    reply = api("ReplayGame", record={"setup": {"seed": "example"}, "actions": actions})
    export = api("ExportGame", state=reply["game"]["state"], token=reply["tokens"]["host"])
    assert export["record"]["actions"] == [
        {"seat": 2, "action": "play KD"},
        {"seat": 2, "action": "resign"},
    ]
    assert "position" not in export
