"""Two replicas behind HAProxy carry 200 games through restarts, a new key and a crash."""

import contextlib
import csv
import os
import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.deploy.callers import Failed, GrpcCaller, RestCaller
from tests.deploy.programs import running
from tests.support.server import Server, fetch, free_port, new_key, wait_until

GAMES = 200
# A deal has at least 48 actions, so no game ends before the five stages do.
TURNS_A_STAGE = 9


class Fleet:
    def __init__(self, stack, folder, key):
        self.key_file = folder / "keys"
        self.key_file.write_text(key)
        self.http_port, self.grpc_port, self.stats_port = free_port(), free_port(), free_port()
        ports = {"HTTP": self.http_port, "GRPC": self.grpc_port, "STATS": self.stats_port}
        self.replicas = {}
        for name in "AB":
            replica = stack.enter_context(Server("--shutdown-delay=2", key_file=self.key_file))
            self.replicas[name.lower()] = replica
            ports[f"{name}_HTTP"], ports[f"{name}_GRPC"] = replica.http_port, replica.grpc_port
            ports[f"{name}_ADMIN"] = replica.admin_port
        config = Path(__file__).with_name("haproxy.cfg")
        env = os.environ | {name: str(port) for name, port in ports.items()}
        log = folder / "haproxy.log"
        stack.enter_context(running("haproxy", "-f", config, env=env, log=log, ready=self.whole))

    def backends(self, *names):
        """HAProxy's view of these replicas, on both transports."""
        lines = fetch(f"http://127.0.0.1:{self.stats_port}/;csv")[2].decode().splitlines()
        return [row for row in csv.DictReader(lines) if row["svname"] in names]

    def whole(self):
        return [row["status"] for row in self.backends("a", "b")] == ["UP"] * 4

    def bring_back(self, replica):
        replica.start()
        wait_until(self.whole, "HAProxy to take the replica back")
        for transport in ("grpc", "rest"):
            wait_until(
                lambda t=transport: replica.metric("pinnacolo_actions_total", transport=t),
                f"moves over {transport} to reach the replica",
            )

    def roll(self, *keys):
        self.key_file.write_text("\n".join(keys))
        for replica in self.replicas.values():
            assert replica.stop() == 0
            self.bring_back(replica)

    def crash(self):
        """Freezes a replica first, so that it surely dies with calls in flight."""
        replica = self.replicas["a"]
        os.killpg(replica.process.pid, signal.SIGSTOP)
        try:
            wait_until(lambda: all(int(row["scur"]) > 5 for row in self.backends("a")), "calls")
        finally:
            replica.kill()
        self.bring_back(replica)


class Table:
    """One game, which may go as far as `limit` and keeps calling while it waits there."""

    def __init__(self, caller):
        self.caller, self.limit, self.actions = caller, 0, []
        new = caller.call("NewGame")
        self.game, self.token = new.game, new.tokens.host

    def play(self):
        while self.game.legal_actions:
            action = random.choice(self.game.legal_actions).action
            after = self.caller.move(self.game, self.token, action)
            if self.limit is None or self.game.table.turn < self.limit:
                self.game = after
                self.actions.append(action)
            if self.limit is not None:
                time.sleep(random.uniform(0.1, 0.9))

    def check_against_its_replay(self):
        table = self.game.table
        assert table.HasField("result")
        record = self.caller.call("ExportGame", state=self.game.state, token=self.token).record
        assert [each.action for each in record.actions] == self.actions
        replayed = self.caller.call("ReplayGame", record=record).game.table
        # A replay is a new game, whose seed the caller gave.
        replayed.game_id, replayed.seed_commitment = table.game_id, table.seed_commitment
        assert replayed == table


def test_no_move_is_lost(tmp_path):
    old, new = new_key(), new_key()
    with contextlib.ExitStack() as stack:
        pool = stack.enter_context(ThreadPoolExecutor(GAMES))
        fleet = Fleet(stack, tmp_path, old)
        ways = [(GrpcCaller, fleet.grpc_port), (RestCaller, fleet.http_port)] * (GAMES // 2)
        tables = [Table(stack.enter_context(caller(port))) for caller, port in ways]
        host = stack.enter_context(GrpcCaller(fleet.grpc_port))
        stored, forgotten = host.call("NewGame"), host.call("NewGame")
        playing = [pool.submit(table.play) for table in tables]

        def arrived():
            for game in playing:
                assert not game.done(), game.result()
            return all(table.game.table.turn == table.limit for table in tables)

        def stage(disturb, *keys):
            for table in tables:
                table.limit += TURNS_A_STAGE
            disturb(*keys)
            wait_until(arrived, "every game to move on", seconds=300)

        def retried(kind):
            return [why for t in tables if isinstance(t.caller, kind) for why in t.caller.retried]

        stage(fleet.roll, old, new)
        stage(fleet.roll, new, old)
        stage(lambda: None)  # Every game in play moves, and so is sealed under the new key.
        resealed = host.call("GetGame", state=stored.game.state).game.state
        stage(fleet.roll, new)
        assert retried(GrpcCaller) == retried(RestCaller) == [], "a rolling restart failed calls"
        stage(fleet.crash)
        assert retried(GrpcCaller)
        assert retried(RestCaller)

        for table in tables:
            table.limit = None
        for game in playing:
            game.result()
        for table in tables:
            table.check_against_its_replay()
        assert host.call("GetGame", state=resealed, token=stored.tokens.host).game.hands
        with pytest.raises(Failed, match="STATE_KEY_UNKNOWN"):
            host.call("GetGame", state=forgotten.game.state)
        moves = sum(len(table.actions) for table in tables)
        print(f"{GAMES} games, {moves} moves, {len(retried(object))} retries after the SIGKILL")
