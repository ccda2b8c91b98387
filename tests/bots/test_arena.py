import re

import pytest
from click.testing import CliRunner

from pinnacolo.bots import Level
from pinnacolo.bots.arena import Bot, play_match, summarise
from pinnacolo.cli.arena import arena
from pinnacolo.game.rules import PRESETS, Rules


def run(*arguments):
    return CliRunner().invoke(arena, arguments)


def test_a_level_ties_with_itself_on_every_deck():
    pairs = list(
        play_match((Bot(Level.NORMAL), Bot(Level.NORMAL)), PRESETS["classic"], "tie", 5, jobs=1)
    )
    assert [first + second for first, second in pairs] == [0] * 5
    assert len(set(pairs)) == 5


@pytest.mark.parametrize(
    ("levels", "pairs"),
    [
        ((Level.EASY, Level.RANDOM), 15),
        ((Level.NORMAL, Level.EASY), 25),
        ((Level.EXPERT, Level.EASY), 4),
    ],
)
def test_the_better_level_is_clearly_ahead(levels, pairs):
    assert (
        summarise(
            list(play_match(tuple(map(Bot, levels)), Rules(), "ladder", pairs, jobs=1))
        ).margin.low
        > 0
    )


def test_intervals_count_pairs_and_a_draw_is_no_win():
    summary = summarise([(30, -10), (50, 10), (0, -20), (40, 20)])
    assert summary[:3] == (5, 1, 2)
    # The pairs' means are 10, 30, -10 and 30, so the standard error is 9.574.
    assert summary.margin == pytest.approx((15, -3.77, 33.77), abs=0.01)
    assert summary.win_rate.mean == 5 / 8


def test_a_clean_sweep_leaves_some_doubt():
    assert summarise([(10, 20)] * 10).win_rate == pytest.approx((1, 0.722, 1), abs=0.001)


def test_the_command_prints_the_same_match_on_any_number_of_cores():
    one, two = (run("NORMAL", "random", "--pairs", "6", "--jobs", jobs) for jobs in "12")
    assert one.exit_code == two.exit_code == 0
    assert one.stdout == two.stdout != run("normal", "random", "--pairs=6", "--seed=b").stdout
    assert re.search(r"win rate  [\d.]+% \(95% interval [\d.]+% to [\d.]+%\)", one.stdout)
    assert re.search(r"margin    \+[\d.]+ points a deal \(95% interval \+", one.stdout)


def test_the_command_takes_strengths_and_whole_matches():
    result = run("90", "10", "--pairs=3", "--jobs=1", "--target-score=1000")
    assert "90 against 10" in result.stdout
    assert "matches   6 won, 0 drawn, 0 lost" in result.stdout
    assert float(re.search(r"margin    (\S+) points a match", result.stdout)[1]) > 500


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("normal master", "master"),
        ("normal easy --pairs 1", "--pairs"),
        ("easy", "Missing"),
        ("0 50", "strength from 1 to 100"),
        ("50 101", "SECOND"),
        ("1 2 --target-score 5001", "--target-score"),
    ],
)
def test_bad_arguments_are_named(arguments, named):
    result = run(*arguments.split())
    assert result.exit_code == 2
    assert named in result.stderr
