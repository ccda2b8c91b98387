// A game's record: kept up to date from the events, and written to or read from a file.

import { Failure } from "./api.js";
import { make } from "./dom.js";

// Several times the longest match, indented and in UTF-16.
const LARGEST_FILE = 4 * 1024 * 1024;

/**
 * The record with a reply's actions added. Asking games:export would double the calls of a turn.
 * @param {GameRecord} record
 * @param {Reply} reply
 * @returns {GameRecord}
 */
export function extended(record, { game, events }) {
  const actions = events.flatMap(({ cardPlayed, declared, disExchanged, passed, gameEnded }) => {
    if (cardPlayed) return { seat: cardPlayed.seat, action: `play ${cardPlayed.card}` };
    if (declared) {
      const meld = declared.meld.replace("MELD_", "").replaceAll("_", "-").toLowerCase();
      return { seat: declared.seat, action: `declare ${meld} ${declared.cards.join(" ")}` };
    }
    if (disExchanged) return { seat: disExchanged.seat, action: `exchange 9${game.table.trump}` };
    if (passed) return { seat: passed.seat, action: "pass" };
    if (gameEnded?.result.resigned) return { seat: 3 - gameEnded.result.winner, action: "resign" };
    return [];
  });
  return { ...record, actions: [...record.actions, ...actions] };
}

/**
 * @param {{record: GameRecord, bots?: Bot[]}} content As games:replay takes it.
 * @param {string} name
 */
export function download(content, name) {
  const file = new Blob([JSON.stringify(content, null, 2), "\n"], { type: "application/json" });
  const href = URL.createObjectURL(file);
  make("a", { href, download: `pinnacolo-${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The game in a saved file, a bare record or a reply from games:export. The engine checks it.
 * @param {File} file
 * @returns {Promise<{record: object, bots?: Bot[]}>}
 */
export async function read(file) {
  if (file.size > LARGEST_FILE) throw new Failure("FILE_TOO_LARGE");
  let content;
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    content = JSON.parse(new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes));
  } catch {
    throw new Failure("NOT_A_RECORD");
  }
  const record = content?.record ?? content;
  // The engine would read {} as a new game, and that would replace the one in play.
  if (!record?.setup) throw new Failure("NOT_A_RECORD");
  return { record, bots: content.bots };
}

/**
 * Windows tools often write UTF-16. JSON starts with an ASCII character, or a byte order mark.
 * @param {Uint8Array} bytes
 */
function encodingOf([first, second]) {
  if (first === 0xff || second === 0) return "utf-16le";
  if (first === 0xfe || first === 0) return "utf-16be";
  return "utf-8";
}
