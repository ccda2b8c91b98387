// Time and movement. With reduced motion nothing moves, but the pauses stay.

import { byId } from "./dom.js";
import { remember } from "./storage.js";

export const GLIDE_MS = 340;

const pace = byId("pace", HTMLSelectElement);
remember(pace);

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} ms */
const paced = (ms) => ms * Number(pace.value);

let hurried = false;
let endPause = () => {};

/**
 * Cuts pauses short, or lets them last again.
 * @param {boolean} now
 */
export function hurry(now) {
  hurried = now;
  if (now) endPause();
}

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
export const pause = (ms) =>
  new Promise((resolve) => {
    endPause = resolve;
    if (hurried) resolve();
    else setTimeout(resolve, paced(ms));
  });

/** @param {HTMLElement} card */
function placeOf(card) {
  const { x, y, width, height } = card.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, size: card.offsetWidth };
}

/**
 * @param {HTMLElement} card
 * @param {ReturnType<typeof placeOf>} from
 */
function glide(card, from, delay = 0) {
  const to = placeOf(card);
  if (stillness.matches || Math.hypot(from.x - to.x, from.y - to.y) < 1) return;
  const translate = `${from.x - to.x}px ${from.y - to.y}px`;
  card.animate([{ translate, scale: from.size / to.size, offset: 0 }], {
    duration: paced(GLIDE_MS),
    delay: paced(delay),
    easing: "cubic-bezier(0.25, 0.8, 0.3, 1)",
    fill: "backwards",
  });
}

/** @type {WeakMap<HTMLElement, HTMLElement>} The card that a newly drawn one stands for. */
export const cameFrom = new WeakMap();

const allCards = () => [
  .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".card")),
];

/**
 * Makes a change at once, then lets each card glide from where it was to where it now is.
 * @param {() => void} change
 */
export function gliding(change) {
  if (stillness.matches) return change();
  const before = new Map(allCards().map((card) => [card, placeOf(card)]));
  change();
  for (const card of allCards()) {
    const from = before.get(card) ?? before.get(cameFrom.get(card) ?? card);
    if (from) glide(card, from);
  }
}

/**
 * Lets cards that are already in place fly there from a pack, one after another.
 * @param {HTMLElement[]} cards
 * @param {HTMLElement} pack
 */
export function dealOut(cards, pack) {
  const from = placeOf(pack);
  cards.forEach((card, index) => glide(card, from, index * 55));
}
