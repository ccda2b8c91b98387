"""The game that every client plays: seat 1 takes its first legal action, against the usual bot."""

START = {"setup": {"seed": "example"}, "bots": [{"seat": 2}]}
# Seat 1 must follow suit with its ten, and may not play its nine.
MUST_FOLLOW = {
    "position": {
        "trump": "H",
        "to_act": 1,
        "lead": "AS",
        "players": [{"hand": ["TS", "9D"]}, {"hand": ["KD"]}],
    }
}


def move(client, game, token):
    if game.table.to_act == 2:
        return client.call("PlayBot", state=game.state, token=token).game
    action = game.legal_actions[0].action
    return client.call("ApplyAction", state=game.state, token=token, action=action).game


def score_sheet_without_a_client(server):
    return last_table_without_a_client(server, START)["scoreSheet"]


def last_table_without_a_client(server, start):
    _, reply = server.post("new", start)
    token = reply["tokens"]["host"]
    while (game := reply["game"])["table"]["phase"] != "PHASE_OVER":
        request = {"state": game["state"], "token": token}
        if game["table"]["toAct"] == 2:
            _, reply = server.post("playBot", request)
        else:
            _, reply = server.post("apply", request | {"action": game["legalActions"][0]["action"]})
    return game["table"]
