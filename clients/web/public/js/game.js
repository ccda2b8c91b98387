// A game, as calls to the engine. Nothing here touches the page.
//
// Play uses the seat's token, so the other hand never reaches the table. The host's token is kept
// only against a bot, for going back in time and for the record.

import { call } from "./api.js";
import { locale } from "./language.js";
import { extended } from "./records.js";

/**
 * The latest reply, with what the table keeps beside it. A game with a friend has no record.
 * @typedef {Reply & {tokens: Tokens, record?: GameRecord, hint?: Suggestion}} Session
 */

/** @param {GameView} game */
export const seatIn = (game) => game.hands[0].seat;

/**
 * What most requests begin with.
 * @param {string} state
 * @param {Tokens} tokens
 */
const asPlayer = (state, tokens) => ({
  state,
  token: tokens.seat1 ?? tokens.seat2,
  locale: locale(),
});

/**
 * The game in a state, as the player sees it.
 * @param {import("./saved.js").Saved} saved
 * @returns {Promise<Session>}
 */
export async function resume({ state, tokens, record }) {
  /** @type {Reply} */
  const reply = await call("games:get", asPlayer(state, tokens));
  if (tokens.host && record?.actions?.length !== reply.game.table.turn) {
    ({ record } = await call("games:export", { state, token: tokens.host }, { watched: false }));
  }
  return { ...reply, tokens: needed(tokens, reply), record };
}

/**
 * Takes the person's seat at a game against a bot, from the host's view of it.
 * @param {Reply & {tokens: Required<Tokens>}} reply
 */
function sitDown({ game, tokens: { seat1, seat2, host } }) {
  const botIsFirst = game.table.players[0].bot !== "BOT_LEVEL_UNSPECIFIED";
  return resume({ state: game.state, tokens: botIsFirst ? { seat2, host } : { seat1, host } });
}

/**
 * @param {Partial<Rules>} rules
 * @param {Bot} [bot] Without one, the game is a binding one between two people.
 * @returns {Promise<Session>}
 */
export async function start(rules, bot) {
  const against = bot ? { bots: [bot], autoPlay: true } : { binding: true };
  const reply = await call("games:new", { setup: { rules }, ...against, locale: locale() });
  const { game, tokens, events, scoreDeltas } = reply;
  const seats = { seat1: tokens.seat1, seat2: tokens.seat2 };
  const session = await (bot ? sitDown(reply) : resume({ state: game.state, tokens: seats }));
  return { ...session, events, scoreDeltas };
}

/** @param {{record: object, bots: Bot[]}} file */
export const replay = async (file) =>
  sitDown(await call("games:replay", { ...file, autoPlay: true, locale: locale() }));

/**
 * Makes a call that moves the game on.
 * @param {Session} session
 * @param {string} path
 * @param {object} fields
 * @returns {Promise<Session>}
 */
async function moveOn({ game, tokens, record }, path, fields, { watched = true } = {}) {
  const reply = await call(path, { ...asPlayer(game.state, tokens), ...fields }, { watched });
  return { ...reply, tokens: needed(tokens, reply), record: record && extended(record, reply) };
}

/**
 * A friend's token is kept for the invite link, until the friend has played a card.
 * @param {Tokens} tokens
 * @param {Reply} reply
 * @returns {Tokens}
 */
const needed = (tokens, { game: { table } }) =>
  table.binding && tokens.seat1 && table.turn >= 2 ? { seat1: tokens.seat1 } : tokens;

/**
 * A whole turn: the player's action and, against a bot, all that follows until the next choice.
 * @param {Session} session
 * @param {string} action
 */
export const act = (session, action) => moveOn(session, "games:apply", { action, autoPlay: true });

/**
 * A binding game as it now stands, with the events that this session has missed.
 * @param {Session} session
 */
export const news = (session) =>
  moveOn(session, "games:get", { sinceTurn: session.game.table.turn }, { watched: false });

/** @param {GameView} game */
export const mustPass = ({ legalActions }) =>
  legalActions.length === 1 && legalActions[0].kind === "ACTION_KIND_PASS";

/**
 * Plays on in a game that was stored in the middle of a turn, as a table without autoPlay stores it.
 * @param {Session} session
 */
export async function finishTurn(session) {
  while (!session.game.table.binding && session.game.table.toAct) {
    if (mustPass(session.game)) session = await act(session, "pass");
    else if (session.game.legalActions.length) break;
    else session = await moveOn(session, "games:playBot", {});
  }
  return session;
}

/**
 * @param {Session} session
 * @returns {Promise<Suggestion>}
 */
export async function hint({ game, tokens }) {
  const request = { ...asPlayer(game.state, tokens), goal: "GOAL_WIN" };
  return (await call("games:suggest", request)).suggestions[0];
}

/**
 * @param {Session} session
 * @param {number} deal
 * @returns {Promise<Review>}
 */
export const review = ({ game, tokens }, deal) =>
  call("games:review", { ...asPlayer(game.state, tokens), deal });

/**
 * The game as it stood at a turn: with both hands, where the table has the host's token.
 * @param {Session} session
 * @param {number} atTurn
 * @returns {Promise<GameView>}
 */
export async function lookBack({ game, tokens }, atTurn) {
  const request = asPlayer(game.state, tokens);
  return (await call("games:get", { ...request, token: tokens.host ?? request.token, atTurn }))
    .game;
}

/**
 * The player's actions against a bot, each with its turn.
 * @param {Session} session
 */
export const movesOf = ({ game, record }) =>
  [...(record?.actions ?? []).entries()].filter(([, { seat }]) => seat === seatIn(game));

/**
 * The game just before the player's latest choice; undefined if there has been none.
 * @param {Session} session
 */
export async function undo(session) {
  const { tokens, record } = session;
  for (const [turn] of movesOf(session).reverse()) {
    const then = await lookBack(session, turn);
    if (mustPass(then)) continue;
    const shorter = record && { ...record, actions: record.actions.slice(0, turn) };
    return resume({ state: then.state, tokens, record: shorter });
  }
  return undefined;
}
