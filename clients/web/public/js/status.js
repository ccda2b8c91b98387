// The line on the felt that says what is happening, what to do, and what a card means.

import { byId, make } from "./dom.js";
import { mustPass } from "./game.js";
import { cardName, words } from "./language.js";
import { outcome } from "./scores.js";

const FIRST_LATE_TRICK = 13;

let standing = "";

/**
 * Puts a line on the table, and in the log that a screen reader follows.
 * @param {string} text
 */
export function say(text) {
  const log = byId("log");
  standing = text;
  explain();
  if (text === log.lastChild?.textContent) return;
  log.append(make("p", {}, text));
  if (log.children.length > 20) log.firstChild?.remove();
}

/**
 * Shows a note in place of the line; without one, the line again.
 * @param {string} [note]
 */
export function explain(note) {
  byId("status").textContent = note ?? standing;
  byId("status").classList.toggle("note", note !== undefined);
}

/**
 * Says what the table is waiting for.
 * @param {GameView} game
 * @param {Suggestion} [hint]
 */
export function prompt(game, hint) {
  const { table, legalActions } = game;
  const hinted = legalActions.find(({ action }) => action === hint?.action);
  if (table.result) return say(outcome(table).join(" · "));
  if (hint && hinted) return say(`${words().hint(hinted.label)} ${sentences(hint.reasons)}`);
  if (table.trick !== FIRST_LATE_TRICK) return say(task(game));
  say(`${words().stockGone} ${words().duties(table.rules)} ${task(game)}`);
}

/** @param {ActionReason[]} reasons */
export const sentences = (reasons) => reasons.map(({ text }) => text).join(" ");

/** @param {GameView} game */
function task(game) {
  const { table, hands, legalActions } = game;
  if (!legalActions.length) return words().awaitingFriend;
  if (mustPass(game)) return words().nothingToDeclare;
  if (table.phase === "PHASE_DECLARE") return words().yourDeclaration;
  const turn = table.lead ? words().yourFollow(cardName(table.lead)) : words().yourLead;
  const fromHand = legalActions.some(({ cards }) => hands[0].cards.includes(cards[0]));
  return fromHand ? turn : `${turn} ${words().onlyMelded}`;
}

/** @param {EventTarget | null} target */
const noteOn = (target) =>
  (target instanceof Element && target.closest("[aria-description]")?.ariaDescription) || undefined;

// A card's description is its note, however the player points at it.
const felt = byId("felt");
for (const type of ["click", "focusin", "pointermove"]) {
  felt.addEventListener(type, ({ target }) => explain(noteOn(target)));
}
felt.addEventListener("pointerleave", () => explain());
