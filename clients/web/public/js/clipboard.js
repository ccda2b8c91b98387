// A button that copies some text.

import { byId } from "./dom.js";
import { words } from "./language.js";

/**
 * @param {string} button
 * @param {string} source The element that holds the text.
 * @param {string} outcome The element that says how it went.
 */
export function copyOnClick(button, source, outcome) {
  byId(button).onclick = async () => {
    try {
      await navigator.clipboard.writeText(byId(source).textContent);
      byId(outcome).textContent = words().copied;
    } catch {
      // A page on plain HTTP has no clipboard, except on localhost.
      getSelection()?.selectAllChildren(byId(source));
      byId(outcome).textContent = words().copyByHand;
    }
  };
}
