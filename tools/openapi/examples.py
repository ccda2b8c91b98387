"""The document's examples. Most show the game of the seed "example" after its first trick."""

from typing import Any

from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.json_format import MessageToDict, ParseDict

from pinnacolo.v1 import engine_pb2 as pb


def requests(method: MethodDescriptor) -> dict[str, dict[str, Any]]:
    """By the title that a viewer shows. A call with none of its own gets the plainest."""
    takes_a_game = "state" in method.input_type.fields_by_name
    return _REQUESTS.get(method.name, {"As the host": _HOST} if takes_a_game else {"Empty": {}})


def checked(message: str, example: dict[str, Any]) -> dict[str, Any]:
    """The example as it is, once the contract has accepted it."""
    printed(message, example)
    return example


def printed(message: str, example: dict[str, Any]) -> dict[str, Any]:
    """The example as the service would print it, zeros and all."""
    parsed = ParseDict(example, getattr(pb, message)())
    return MessageToDict(parsed, always_print_fields_with_no_presence=True)


_HOST = {"state": "PASTE game.state", "token": "PASTE tokens.host"}
_ACTIONS = [{"seat": 2, "action": "play KD"}, {"seat": 1, "action": "play 9D"}]
_ENDING = {
    "trump": "H",
    "toAct": 1,
    "players": [{"hand": ["AS", "9H"], "tricks": 11}, {"hand": ["TS", "KD"], "tricks": 11}],
}

_REQUESTS: dict[str, dict[str, dict[str, Any]]] = {
    "NewGame": {
        "A known deal, for trying the other examples": {"setup": {"seed": "example"}},
        "A shuffled deal": {},
        "A classic match against the expert": {
            "setup": {"rules": {"preset": "classic", "targetScore": 500}},
            "bots": [{"seat": 2, "level": "BOT_LEVEL_EXPERT"}],
        },
        "One call a turn against a middling bot, in Italian": {
            "bots": [{"seat": 2, "strength": 50}],
            "autoPlay": True,
            "locale": "it",
        },
        "The last two tricks of a deal": {"setup": {"position": _ENDING}},
    },
    "GetGame": {
        "As the host": _HOST,
        "As a spectator, with every event": {"state": _HOST["state"], "sinceTurn": -1},
    },
    "ApplyAction": {
        "Play a card": _HOST | {"action": "play KD", "expectedTurn": 0},
        "Resign for seat 1": _HOST | {"action": "resign", "seat": 1},
    },
    "BatchApplyActions": {
        "Try two leads": {
            "requests": [_HOST | {"action": "play KD"}, _HOST | {"action": "play AH"}]
        }
    },
    "ReplayGame": {"One trick": {"record": {"setup": {"seed": "example"}, "actions": _ACTIONS}}},
    "SuggestAction": {
        "Ask the expert": _HOST,
        "How to win, and why": _HOST | {"goal": "GOAL_WIN", "locale": "en"},
    },
    "ReviewGame": {"Seat 2's decisions so far": _HOST | {"seat": 2, "locale": "en"}},
    "PlayBot": {"Stand in for the seat on turn": _HOST | {"level": "BOT_LEVEL_NORMAL"}},
}

_RULES = {
    "preset": "pinnacolo",
    "revision": 1,
    "aceValue": 15,
    "packetSize": 3,
    "disIsFree": False,
    "mustBeat": "MUST_BEAT_NEVER",
    "rounding": "ROUNDING_UP",
    "declareAfterLastDraw": False,
    "targetScore": 0,
}
_MARRIAGE = "declare marriage KH QH"

# A viewer puts the example of a reply together from these.
MESSAGES: dict[str, dict[str, Any]] = {
    "GameView": {
        "state": "an-opaque-URL-safe-string",
        "table": {
            "gameId": "se5H7zIITvlOsxcs",
            "turn": 2,
            "deal": 1,
            "trick": 1,
            "phase": "PHASE_DECLARE",
            "toAct": 2,
            "dealer": 1,
            "trump": "C",
            "turnUp": "AC",
            "stockCount": 23,
            "lastTrick": {"leader": 2, "cards": ["KD", "9D"], "winner": 2},
            "players": [
                {"seat": 1, "handCount": 11},
                {"seat": 2, "handCount": 11, "tricks": 1, "cardPoints": 4, "score": 4},
            ],
            "rules": _RULES,
        },
        "hands": [
            {"seat": 2, "cards": ["KS", "9S", "AH", "AH", "KH", "KH", "QH", "AD", "AD", "9D", "JC"]}
        ],
        "legalActions": [
            {
                "action": _MARRIAGE,
                "kind": "ACTION_KIND_DECLARE",
                "cards": ["KH", "QH"],
                "meld": "MELD_MARRIAGE",
                "points": 20,
            },
            {"action": "pass", "kind": "ACTION_KIND_PASS"},
        ],
    },
    "GameEvent": {
        "turn": 2,
        "trickTaken": {"seat": 2, "trick": 1, "cards": ["KD", "9D"], "points": 4},
    },
    "ScoreDelta": {"turn": 2, "deal": 1, "seat": 2, "points": 4, "reason": "SCORE_REASON_TRICK"},
    "Tokens": {"seat1": "seat-1s-secret", "seat2": "seat-2s-secret", "host": "the-hosts-secret"},
    "Suggestion": {"action": _MARRIAGE, "expectedMargin": 24},
    "BatchResult": {
        "error": {"reason": "NOT_YOUR_TURN", "message": "It is seat 2's turn, not seat 1's."}
    },
    "GameRecord": {"setup": {"rules": _RULES, "dealer": 1, "seed": "example"}, "actions": _ACTIONS},
    "GamePosition": _ENDING | {"phase": "PHASE_PLAY"},
    "Preset": {"name": "pinnacolo", "rules": _RULES},
    "MeldValue": {"meld": "MELD_RUN", "points": 150},
}

REQUEST_ID = "6f1c0de2a94b7358c0ffee12"

# At most one for each HTTP status.
ERRORS = {
    "NOT_YOUR_TURN": "It is seat 2's turn, not seat 1's.",
    "API_KEY_INVALID": "This service needs a valid API key: send 'Authorization: Bearer KEY'.",
    "TOKEN_INVALID": "The token is not this game's: send one that came with the game.",
    "TIMED_OUT": "The body did not arrive within 10 seconds.",
    "STALE_TURN": "This state is at turn 2, not 0: look at the table again before acting.",
    "REQUEST_TOO_LARGE": "The request is over 2 MiB: send a smaller one.",
    "OVERLOADED": "The service has too many calls waiting: retry shortly.",
    "INTERNAL": f"The service has a bug. Its log has more, under request id {REQUEST_ID}.",
    "STATE_TOO_NEW": "A newer release wrote this state: retry, and an upgraded replica may answer.",
}
