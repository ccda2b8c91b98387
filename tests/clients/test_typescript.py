"""The installed TypeScript package: its types, its signals, and plain JavaScript's mistakes."""

import json

from tests.clients import projects
from tests.clients.stand_in import HANG, StandIn

EVERY_TRANSPORT = """
import { createRestClient } from "pinnacolo-client";
import { createConnectClient } from "pinnacolo-client/connect";
import { createGrpcClient } from "pinnacolo-client/grpc";

const [url, target, ...words] = process.argv.slice(1);
const clients = [createRestClient(url), createConnectClient(url), createGrpcClient(target)];
"""
MISTAKES = [
    (
        {"setup": {"rules": {"target_score": 500}}},
        'request.setup.rules has no field "target_score": write targetScore.',
    ),
    ({"bots": [{"seat": 1}, {"Seat": 2}]}, 'request.bots[1] has no field "Seat": it has seat, '),
    ({"seed": "example"}, 'request has no field "seed": it has setup, '),
    ({"setup": {"$typeName": "pinnacolo.v1.GameSetup", "x": 1}}, 'request.setup has no field "x"'),
    ({"setup": {"rules": "classic"}}, "request.setup.rules must be an object."),
    ({"bots": {"seat": 2}}, "request.bots must be an array."),
    ({"bots": [{"level": "EXPERT"}]}, "request.bots[0].level must be a value of the enum BotLevel"),
    ({"setup": {"rules": {"disIsFree": "false"}}}, "request.setup.rules.disIsFree must be true or"),
]


def node(installed, server, script, *words):
    """The lines that a script prints, which has a client of each transport in `clients`."""
    command = ["node", "--input-type=module", "--eval", EVERY_TRANSPORT + script]
    folder = installed(projects.typescript).folder
    return projects.run(*command, server.url, server.target, *words, cwd=folder).splitlines()


def test_a_mistake_in_a_request_is_named_and_not_sent(installed):
    script = """
for (const request of JSON.parse(words[0])) {
  for (const client of clients) {
    await client.newGame(request).catch((e) => console.log(e.code, e.reason, e.message));
  }
}
"""
    with StandIn("INTERNAL") as stand_in:
        lines = node(installed, stand_in, script, json.dumps([request for request, _ in MISTAKES]))
    assert stand_in.calls == 0
    for line, message in zip(lines, [text for _, text in MISTAKES for _ in range(3)], strict=True):
        assert line.startswith(f"INVALID_ARGUMENT BAD_REQUEST {message}")


def test_what_is_left_out_is_no_mistake(installed, server):
    script = """
for (const client of clients) {
  const { presets } = await client.listPresets();
  const setup = { rules: presets[1].rules, seed: undefined };
  const { game } = await client.newGame({ setup, bots: null });
  console.log(game.table.rules.preset);
}
"""
    assert node(installed, server, script) == ["classic"] * 3


def test_a_record_goes_to_and_from_the_json_of_rest(installed, server):
    script = """
import { recordFromJson, recordToJson } from "pinnacolo-client";

for (const json of [`\\ufeff${words[0]}\\r\\n`, JSON.parse(words[0])]) {
  const { game, tokens } = await clients[2].replayGame({ record: recordFromJson(json) });
  const { record } = await clients[2].exportGame({ state: game.state, token: tokens.host });
  console.log(recordToJson(record));
}
try {
  recordFromJson({ setup: { rules: { aLaterRule: true } } });
} catch (error) {
  console.log(error.message);
}
"""
    move = server.first_move(setup={"rules": {"preset": "classic", "disIsFree": False}})
    state = server.post("apply", move)[1]["game"]["state"]
    record = server.post("export", {"state": state, "token": move["token"]})[1]["record"]
    *written, refusal = node(installed, server, script, json.dumps(record))
    assert [json.loads(text) for text in written] == [record, record]
    assert "aLaterRule" in refusal


def test_its_types_reach_a_project(installed):
    folder = installed(projects.typescript).folder
    (folder / "typed.mts").write_text("""
import { BotLevel, type Client, createRestClient, forSeat } from "pinnacolo-client";
import { createConnectClient } from "pinnacolo-client/connect";
import { createGrpcClient } from "pinnacolo-client/grpc";

const clients = [createRestClient(""), createConnectClient(""), createGrpcClient("")];
for (const client of clients satisfies Client[]) {
  const reply = await client.newGame({ bots: [{ seat: 2, level: BotLevel.EXPERT }] });
  forSeat(reply, 1).game?.table?.turn satisfies number | undefined;
  // @ts-expect-error
  client.newGame({ seed: "not here" });
  // @ts-expect-error
  forSeat(reply, 1).tokens;
}
""")
    tsc = projects.CLIENTS / "typescript/node_modules/.bin/tsc"
    flags = ["--noEmit", "--strict", "--module", "nodenext", "--types", "node"]
    assert projects.run(tsc, *flags, "typed.mts", cwd=folder) == ""


def test_a_signal_ends_a_call_and_its_retries(installed):
    script = """
for (const client of clients) {
  const options = { timeoutMs: Infinity, signal: AbortSignal.timeout(300) };
  await client.newGame({}, options).catch((error) => console.log(error === options.signal.reason));
}
"""
    for step in (HANG, "OVERLOADED"):
        with StandIn(step) as stand_in:
            assert node(installed, stand_in, script) == ["true"] * 3
