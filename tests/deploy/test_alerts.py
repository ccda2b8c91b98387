"""Every alert, under `promtool test rules`: quiet on what is normal, and firing on what is not."""

from typing import NamedTuple

import pytest
import yaml

from tests.deploy.programs import MONITORING, run

ALERTS = MONITORING / "alerts.yaml"
RULES = {
    rule["alert"]: rule
    for group in yaml.safe_load(ALERTS.read_text())["groups"]
    for rule in group["rules"]
}
JOB = {"job": "pinnacolo"}
REPLICA = JOB | {"instance": "a"}


class Story(NamedTuple):
    """Series with a sample each minute, the minutes to look at, and what the alert then says."""

    series: dict
    quiet: list | range
    firing: int | None = None
    labels: dict | None = None
    summary: str = ""


def series(name, **labels):
    return name + "{" + ",".join(f'{k}="{v}"' for k, v in (REPLICA | labels).items()) + "}"


def calls(code):
    return series("pinnacolo_requests_total", method="ApplyAction", code=code)


def refusals(reason):
    return series("pinnacolo_refusals_total", reason=reason)


def durations(le, method="ApplyAction"):
    return series("pinnacolo_request_duration_seconds_bucket", method=method, le=le)


def searches(outcome):
    return series("pinnacolo_searches_total", outcome=outcome)


def ledger(outcome):
    return series("pinnacolo_ledger_operations_total", operation="append", outcome=outcome)


def starts(*minutes):
    """The start time of a replica whose process began at each of these minutes."""
    began = [max((60 * each for each in minutes if each <= now), default="_") for now in range(90)]
    return " ".join(map(str, began))


STARTED = series("process_start_time_seconds")
LONG_AGO = -24 * 60
REPLACED = series("pinnacolo_worker_restarts_total")

STORIES = {
    "PinnacoloDown": [
        Story(
            {
                series("pinnacolo_workers"): "1x4 stale",
                series("pinnacolo_workers", instance="b"): "1x19 0x20",
            },
            quiet=[15, 21],
            firing=23,
            labels={},
            summary="No replica reports a ready worker.",
        )
    ],
    "PinnacoloReplicaDown": [
        Story(
            {series(name): "1x4 0 0 1x12 0x20", series(name, instance="b"): "1x40"},
            quiet=[6, 24],
            firing=26,
            labels=REPLICA,
            summary="a is unreachable or has no ready worker.",
        )
        for name in ("up", "pinnacolo_workers")
    ],
    "PinnacoloRestarting": [
        Story(
            {STARTED: starts(LONG_AGO, *range(20, 50, 4))},
            quiet=[19, 31, 85],
            firing=33,
            labels=REPLICA,
            summary="a has restarted 4 times in half an hour.",
        ),
        # A key rotation, and another job's process.
        Story(
            {
                STARTED: starts(LONG_AGO, 20, 22, 24),
                series("process_start_time_seconds", job="other"): starts(*range(0, 90, 4)),
            },
            quiet=range(60),
        ),
    ],
    "PinnacoloInternalErrors": [
        *(
            Story(
                {
                    calls("FAILED_PRECONDITION"): "0+60x40",
                    calls("INTERNAL"): errors,
                    STARTED: began,
                },
                quiet=[19, 35],
                firing=22,
                labels=JOB | {"method": "ApplyAction"},
                summary="ApplyAction has met a bug.",
            )
            for errors, began in [
                ("0x19 1x20", starts(LONG_AGO)),
                # Before the first scrape; the same, while a scrape fails; and after a restart.
                ("_x20 1x20", starts(20)),
                ("_x20 1 1 stale 1x20", "_x20 1200 1200 stale 1200x20"),
                ("1x40", starts(LONG_AGO, 20)),
            ]
        ),
        # An old error is not news after one failed scrape, nor after twenty.
        *(
            Story(
                {calls("INTERNAL"): f"0 1x59 {gap} 1x30", STARTED: f"0x60 {gap} 0x30"},
                range(15, 110),
            )
            for gap in ("stale", "stale _x19")
        ),
    ],
    "PinnacoloShedding": [
        Story(
            {
                calls("OK"): "0+1000x40",
                refusals("NOT_YOUR_TURN"): "0+500x40",
                refusals("OVERLOADED"): "0+5x19 195+100x20",
            },
            quiet=[19, 22],
            firing=35,
            labels=JOB,
            summary="10% of calls are refused as OVERLOADED.",
        )
    ],
    "PinnacoloSlowMoves": [
        Story(
            {
                durations("0.05"): "0+995x19 19805+900x20",
                durations("0.1"): "0+1000x40",
                durations("+Inf"): "0+1000x40",
                durations("0.05", "PlayBot"): "0x40",
                durations("0.1", "PlayBot"): "0+1000x40",
                durations("+Inf", "PlayBot"): "0+1000x40",
            },
            quiet=[19, 25],
            firing=35,
            labels=JOB,
            summary="One move in a hundred takes over 50 ms.",
        )
    ],
    "PinnacoloSearchesDropped": [
        Story(
            {
                searches("done"): "0+80x40",
                searches("shed"): "0+1x19 29+10x20",
                searches("expired"): "0+1x19 29+10x20",
            },
            quiet=[19, 25],
            firing=38,
            labels=JOB,
            summary="20% of bot searches are shed or outlive their caller.",
        )
    ],
    "PinnacoloLedgerUnavailable": [
        Story(
            {
                ledger("ok"): "0+60x40",
                ledger("conflict"): "0+30x40",
                # Valkey restarts at minute 10, and is in trouble from minute 20.
                ledger("unavailable"): "0x9 50x9 60+10x20",
            },
            quiet=range(22),
            firing=26,
            labels=JOB,
            summary="10% of the ledger's operations fail, so binding games cannot go on.",
        ),
        Story({ledger("ok"): "0x40", ledger("unavailable"): "0x40"}, quiet=[30]),
    ],
    "PinnacoloWorkerDied": [
        Story(
            {REPLACED: count, STARTED: began},
            quiet=[19, 40],
            firing=21,
            labels=REPLICA,
            summary="a had to replace a worker.",
        )
        for count, began in [("0x19 1x30", starts(LONG_AGO)), ("_x20 1x30", starts(20))]
    ],
    "PinnacoloUnknownKey": [
        Story(
            {
                refusals("STATE_INVALID"): "0+60x40",
                refusals("STATE_KEY_UNKNOWN"): "0x4 1x14 2+1x20",
            },
            quiet=[7, 19],
            firing=35,
            labels=JOB,
            summary="Callers keep sending games sealed under a key that a replica lacks.",
        )
    ],
    "PinnacoloMixedVersions": [
        Story(
            {
                series("pinnacolo_build_info", version="1"): "1x59 stale 1x20",
                series("pinnacolo_build_info", version="1", instance="b"): "1x39 stale",
                series("pinnacolo_build_info", version="2", instance="b"): "_x40 1x40",
            },
            quiet=[39, 60],
            firing=75,
            labels=JOB,
            summary="2 releases have run side by side for half an hour.",
        )
    ],
}


@pytest.mark.parametrize("alert", RULES)
def test_an_alert_fires_when_it_should_and_says_what_to_do(alert, tmp_path):
    rule = RULES[alert]
    assert rule["labels"]["severity"] in {"warning", "critical"}

    def at(minute, *alerts):
        return {"eval_time": f"{minute}m", "alertname": alert, "exp_alerts": list(alerts)}

    def told(story):
        checks = [*map(at, story.quiet)]
        if story.firing:
            words = {"summary": story.summary, "action": rule["annotations"]["action"]}
            fired = {"exp_labels": story.labels | rule["labels"], "exp_annotations": words}
            checks.append(at(story.firing, fired))
        return {
            "interval": "1m",
            "input_series": [{"series": k, "values": v} for k, v in story.series.items()],
            "alert_rule_test": checks,
        }

    tests = {"rule_files": [str(ALERTS)], "tests": [told(story) for story in STORIES[alert]]}
    (tmp_path / "tests.yaml").write_text(yaml.dump(tests))
    run("promtool", "test", "rules", tmp_path / "tests.yaml")
