// Plays whole games against server.js, 16 at a time, each seat on a socket of its own.
// It prints "ready" once all are dealt and joined, plays on a line of input, and prints its count.
const { randomUUID } = require("node:crypto");
const { once } = require("node:events");
const { io } = require("socket.io-client");

const TABLES = 16;
const [port, gamesEach] = process.argv.slice(2).map(Number);
const next = (socket, event) => new Promise((done) => socket.once(event, (_, data) => done(data)));

async function join() {
  const id = randomUUID();
  const seats = [];
  for (const player of ["0", "1"]) {
    const socket = io(`http://127.0.0.1:${port}/cards`, {
      transports: ["websocket"],
      forceNew: true,
    });
    socket.emit("sync", id, player, undefined, 2);
    seats.push({ socket, state: (await next(socket, "sync")).state });
  }
  return { id, seats };
}

async function play({ id, seats }) {
  for (let moves = 0; ; moves++) {
    const playerID = seats[0].state.ctx.currentPlayer;
    const { socket, state } = seats[playerID];
    const [card] = state.G.players[playerID].hand;
    if (card === undefined) return moves;
    const move = { type: "MAKE_MOVE", payload: { type: "play", args: [card], playerID } };
    socket.emit("update", move, state._stateID, id, playerID);
    for (const [at, seen] of (
      await Promise.all(seats.map((s) => next(s.socket, "update")))
    ).entries()) {
      seats[at].state = seen;
    }
  }
}

async function main() {
  const games = await Promise.all(Array.from({ length: TABLES * gamesEach }, join));
  console.log("ready");
  await once(process.stdin, "data");
  let moves = 0;
  const table = async () => {
    while (games.length) {
      const played = await play(games.pop());
      moves += played;
    }
  };
  await Promise.all(Array.from({ length: TABLES }, table));
  console.log(moves);
  await once(process.stdin, "end");
  process.exit();
}

main();
