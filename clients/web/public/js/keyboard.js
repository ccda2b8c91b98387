// Playing by keyboard.

import { byId } from "./dom.js";

let byKeyboard = false;

/** What is on offer, and the greyed cards beside it, which say why not. */
const controls = () => [
  .../** @type {NodeListOf<HTMLElement>} */ (
    byId("felt").querySelectorAll("[data-action], .blocked")
  ),
];

/**
 * Moves the focus, but only for someone at the keyboard.
 * @param {Element | null} element
 */
export function leadTo(element) {
  if (byKeyboard && element instanceof HTMLElement) element.focus();
}

export function setUpKeyboard() {
  addEventListener("pointerdown", () => (byKeyboard = false));
  addEventListener("keydown", (event) => {
    byKeyboard = true;
    const { key, target } = event;
    // A held Enter would press each card that the focus is led to.
    if (key === "Enter" && event.repeat) return event.preventDefault();
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!(target instanceof Element) || target.closest("input, select, pre, dialog")) return;
    const all = controls();
    const at = all.findIndex((control) => control === target);
    const [next, previous] = [(at + 1) % all.length, Math.max(at, 0) - 1];
    // Left and right lead to the cards from anywhere. Elsewhere, the other keys scroll the page.
    const within = at >= 0 && { ArrowDown: next, ArrowUp: previous, Home: 0, End: -1 };
    const to = { ArrowRight: next, ArrowLeft: previous, ...within }[key];
    if (to === undefined || !all.length) return;
    event.preventDefault();
    all.at(to)?.focus();
  });
}
