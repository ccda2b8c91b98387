// The chosen language, and the names of cards and actions in it.

import { byId } from "./dom.js";
import { remember } from "./storage.js";
import { en } from "./words/en.js";
import { it } from "./words/it.js";

const menu = byId("language", HTMLSelectElement);
remember(menu, navigator.language.slice(0, 2));

let againstFriend = false;

export const locale = () => menu.value;
export const words = () => (locale() === "it" ? it : en)(againstFriend);

/**
 * Makes the words speak of a friend, or of the bot.
 * @param {boolean} friend
 */
export function speakOf(friend) {
  if (friend === againstFriend) return;
  againstFriend = friend;
  translatePage();
}

/** Fills in the page's fixed text: data-text for content, data-label for an accessible name. */
export function translatePage() {
  const { page } = words();
  document.documentElement.lang = locale();
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = named(page, element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = named(page, element.getAttribute("data-label") ?? "");
  }
}

/**
 * A name from a list. A value that a later engine adds goes by the engine's name for it.
 * @param {Record<string, string>} names
 * @param {string} value
 */
export const named = (names, value) => names[value] ?? value;

/** @param {string} card Such as "QS" or "QS:mp". */
export function cardName(card) {
  const { ranks, suits, cardOf, meldedIn } = words();
  const name = cardOf(named(ranks, card[0]), named(suits, card[1]));
  const served = marksOf(card);
  return served.length ? `${name} (${meldedIn(served.join(", "))})` : name;
}

/**
 * The names of the declarations that a card has served in.
 * @param {string} card
 */
export const marksOf = (card) => [...card.slice(3)].map((mark) => named(words().marks, mark));

/**
 * Their initials.
 * @param {string} card
 */
export const markLetters = (card) =>
  marksOf(card)
    .map(([initial]) => initial)
    .join("");

/** @param {number} points */
export const figure = (points) => points.toLocaleString(locale(), { maximumFractionDigits: 1 });

/** @param {number} points */
export const signed = (points) =>
  points.toLocaleString(locale(), { signDisplay: "exceptZero", maximumFractionDigits: 1 });
