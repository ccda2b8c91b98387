"""What the dashboard shows."""

from tools.dashboard.queries import Panel, chosen, figure, gauge, percentiles, quantile, rate, split

ACTIONS = "Actions applied, a batch's and a bot's included."
CALLS = "Calls answered, refusals included."
MOVES = 'method="ApplyAction"'
LEDGER = "ledger_operations"

# Each row is a list of lines, and the panels of a line share the page's width.
ROWS = {
    "Throughput": [
        [
            figure("Actions a second", ACTIONS, "short", rate("actions_total")),
            figure("Requests a second", CALLS, "short", rate("requests_total")),
            figure(
                "Games started a minute",
                "New and replayed games.",
                "short",
                f"60 * {rate('games_started_total')}",
            ),
            figure("Workers ready", "Over all replicas.", "short", gauge("workers")),
        ],
        [
            split("Actions by transport", ACTIONS, "actions", "transport"),
            split("Actions by replica", ACTIONS, "actions", "instance"),
        ],
        [
            split("Requests by transport", CALLS, "requests", "transport"),
            split(
                "Requests by replica",
                "Uneven lines mean that gRPC is balanced by connection, not by call.",
                "requests",
                "instance",
            ),
            split("Requests by method", CALLS, "requests", "method"),
        ],
    ],
    "Latency": [
        [
            Panel(
                "A move",
                "ApplyAction, as timed inside the service.",
                "s",
                percentiles("request_duration", MOVES),
            ),
            Panel(
                "A move's p99 by transport",
                "gRPC has its own port. REST, Connect and gRPC-Web share the HTTP port.",
                "s",
                {"{{transport}}": quantile(0.99, "request_duration", MOVES, by="transport")},
            ),
            Panel(
                "p99 by method",
                "PlayBot and SuggestAction include their search.",
                "s",
                {"{{method}}": quantile(0.99, "request_duration", by="method")},
            ),
        ],
    ],
    "Errors": [
        [
            split(
                "Failed calls by code",
                "INTERNAL is a bug, RESOURCE_EXHAUSTED mostly load, and CANCELLED a caller gone.",
                "requests",
                "code",
                'code!="OK"',
            ),
            split("Refusals by reason", "An illegal move is a refusal too.", "refusals", "reason"),
        ],
    ],
    "Saturation": [
        [
            Panel(
                "CPU",
                "In cores. A worker's moves fill one, and each search thread one more.",
                "short",
                {"{{instance}}": f"rate({chosen('process_cpu_seconds_total')}[$__rate_interval])"},
            ),
            Panel(
                "Queue in use",
                "Calls in flight against --max-queue. From 100%, long calls get OVERLOADED.",
                "percentunit",
                {
                    "{{instance}} {{transport}}": gauge("requests_in_flight", "instance, transport")
                    + " / on (instance) group_left max by (instance) "
                    + f"({chosen('pinnacolo_requests_in_flight_limit')})"
                },
            ),
            Panel(
                "Memory",
                "Resident memory of all of a replica's processes.",
                "bytes",
                {"{{instance}}": chosen("process_resident_memory_bytes")},
            ),
        ],
    ],
    "Games": [
        [
            Panel(
                "Games a minute",
                "Started, and finished by outcome. The gap is games that were abandoned.",
                "short",
                {
                    "started": f"60 * {rate('games_started_total')}",
                    "{{outcome}}": f"60 * {rate('games_finished_total', by='outcome')}",
                },
            ),
            split("Actions by kind", ACTIONS, "actions", "kind"),
            split("Declarations", "Declarations laid down.", "declarations", "meld"),
        ],
    ],
    "Bot searches": [
        [
            split(
                "Searches by outcome",
                "Shed: the queue was full. Expired: the caller's deadline passed first.",
                "searches",
                "outcome",
            ),
            Panel(
                "Search pool",
                "Searches wait once all threads are running one.",
                "short",
                {
                    "{{state}}": gauge("searches_in_flight", "state"),
                    "threads": gauge("search_threads"),
                },
            ),
        ],
        [
            Panel("Time searching", "On a thread.", "s", percentiles("search_duration")),
            Panel("Time waiting", "For a thread.", "s", percentiles("search_wait")),
        ],
    ],
    "Ledger": [
        [
            split("Ledger operations", "Only binding games make any.", LEDGER, "operation"),
            split(
                "Ledger operations that did not succeed",
                "Conflict: that turn had been played. Missing: the game has expired or was lost.",
                LEDGER,
                "outcome",
                'outcome!="ok"',
            ),
            Panel(
                "Ledger p99",
                "As timed by the service, so the network is included.",
                "s",
                {"{{operation}}": quantile(0.99, "ledger_duration", by="operation")},
            ),
        ],
    ],
    "Keys and releases": [
        [
            split(
                "States opened by key",
                "By fingerprint. A key that still opens states is still needed.",
                "states_opened",
                "key",
            ),
            Panel(
                "Replicas by release",
                "Two lines show a rollout.",
                "short",
                {"{{version}}": gauge("build_info", "version")},
            ),
            Panel(
                "Uptime",
                "A line that keeps falling to zero is a replica that keeps restarting.",
                "s",
                {"{{instance}}": f"time() - {chosen('process_start_time_seconds')}"},
            ),
            Panel(
                "Workers replaced",
                "Since each replica started.",
                "short",
                {"{{instance}}": gauge("worker_restarts_total", "instance")},
            ),
        ],
    ],
}
