import random
import subprocess
import sys
from collections import Counter
from hashlib import sha256
from itertools import product

import numpy as np
import pytest
from pettingzoo import test as conformance
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

from pinnacolo.game.legality import legal_actions
from pinnacolo.game.notation import read_card, read_suit
from pinnacolo.game.state import Phase, Player
from pinnacolo.local import Game, Refusal
from pinnacolo.pettingzoo import ACTIONS, CARDS, env
from tests.local.playing import HOUSE_RULES, games, twins
from tests.support.games import new_game


def started(seed=1, **options):
    environment = env(**options)
    environment.reset(seed=seed)
    return environment


def offered(observation):
    return {ACTIONS[number] for number in np.flatnonzero(observation["action_mask"])}


def showing(game, environment):
    environment.unwrapped.game = game
    return environment


# Any warning fails, but for the one about the empty mask of a finished game.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", [{}, HOUSE_RULES])
def test_it_passes_pettingzoos_own_tests(rules):
    conformance.api_test(env(**rules))
    conformance.seed_test(lambda: env(**rules))
    conformance.render_test(lambda **mode: env(**rules, **mode))


def test_the_numbers_never_change():
    assert (len(set(ACTIONS)), len(set(CARDS))) == (777, 124)
    assert sha256("\n".join(ACTIONS + CARDS).encode()).hexdigest()[:16] == "366fe9f7d12af2cb"


@pytest.mark.parametrize("trump", "SHDC")
def test_every_choice_of_copies_has_a_number(trump):
    """The rules are asked about each declaration, with each history of each of its cards."""
    shapes = [[rank + trump for rank in "ATKQJ"], ["QS", "JD"], ["9" + trump]]
    shapes += [[rank + suit for suit in "SHDC"] for rank in "AKQJ"]
    shapes += [["K" + suit, "Q" + suit] for suit in "SHDC"]
    start, found = new_game().game, set()
    for faces in shapes:
        copies = [
            [one for one in CARDS if one[:2] == face and ("r" not in one or face[1] == trump)]
            for face in faces
        ]
        for cards in product(*copies):
            held = tuple(map(read_card, cards))
            player = Player(
                *(tuple(one for one in held if bool(one.marks) is m) for m in (False, True))
            )
            deal = start.deal._replace(
                trump=read_suit(trump), phase=Phase.DECLARE, players=(player, player)
            )
            found.update(map(str, legal_actions(start._replace(deal=deal))))
    assert len(found) > 150
    assert found <= set(ACTIONS)


def test_the_mask_is_the_legal_actions_and_each_number_plays_its_own():
    environment, kinds = started(**HOUSE_RULES), Counter()
    for seed in range(2):
        environment.reset(seed=seed)
        for game in games(Game(HOUSE_RULES, seed=seed), seed):
            if game.turn:
                action = game.record()["actions"][-1]["action"]
                environment.step(ACTIONS.index(action))
                kinds[action.split()[0], ":" in action] += 1
            assert environment.unwrapped.game == game
            if game.to_act:
                assert environment.agent_selection == f"player_{game.to_act}"
                assert offered(environment.last()[0]) == set(game.legal_actions)
                assert not offered(environment.observe(f"player_{3 - game.to_act}"))
        winner = game.result.winner
        assert environment.rewards == {f"player_{winner}": 1, f"player_{3 - winner}": -1}
    assert kinds["play", True] and kinds["declare", True] and kinds["exchange", False]


def test_an_observation_does_not_change_when_the_unseen_cards_are_reshuffled():
    rng, moved = random.Random(0), 0
    environments = started(), started()
    for game in list(games(Game(seed=8)))[:-1]:
        for seat in (1, 2):
            both = list(map(showing, twins(game, seat, rng), environments))
            one, other = (each.observe(f"player_{seat}") for each in both)
            np.testing.assert_equal(one, other)
            one, other = (each.observe(f"player_{3 - seat}")["observation"] for each in both)
            moved += not np.array_equal(one, other)
    assert moved > 50


def test_an_observation_is_laid_out_as_the_manual_says():
    environment = started()
    for game in list(games(Game(seed=8)))[::3]:
        view = game.view(2)
        table, (opponent, me) = view.table, view.table.players
        values = showing(game, environment).observe("player_2")["observation"].astype(int)
        *piles, figures = np.split(values, [124, 248, 272, 296, 320, 344, 368, 392])
        assert [Counter(np.repeat(CARDS[: len(pile)], pile)) for pile in piles] == [
            Counter(filter(None, cards))
            for cards in (
                [*view.hand, *me.melded],
                [*opponent.shown, *opponent.melded],
                me.shown,
                view.played,
                [table.turn_up],
                [table.lead],
                table.last_trick.cards[:1],
                table.last_trick.cards[1:],
            )
        ]
        assert "SHDC"[figures[:4].argmax()] == table.trump
        flags = game.to_act == 2, "pass" in game.legal_actions, table.dealer == 2
        assert list(figures[4:8]) == [*flags, table.last_trick.leader == 2]
        assert list(figures[8:11]) == [1, table.trick, table.stock_count]
        assert figures[11:].reshape(2, 5).tolist() == [
            [each.hand_count, each.tricks, each.card_points, each.meld_points, each.score]
            for each in (me, opponent)
        ]


def test_a_draw_rewards_nobody():
    players = [{"hand": ["AS"], "tricks": 12}, {"hand": ["9S"], "tricks": 11, "score": 25}]
    game = Game(position={"trump": "S", "toAct": 1, "players": players})
    environment = showing(game, started(render_mode="ansi"))
    for action in ("play AS", "play 9S"):
        environment.step(ACTIONS.index(action))
    assert environment.last()[1:3] == (0, True)
    assert environment.rewards == {"player_1": 0, "player_2": 0}
    assert environment.render().endswith("a draw")


def test_a_seed_fixes_the_later_games_too_and_no_seed_fixes_none():
    def dealt(seed):
        environment, found = env(), []
        for each in (seed, None, None):
            environment.reset(seed=each)
            found.append(environment.unwrapped.game)
        return found

    assert dealt(0) == dealt(np.int64(0))
    assert len({*dealt(0), *dealt(1), *dealt(None), *dealt(None)}) == 12


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (ACTIONS.index("pass"), "WRONG_PHASE"),
        (ACTIONS.index("play 9C:d"), "CARD_NOT_HELD"),
        *((wrong, "MALFORMED_ACTION") for wrong in (-1, 777, None, 1.0, "pass", np.array([1, 2]))),
    ],
)
def test_an_illegal_action_is_refused_and_the_game_stands(action, reason):
    environment = started()
    with pytest.raises(Refusal, match=reason):
        environment.step(action)
    assert environment.unwrapped.game == Game(seed=1)


def test_a_bare_cards_number_does_not_play_its_melded_copy():
    players = [{"hand": [], "melded": ["9S:d"], "tricks": 12}, {"hand": ["AS"], "tricks": 11}]
    environment = showing(Game(position={"trump": "S", "toAct": 1, "players": players}), started())
    with pytest.raises(Refusal, match="CARD_NOT_HELD"):
        environment.step(ACTIONS.index("play 9S"))
    assert offered(environment.observe("player_1")) == {"play 9S:d"}


def test_pettingzoos_wrapper_makes_an_illegal_action_lose_instead():
    environment = TerminateIllegalWrapper(env(), illegal_reward=-1)
    environment.reset(seed=1)
    offender = environment.agent_selection
    environment.step(ACTIONS.index("pass"))
    assert environment.rewards[offender] == -1
    assert all(environment.terminations.values())


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"ace_value": 1}, "15 or 11"),
        ({"aces": 11}, "no field 'aces'"),
        ({"render_mode": "rgb"}, "ansi"),
    ],
)
def test_bad_options_are_refused_at_once(options, words):
    with pytest.raises(Refusal, match=words):
        env(**options)


def test_human_mode_prints_what_ansi_returns(capsys):
    text = started(render_mode="ansi").render()
    assert not capsys.readouterr().out
    started(render_mode="human")
    assert capsys.readouterr().out == text + "\n\n"


def test_without_the_extra_the_error_says_what_to_install():
    program = "import sys; sys.modules['pettingzoo'] = None; import pinnacolo.pettingzoo"
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "pip install '.[pettingzoo]'" in run.stderr
