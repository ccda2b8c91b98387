import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from pinnacolo.arena.matches import Match, play_match
from pinnacolo.arena.summary import summarise
from pinnacolo.cli.arena import arena
from pinnacolo.local import Game

AGENTS = "tests.bots.agents"


def run(*arguments):
    return CliRunner().invoke(arena, [str(each) for each in arguments])


def margins(players, rules, seed, pairs):
    return [played.margins for played in play_match(Match(players, rules, seed), pairs, jobs=1)]


def test_a_level_ties_with_itself_on_every_deck():
    pairs = margins(("normal", "normal"), {"preset": "classic", "targetScore": 0}, "tie", 5)
    assert [first + second for first, second in pairs] == [0] * 5
    assert len(set(pairs)) == 5


@pytest.mark.parametrize(
    ("better", "worse", "pairs"),
    [
        ("easy", "random", 15),
        ("normal", "easy", 25),
        ("expert", "easy", 4),
        ("30", "1", 16),
        ("60", "30", 16),
        ("90", "60", 16),
    ],
)
def test_the_better_bot_is_clearly_ahead(better, worse, pairs):
    assert summarise(margins((better, worse), {}, "ladder", pairs)).margin.low > 0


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


@pytest.mark.parametrize("seed", ["long" * 100, "\udcff\u00e8"])
def test_any_text_names_a_match(seed):
    assert run("easy", "random", "--pairs=2", "--jobs=1", "--seed", seed).exit_code == 0


def test_records_replay_to_the_printed_result_under_the_given_rules(tmp_path):
    rules, file = '{"preset": "classic", "targetScore": 300}', tmp_path / "games.jsonl"
    result = run(
        f"{AGENTS}:first", "1", "--pairs=3", "--jobs=1", "--rules", rules, "--records", file
    )
    games = [Game.replay(json.loads(line)) for line in file.read_text().splitlines()]
    assert len(games) == 6
    assert {game.view(1).table.rules.ace_value for game in games} == {11}
    assert all(max(game.scores) >= 300 for game in games)
    won = sum(game.result.winner == 1 + number % 2 for number, game in enumerate(games))
    assert f"matches   {won} won, 0 drawn, {6 - won} lost" in result.stdout


def test_records_on_standard_output_have_it_to_themselves():
    result = run("easy", "easy", "--pairs=2", "--jobs=1", "--records=-")
    assert [len(json.loads(line)["actions"]) for line in result.stdout.splitlines()] == [60] * 4
    assert "win rate" in result.stderr


@pytest.mark.parametrize(
    ("agent", "said"),
    [
        ("raises", "ZeroDivisionError"),
        ("exits", "SystemExit"),
        ("passes", "returned 'pass', which is none of its legal actions: You cannot pass now"),
        ("forgets", "returned None"),
        ("resigns", "returned 'resign'"),
    ],
)
def test_a_failing_agent_stops_the_run_with_its_name_the_turn_and_the_record(agent, said):
    result = run("normal", f"{AGENTS}:{agent}", "--jobs=1")
    game = Game.replay(json.loads(result.stderr.splitlines()[-1]))
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"At turn {game.turn}, {AGENTS}:{agent} in seat 2 " in result.stderr
    assert said in result.stderr
    assert (game.to_act, game.view(2).table.trick) == (2, 3)


def test_the_installed_command_finds_an_agent_in_the_current_folder_from_every_process(tmp_path):
    (tmp_path / "mine.py").write_text("play = lambda view: view.legal_actions[view.seat - 1]")
    command = Path(sys.executable).with_name("pinnacolo"), "arena", "mine:play", "easy", "--jobs=2"
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 1
    assert re.search(r"At turn \d+, mine:play in seat 2 raised:.*IndexError", result.stderr, re.S)
    assert Game.replay(json.loads(result.stderr.splitlines()[-1])).to_act == 2


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    result = run("1", "2", "--records", tmp_path / "no" / "games.jsonl")
    assert result.exit_code == 1
    assert re.search("No such file or directory: .*games.jsonl", result.stderr)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("normal master", "master"),
        ("normal easy --pairs 1", "--pairs"),
        ("easy", "Missing"),
        ("0 50", "strength from 1 to 100"),
        ("50 101", "SECOND"),
        ("1 2 --target-score 5001", "--target-score"),
        ("easy nowhere:play", "No module named 'nowhere'"),
        ("easy mine.py:play", "names a file"),
        (f"easy {AGENTS}:absent", "absent"),
        (f"easy {AGENTS}:__doc__", "not a function"),
        ("1 2 --rules {aceValue:11}", "not JSON"),
        ('1 2 --rules {"aceValue":12}', "15 or 11"),
        ('1 2 --rules {"aces":11}', "aces"),
        ("1 2 --rules {} --preset classic", "in its JSON"),
    ],
)
def test_bad_arguments_are_named_and_leave_the_records_alone(arguments, named, tmp_path):
    (file := tmp_path / "games.jsonl").write_text("earlier")
    result = run("--records", file, *arguments.split())
    assert result.exit_code == 2
    assert named in result.stderr
    assert file.read_text() == "earlier"
