// Plays seat 1 of a whole game against a bot, and prints the score: play.mjs [TARGET|URL [SEED]]

import { createRestClient, Phase } from "pinnacolo-client";
import { createGrpcClient } from "pinnacolo-client/grpc";

const [target = "localhost:50051", seed = ""] = process.argv.slice(2);
const client = /^https?:/.test(target) ? createRestClient(target) : createGrpcClient(target);

const start = await client.newGame({ setup: { seed }, bots: [{ seat: 2 }], autoPlay: true });
let { game } = start;
while (game.table.phase !== Phase.OVER) {
  ({ game } = await client.applyAction({
    state: game.state,
    token: start.tokens.seat1,
    action: game.legalActions[0].action,
    autoPlay: true,
  }));
}

for (const { deal, players } of game.table.scoreSheet) {
  for (const { seat, cardPoints, meldPoints, score } of players) {
    console.log(
      `Deal ${deal}, seat ${seat}: ${cardPoints} in cards, ${meldPoints} declared, score ${score}`,
    );
  }
}
