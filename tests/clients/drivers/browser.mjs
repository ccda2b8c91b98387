// Runs in the page of test_browser.py. A stock client has only stubs made from the contract.

import { ConnectError, createClient } from "@connectrpc/connect";
import { createConnectTransport, createGrpcWebTransport } from "@connectrpc/connect-web";
import { ErrorInfoSchema } from "details_pb";
import { EngineService, Phase } from "engine_pb";
import { createRestClient } from "pinnacolo-client";
import { createConnectClient } from "pinnacolo-client/connect";

const stock = (transport, options) => (baseUrl) =>
  createClient(EngineService, transport({ baseUrl, defaultTimeoutMs: 60_000, ...options }));

export const clients = {
  rest: (url) => createRestClient(url, { timeoutMs: 60_000 }),
  connect: (url) => createConnectClient(url, { timeoutMs: 60_000 }),
  "stock connect": stock(createConnectTransport, { useBinaryFormat: true }),
  "stock connect-json": stock(createConnectTransport, { useBinaryFormat: false }),
  "stock grpc-web": stock(createGrpcWebTransport),
};

async function move(client, { state, table, legalActions }, token) {
  const reply =
    table.toAct === 2
      ? await client.playBot({ state, token })
      : await client.applyAction({ state, token, action: legalActions[0].action });
  return reply.game;
}

function refusal(error) {
  if (!(error instanceof ConnectError)) {
    return { reason: error.reason, requestId: error.requestId, metadata: error.metadata };
  }
  return {
    reason: error.metadata.get("pinnacolo-reason"),
    requestId: error.metadata.get("x-request-id"),
    metadata: error.findDetails(ErrorInfoSchema)[0].metadata,
  };
}

export async function play(client, start) {
  let { game, tokens } = await client.newGame(start);
  while (game.table.phase !== Phase.OVER) game = await move(client, game, tokens.host);
  const refused = await client.playBot({ state: game.state, token: tokens.host }).catch(refusal);
  return [game.table.players.map((player) => player.score), refused];
}

export async function hop(client, state, token) {
  const { game } = await client.getGame({ state, token });
  return (await move(client, game, token)).state;
}
