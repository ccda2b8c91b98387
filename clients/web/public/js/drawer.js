// The drawer that shows the last call, as a curl command and its reply.

import { watchCalls } from "./api.js";
import { copyOnClick } from "./clipboard.js";
import { byId } from "./dom.js";
import { locale, words } from "./language.js";

/** @import { Exchange } from "./api.js" */

/** @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", `'\\''`)}'`;

/**
 * For a POSIX shell. The API key stays a variable, so that the command is safe to paste anywhere.
 * @param {Exchange} exchange
 */
function curl({ url, body, keyed }) {
  const lines = [`curl ${quoted(url)}`, `-H 'Accept-Language: ${locale()}'`];
  if (keyed) lines.push('-H "Authorization: Bearer $API_KEY"');
  if (body) lines.push("-H 'Content-Type: application/json'", `-d ${quoted(JSON.stringify(body))}`);
  return lines.join(" \\\n  ");
}

/**
 * Whether a reply gives away the other hand, as the host's view does.
 * @param {any} reply
 */
const tellsAll = (reply) => reply?.game?.hands?.length > 1;

export function setUpDrawer() {
  copyOnClick("copy", "curl", "copied");
  watchCalls((exchange) => {
    const { status, reply } = exchange;
    if (status === undefined) return;
    byId("curl").textContent = curl(exchange);
    byId("copied").textContent = "";
    byId("call").textContent = `${new URL(exchange.url).pathname} → ${status || "×"}`;
    byId("reply").textContent = tellsAll(reply)
      ? words().replyWithheld
      : (JSON.stringify(reply, null, 2) ?? words().noReply);
  });
}
