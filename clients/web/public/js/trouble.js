// The sign that the server is being waited for, and the banner that says what went wrong.

import { Failure, useApiKey, watchCalls } from "./api.js";
import { byId } from "./dom.js";
import { words } from "./language.js";

const banner = byId("trouble", HTMLFormElement);
const key = byId("api-key", HTMLInputElement);

const KEYLESS = ["API_KEY_MISSING", "API_KEY_INVALID"];
const UNOPENABLE = ["STATE_KEY_UNKNOWN", "STATE_INVALID", "TOKEN_INVALID"];
// These pass by themselves.
const PASSING = [
  ...["UNREACHABLE", "OVERLOADED", "TIMED_OUT", "INTERNAL"],
  ...["STATE_TOO_NEW", "LEDGER_UNAVAILABLE"],
];
// Asking again may help with these. Any other refusal would only be repeated.
const RETRIABLE = [...PASSING, ...KEYLESS, "STATE_KEY_UNKNOWN"];

/** @param {unknown} error */
export const willPass = (error) => error instanceof Failure && PASSING.includes(error.reason);

/**
 * @param {unknown} error
 * @param {object} ways
 * @param {() => void} [ways.retry]
 * @param {() => void} [ways.restore] Rebuilds a game that the server cannot open.
 * @param {boolean} [ways.stuck] There is no game to go back to, so an offer to retry must stay.
 */
export function showTrouble(error, { retry, restore, stuck = false } = {}) {
  if (!(error instanceof Failure)) reportError(error);
  const { reason, forPlayer } = error instanceof Failure ? error : new Failure("BUG");
  const needsKey = KEYLESS.includes(reason);

  banner.hidden = false;
  byId("trouble-text").textContent = words().failures[reason] ?? forPlayer ?? words().refused;
  byId("key-field").hidden = !needsKey;
  byId("retry").hidden = !retry || !RETRIABLE.includes(reason);
  byId("dismiss").hidden = stuck && !byId("retry").hidden;
  byId("restore").hidden = !restore || !UNOPENABLE.includes(reason);
  byId("restore").onclick = () => restore?.();
  banner.onsubmit = (event) => {
    event.preventDefault();
    if (needsKey) useApiKey(key.value.trim());
    key.value = "";
    retry?.();
  };
  if (needsKey) key.focus();
}

export function clearTrouble() {
  banner.hidden = true;
}

byId("dismiss").onclick = clearTrouble;

// The style sheet holds the sign back for a moment, so that a quick reply never shows it.
watchCalls(({ status }) => (byId("waiting").hidden = status !== undefined));
