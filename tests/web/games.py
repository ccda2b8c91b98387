"""Records to start from. Their cards are fixed; what a bot does with them is not assumed."""

import json
from collections import Counter

# Hearts are trump, and the player holds every heart that could beat an ace or a ten of them. So
# those leads win against any bot.
MINE = ["KS", "QS", "AH", "TH", "TH", "KH", "QH", "JH", "9H", "AD", "JD", "AC"]
TURN_UP = "AH"


def stacked(**rules):
    """A record in which the player, holding MINE, is about to lead."""
    pack = [rank + suit for rank in "9JQKTA" for suit in "SHDC"] * 2
    rest = list((Counter(pack) - Counter([*MINE, TURN_UP])).elements())
    dealt = [card for at in range(0, 12, 3) for card in MINE[at : at + 3] + rest[at : at + 3]]
    decks = [{"cards": [*dealt, TURN_UP, *rest[12:]]}]
    return {"setup": {"rules": rules, "dealer": 2, "seed": "table", "decks": decks}, "actions": []}


def from_position(mine, bots, melded=(), score=0, **rules):
    """A record that starts late in a deal, with the stock gone and the player to lead."""
    tricks = 24 - len(bots)
    players = [{"hand": mine, "melded": melded, "tricks": tricks, "score": score}, {"hand": bots}]
    position = {"trump": "H", "toAct": 1, "players": players}
    return {"setup": {"rules": rules, "dealer": 2, "seed": "table", "position": position}}


def nothing_to_declare():
    """Trick 12, which the player's ace of trump wins."""
    mine = ["AH", "AS", *["TS", "9S", "TD", "9D", "TC"] * 2]
    bots = ["KS", "QS", "JS", "KD", "QD", "JD"] * 2
    record = from_position(mine, bots)
    record["setup"]["position"] |= {"turnUp": "JH", "stock": ["9C"]}
    record["setup"]["position"]["players"][0]["tricks"] = 11
    return record


def answering(lead, mine, bots, melded=(), **rules):
    """As `from_position`, but the bot has led."""
    record = from_position(mine, [lead, *bots], melded, **rules)
    record["setup"]["position"]["toAct"] = 2
    return record | {"actions": [{"action": f"play {lead}"}]}


def storage_for(record, server):
    """What a browser holds after loading a record against the normal bot."""
    bots = [{"seat": 2, "level": "BOT_LEVEL_NORMAL"}]
    status, reply = server.post("replay", {"record": record, "bots": bots, "autoPlay": True})
    assert status == 200, reply
    game = {"state": reply["game"]["state"], "tokens": reply["tokens"]}
    return {"pinnacolo.game": json.dumps(game)}
