// Helpers for the page. Text goes in as text: nothing here, or anywhere, parses HTML.

/**
 * The page's element with this id.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`The page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * A new element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {NoInfer<HTMLElementTagNameMap[Tag]>}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Not `disabled`, which would drop the keyboard's focus at every move.
 * @param {string} id
 * @param {unknown} enabled
 */
export function enable(id, enabled) {
  byId(id).ariaDisabled = `${!enabled}`;
}

/**
 * @param {string} id
 * @param {() => unknown} handler Called only while the button is enabled.
 */
export function onClick(id, handler) {
  const button = byId(id);
  button.addEventListener("click", () => button.ariaDisabled === "true" || handler());
}
