// The game that the browser holds between visits, and shares between its tabs.

import { Failure } from "./api.js";
import { keep, recall } from "./storage.js";
import { showTrouble } from "./trouble.js";

/**
 * The state and its tokens are all that resuming needs. The record and the bots are a spare: they
 * need no key, so they bring the game back if the server loses the one that sealed the state.
 * @typedef {{state: string, tokens: Tokens, record?: GameRecord, bots?: Bot[]}} Saved
 */

/** @type {Saved | undefined} What this tab last stored or found. */
export let saved;

let refused = false;

/** @returns {Saved | undefined} */
function stored() {
  const found = recall("game");
  const parts = [found?.state, found?.tokens?.seat1 ?? found?.tokens?.seat2];
  return parts.every((part) => part && typeof part === "string") ? found : undefined;
}

/** Whether something is stored that is no game. */
export const storeIsDamaged = () => recall("game") !== undefined && !stored();

/** Takes up the stored game if this tab has not seen it, and says whether it did. */
export function recallGame() {
  const found = stored();
  if (refused || !found || found.state === saved?.state) return false;
  saved = found;
  return true;
}

/** @param {import("./game.js").Session} session */
export function keepGame({ game: { state, table }, tokens, record }) {
  const bots = table.players
    .filter(({ bot }) => bot !== "BOT_LEVEL_UNSPECIFIED")
    .map(({ seat, bot, botStrength }) =>
      botStrength ? { seat, strength: botStrength } : { seat, level: bot },
    );
  saved = { state, tokens, record, bots };
  const warned = refused;
  refused = !keep("game", saved);
  if (refused && !warned) showTrouble(new Failure("STORE_REFUSED"));
}
