// A game with a friend: the link that seats them, and watching for their moves.

import { Failure } from "./api.js";
import { copyOnClick } from "./clipboard.js";
import { ask } from "./dialogs.js";
import { byId } from "./dom.js";
import { news } from "./game.js";
import { clearTrouble, showTrouble, willPass } from "./trouble.js";

/** @import { Session } from "./game.js" */

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const THEIR_TURN_MS = 1000;
// On the player's own turn, the only news can be a resignation.
const MY_TURN_MS = 5000;

/** @param {Session} session */
export const canInvite = ({ game, tokens }) => game.table.binding && tokens.seat1 && tokens.seat2;

/**
 * The token goes in the fragment, which a browser sends to no server.
 * @param {Session} session
 */
export function showInvitation({ game, tokens }) {
  const fragment = new URLSearchParams({ state: game.state, token: tokens.seat2 ?? "" });
  byId("link").textContent = new URL(`#${fragment}`, location.href).href;
  byId("link-is-local").hidden = !LOOPBACK.includes(location.hostname);
  byId("link-copied").textContent = "";
  ask("invite-dialog");
}

copyOnClick("copy-link", "link", "link-copied");

/**
 * The game that the address invites to, if any.
 * @returns {import("./saved.js").Saved | undefined}
 */
export function invitation() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (!fragment.has("state")) return undefined;
  // A message may leave its full stop or bracket on the end of a link.
  const token = fragment.get("token")?.replace(/[.,;:!?)\]>]+$/, "");
  return { state: fragment.get("state") ?? "", tokens: { seat2: token ?? "" } };
}

export const forgetInvitation = () => history.replaceState(null, "", location.pathname);

/**
 * Asks for the game again and again, until it has moved on or the signal is aborted.
 * @param {Session} session
 * @param {AbortSignal} signal
 * @returns {Promise<Session | undefined>}
 */
export async function awaitNews(session, signal) {
  const ms = session.game.legalActions.length ? MY_TURN_MS : THEIR_TURN_MS;
  for (let troubled = false; ;) {
    await new Promise((resolve) => setTimeout(resolve, ms));
    if (signal.aborted) return undefined;
    try {
      const next = await news(session);
      if (signal.aborted) return undefined;
      if (next.expired) throw new Failure("GAME_EXPIRED");
      if (next.game.table.turn !== session.game.table.turn) return next;
      if (troubled) clearTrouble();
      troubled = false;
    } catch (error) {
      if (signal.aborted) return undefined;
      if (!willPass(error)) throw error;
      if (!troubled) showTrouble(error);
      troubled = true;
    }
  }
}
