"""States, records and positions give the same game back, at every turn."""

import pytest

from pinnacolo.game import dealing
from pinnacolo.game.positions import deal_at, position_of
from pinnacolo.states import codec
from pinnacolo.states.header import new_header
from tests.support.api import options_of, unsealed
from tests.support.games import EVERY_RULES, playthrough


def test_every_game_under_every_option_survives_packing_and_its_position():
    for seed, rules in enumerate(EVERY_RULES):
        games = [outcome.game for outcome in playthrough(rules, seed)]
        header = new_header(games[0].setup, (0, 4), committed=False)
        assert dealing.start(header.setup).game == games[0]
        for game in games:
            saved = codec.Saved(header, game, b"sheet", b"log")
            assert codec.unpack(*codec.pack(saved)) == saved
        for game in games[:-1]:
            deal = deal_at(position_of(game.deal), rules, game.deal.dealer)
            assert (position_of(deal), deal.trick) == (position_of(game.deal), game.deal.trick)


def without_history(game):
    """What a position keeps of a game."""
    kept = unsealed(game)
    for name in ("turn", "deal", "dealer", "lastTrick", "scoreSheet"):
        kept["table"].pop(name, None)
    return kept | {"hands": [hand["cards"] for hand in game["hands"]]}


# Every 13th combination has each value of each option, in ever other company.
@pytest.mark.parametrize("index", range(0, len(EVERY_RULES), 13))
def test_records_and_positions_round_trip_through_the_api(api, index):
    rules = options_of(EVERY_RULES[index]) | {"targetScore": 0 if index % 5 else 300}
    tokens, replies = api.playthrough({"rules": rules, "seed": str(index)}, index)
    events = []
    for reply in replies:
        events += reply["events"]
        export = api("ExportGame", state=reply["game"]["state"], token=tokens["host"])
        replayed = api("ReplayGame", record=export["record"])
        assert unsealed(replayed["game"]) == unsealed(reply["game"])
        assert replayed["events"] == events
        again = api("ExportGame", state=replayed["game"]["state"], token=replayed["tokens"]["host"])
        assert again == export
        if reply is not replies[-1]:
            restarted = api("NewGame", setup={"rules": rules, "position": export["position"]})
            assert without_history(restarted["game"]) == without_history(reply["game"])


def test_a_one_deal_state_has_at_most_600_characters(api):
    for seed in range(30):
        _, replies = api.playthrough({"seed": f"{seed:064}", "rules": {"disIsFree": True}}, seed)
        assert max(len(reply["game"]["state"]) for reply in replies) <= 600
