"""The recipes in docs/embedding.md, run as written: in Python, and in Chromium."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from pinnacolo_client import Client, EngineError, Game, pb
from tests.clients.sites import serving
from tests.support.server import Server

PAGE = Path(__file__).parents[2] / "docs/embedding.md"
API_KEY = "a-key-that-only-the-site-has"
FIRST_ACTION = "(game) => game.legalActions[0].action"


def code(language):
    return "\n".join(re.findall(rf"^```{language}\n(.*?)^```", PAGE.read_text(), re.S | re.M))


@pytest.fixture(scope="module")
def recipes():
    names = {}
    exec(code("python"), names)
    return SimpleNamespace(**names)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "index.html").write_text(f"<script>{code('js')}</script>")
    with serving(folder) as url:
        yield url


@pytest.fixture
def host(server):
    with Client(server.target, timeout=60) as client:
        yield client


@pytest.mark.parametrize("binding", [False, True])
def test_a_stand_in_makes_one_decision_and_a_late_timer_none(recipes, host, binding):
    game = Game.new(host, binding=binding)
    for turn in range(3):  # by the third, the same seat would go on to lead
        recipes.time_is_up(game, turn, forfeit=False)
        assert game.table.turn == turn + 1
    for forfeit in (False, True):
        recipes.time_is_up(game, 2, forfeit)
        assert (game.table.turn, game.over) == (3, False)


def test_a_forfeit_loses_for_the_seat_on_turn(recipes, host):
    game = Game.new(host)
    slow = game.table.to_act
    recipes.time_is_up(game, 0, forfeit=True)
    assert (game.table.result.winner, game.table.result.resigned) == (3 - slow, slow)


def test_a_timer_yields_to_a_binding_move_that_the_site_has_not_seen(recipes, host):
    game = Game.new(host, binding=True)
    Game.load(host, game.state, game.token).apply(game.legal_actions[0].action)
    recipes.time_is_up(game, 0, forfeit=True)
    game.refresh()
    assert (game.table.turn, game.over) == (1, False)


@pytest.mark.parametrize("bot", [{"strength": 37}, {"level": pb.BOT_LEVEL_EASY}])
def test_a_rematch_has_the_same_rules_and_bot_and_the_other_dealer(recipes, host, bot):
    setup = pb.GameSetup(rules=pb.GameRules(preset="classic", target_score=500), dealer=1)
    game = Game.new(host, setup, [pb.Bot(seat=2, **bot)], auto_play=True)
    while not game.over:
        game.apply(game.legal_actions[0].action)
    again = recipes.rematch(host, game)
    assert (again.table.rules, again.table.dealer, again.over) == (game.table.rules, 2, False)
    old, new = game.table.players[1], again.table.players[1]
    assert (new.bot, new.bot_strength) == (old.bot, old.bot_strength)
    assert again.table.seed_commitment != game.table.seed_commitment


def test_a_site_starts_a_ranked_game_which_a_browser_plays_and_the_site_verifies(
    recipes, site, page, tmp_path
):
    (tmp_path / "api-keys").write_text(API_KEY)
    flags = f"--api-key-file={tmp_path}/api-keys", "--keyless-play", f"--cors-origin={site}"
    with (
        Server(*flags) as server,
        Client(server.target, api_key=API_KEY, timeout=60) as client,
        Client(server.target, timeout=60) as keyless,
    ):
        stored, ticket = recipes.start_ranked(client)
        assert recipes.verified_result(client, stored) is None
        assert server.reason("new", {"binding": True}) == "API_KEY_INVALID"
        assert server.reason("suggest", ticket) == "TOKEN_INSUFFICIENT"

        # The player leaves on the bot's turn, and then would like to play another card instead.
        player, again = (Game.load(keyless, **ticket) for _ in range(2))
        while player.legal_actions:
            player.apply(player.legal_actions[0].action)
        with pytest.raises(EngineError, match="ALREADY_PLAYED"):
            again.apply(again.legal_actions[1].action)

        page.goto(site)
        script = f"([engine, ticket]) => play(engine, ticket, {FIRST_ACTION})"
        seen = page.evaluate(script, [server.url, ticket])
        result = recipes.verified_result(client, stored)
        assert seen == {"winner": result.winner, "resigned": 0}


def test_two_friends_play_through_an_invite_link(server, host, site, browser):
    with browser.new_page() as first, browser.new_page() as second:
        first.goto(site)
        invitation = first.evaluate("(engine) => invite(engine)", server.url)
        second.goto(invitation["link"])
        assert invitation["mine"]["token"] not in second.url
        begin = "([engine, mine]) => {{ window.result = play(engine, {}, {}); }}"
        for page, seat in (first, "mine"), (second, "invited()"):
            page.evaluate(begin.format(seat, FIRST_ACTION), [server.url, invitation["mine"]])
        results = [page.evaluate("result") for page in (first, second)]
    table = Game.load(host, invitation["mine"]["state"]).table
    assert results == [{"winner": table.result.winner, "resigned": 0}] * 2
    assert sum(player.tricks for player in table.players) == 24
