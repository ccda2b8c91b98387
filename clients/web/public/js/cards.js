// Draws a card from the shapes in cards.svg.

import { make } from "./dom.js";
import { cardName, markLetters } from "./language.js";

/** A face-down card. The API, too, writes a card that is not seen as "". */
export const BACK = "";

/** @type {Record<string, string>} */
const SUIT_SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };

// Each pip's centre, on a card of 100 by 140.
const EIGHT_PIPS = [28, 56, 84, 112].flatMap((y) => [35, 65].map((x) => [x, y]));
/** @type {Record<string, number[][]>} */
const PIPS = { 9: [...EIGHT_PIPS, [50, 70]], T: [...EIGHT_PIPS, [50, 42], [50, 98]] };

/** @param {string} card */
const rankOf = (card) => (card[0] === "T" ? "10" : card[0]);

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} card */
function picture(card) {
  const [rank, suit] = card;
  /** @type {(x: number, y: number, size: number) => Element} */
  const pip = (x, y, size) =>
    svg("use", {
      href: `cards.svg#suit-${suit}`,
      transform: `translate(${x} ${y}) scale(${(y > 70 ? -size : size) / 20})`,
    });
  const figure = () => svg("use", { href: `cards.svg#rank-${rank}`, class: "figure" });
  const isCourt = rank !== "A" && !PIPS[rank];
  const half = () => [
    ...(isCourt ? [figure(), pip(30, 21, 10)] : []),
    svg("text", { x: "12.5", y: "23", class: `index-${rank}` }, rankOf(card)),
    pip(12.5, 35, 16),
  ];
  return svg(
    "svg",
    { viewBox: "0 0 100 140", "aria-hidden": "true" },
    ...half(),
    svg("g", { transform: "rotate(180 50 70)" }, ...half()),
    ...(rank === "A" ? [figure(), pip(50, 70, 36)] : []),
    ...(PIPS[rank] ?? []).map(([x, y]) => pip(x, y, 17.5)),
  );
}

/**
 * @param {string} card Such as "QS", "QS:mp" or BACK.
 * @param {boolean} mine Whether it is the player's to pick, and so a button.
 * @returns {HTMLElement}
 */
export function drawCard(card, mine) {
  const element = mine ? make("button", { ariaDisabled: "true" }) : make("div", { role: "img" });
  element.className = card ? `card suit-${card[1]}` : "card back";
  element.dataset.card = card;
  if (card) element.append(picture(card));
  if (card.includes(":")) element.append(make("span", { className: "marks" }));
  return nameCard(element);
}

/**
 * Names a card to a screen reader, and letters its marks, in the present language.
 * @param {HTMLElement} element
 */
export function nameCard(element) {
  const { card = BACK } = element.dataset;
  element.querySelector(".marks")?.replaceChildren(markLetters(card));
  if (card) element.ariaLabel = cardName(card);
  else element.ariaHidden = "true";
  return element;
}

/** @param {string} suit */
export const suitSign = (suit) =>
  make("span", { className: `sign suit-${suit}`, ariaHidden: "true" }, SUIT_SIGNS[suit]);

/**
 * A card as a word in a line of text, such as Q♠.
 * @param {string} card
 */
export const cardChip = (card) =>
  make(
    "span",
    { className: `chip suit-${card[1]}`, role: "img", ariaLabel: cardName(card) },
    rankOf(card) + SUIT_SIGNS[card[1]],
    make("sup", {}, markLetters(card)),
  );
