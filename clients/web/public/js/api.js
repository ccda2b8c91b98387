// The one function that talks to the engine.

import { locale } from "./language.js";
import { keep, recall } from "./storage.js";

const API = new URL("../v1/", document.baseURI);
const PATIENCE_MS = 30_000;

/** A refusal from the engine, with its reason; or one of the table's own, such as UNREACHABLE. */
export class Failure extends Error {
  /**
   * @param {string} reason
   * @param {string} [forPlayer] The engine's words for a player, in the player's language.
   */
  constructor(reason, forPlayer) {
    super(reason);
    this.reason = reason;
    this.forPlayer = forPlayer;
  }
}

/**
 * One request and its reply. It never holds the API key.
 * @typedef {{url: string, body?: object, keyed: boolean, status?: number, reply?: any}} Exchange
 */

/** @type {((exchange: Exchange) => void)[]} */
const watchers = [];

/**
 * Tells a listener of each call twice: as it is sent, and with its status, which is 0 for no answer.
 * @param {(exchange: Exchange) => void} listener
 */
export const watchCalls = (listener) => watchers.push(listener);

/** @type {unknown} */
let apiKey = recall("apiKey", "sessionStorage");

/** @param {string} key */
export function useApiKey(key) {
  apiKey = key;
  keep("apiKey", key, "sessionStorage");
}

/**
 * Calls the API, and returns the reply or throws a Failure.
 * @param {string} path Such as "games:apply".
 * @param {object} [body] Without one, the call is a GET.
 * @returns {Promise<any>}
 */
export async function call(path, body, { watched = true } = {}) {
  const url = API + path;
  // Anything else cannot go in a header, and fetch would fail as if the server were down.
  const keyed = typeof apiKey === "string" && /^[ -~]+$/.test(apiKey);
  /** @param {Partial<Exchange>} [answer] */
  const tell = (answer) =>
    watched && watchers.forEach((one) => one({ url, body, keyed, ...answer }));

  let status = 0;
  let reply;
  tell();
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers: {
        "Accept-Language": locale(),
        ...(body && { "Content-Type": "application/json" }),
        ...(keyed && { Authorization: `Bearer ${apiKey}` }),
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    status = response.status;
    reply = await response.json();
  } catch {
    // No answer, or a proxy's page in place of one: UNREACHABLE, below.
  }
  tell({ status, reply });
  if (status === 200 && reply) return reply;

  const [info, localized] = reply?.error?.details ?? [];
  if (info?.reason === "API_KEY_INVALID" && !apiKey) throw new Failure("API_KEY_MISSING");
  throw new Failure(info?.reason ?? "UNREACHABLE", localized?.message);
}
