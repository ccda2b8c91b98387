// boardgame.io with the least that a two-player card game needs: hidden hands, tricks and a score.
const { createServer } = require("node:http");
const { INVALID_MOVE, PlayerView, TurnOrder } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const HAND_SIZE = 12;
let moves = 0;

function play({ G, playerID }, card) {
  const { hand } = G.players[playerID];
  if (!hand.includes(card)) return INVALID_MOVE;
  moves += 1;
  hand.splice(hand.indexOf(card), 1);
  if (G.secret.stock.length) hand.push(G.secret.stock.pop());
  if (G.lead === null) {
    G.lead = card;
  } else {
    G.scores[card > G.lead ? playerID : 1 - playerID] += 1;
    G.lead = null;
  }
}

const cards = {
  name: "cards",
  setup({ random }) {
    const stock = random.Shuffle([...Array(48).keys()]);
    const player = () => ({ hand: stock.splice(0, HAND_SIZE) });
    return { players: { 0: player(), 1: player() }, secret: { stock }, lead: null, scores: [0, 0] };
  },
  moves: { play: { move: play, client: false } },
  turn: { order: TurnOrder.DEFAULT, maxMoves: 1 },
  playerView: PlayerView.STRIP_SECRETS,
};

const [port, countPort] = process.argv.slice(2).map(Number);
Server({ games: [cards], origins: false }).app.listen(port, "127.0.0.1", () => {
  createServer((_, reply) => reply.end(String(moves))).listen(countPort, "127.0.0.1");
});
