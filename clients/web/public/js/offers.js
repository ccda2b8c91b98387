// What the player can and cannot do. All of it comes from legalActions and blocked, matched to the
// cards by equality.

import { cardChip, drawCard } from "./cards.js";
import { byId, make } from "./dom.js";
import { leadTo } from "./keyboard.js";
import { cardName, signed, words } from "./language.js";
import { cardsIn, describeCards, held, me, placesOf, turnUp } from "./table.js";

const felt = byId("felt");
const preview = byId("preview");
const myCards = () => [...cardsIn(placesOf(me).hand), ...cardsIn(placesOf(me).melded)];

/** @param {string} card */
const copiesOf = (card) => myCards().filter((one) => one.dataset.card === card);

let byTouch = false;
addEventListener("pointerdown", ({ pointerType }) => (byTouch = pointerType !== "mouse"));
addEventListener("keydown", () => (byTouch = false));

/**
 * @param {GameView} game
 * @param {Suggestion | undefined} hint
 * @param {(action: string) => void} choose
 */
export function offer({ table, legalActions, blocked }, hint, choose) {
  withdraw();
  for (const action of legalActions) {
    const isCard = action.kind === "ACTION_KIND_PLAY";
    for (const control of isCard ? copiesOf(action.cards[0]) : [buttonFor(action, table)]) {
      control.dataset.action = action.action;
      control.ariaDisabled = "false";
      control.classList.toggle("hinted", action.action === hint?.action);
      control.onclick = () => {
        if (isCard && byTouch && !control.matches(".chosen")) return lift(control);
        choose(action.action);
        control.classList.add("chosen");
      };
    }
  }
  for (const { card, message } of blocked) {
    for (const copy of copiesOf(card)) {
      copy.classList.add("blocked");
      copy.ariaDescription = message;
    }
  }
  if (legalActions.length && table.phase === "PHASE_DECLARE") {
    for (const card of cardsIn(placesOf(me).hand)) card.ariaDescription = words().declareFirst;
  }

  const hinted = felt.querySelector(".hinted");
  hinted?.scrollIntoView({ block: "nearest" });
  // A played card takes the focus with it.
  const lost =
    document.activeElement === document.body || !document.activeElement?.checkVisibility();
  leadTo(hinted ?? (lost ? (felt.querySelector("[data-action]") ?? byId("review-game")) : null));
}

export function withdraw() {
  for (const id of ["declarations", "pass", "preview"]) byId(id).replaceChildren();
  turnUp.classList.remove("involved");
  for (const card of myCards()) {
    delete card.dataset.action;
    card.ariaDisabled = "true";
    card.onclick = null;
    card.classList.remove("blocked", "chosen", "hinted", "yours", "involved");
  }
  describeCards();
}

/**
 * A finger hides the sliver of card that it touches, so a first tap only shows the card in full.
 * @param {HTMLElement} control
 */
function lift(control) {
  const { card = "" } = control.dataset;
  describeCards(".chosen");
  for (const one of myCards()) one.classList.toggle("chosen", one === control);
  control.ariaDescription = words().tapAgain(cardName(card));
  preview.replaceChildren(drawCard(card, false));
  preview.onclick = () => control.click();
}

/**
 * @param {LegalAction} action
 * @param {Table} table
 */
function buttonFor({ kind, label, cards, points }, table) {
  const exchanges = kind === "ACTION_KIND_EXCHANGE";
  const chips = [...cards.map(cardChip), ...(exchanges ? ["→", cardChip(table.turnUp)] : [])];
  const button = make(
    "button",
    { className: "offer" },
    make("span", { className: "name" }, label),
    make("span", { className: "chips" }, ...chips),
    make("b", {}, points ? signed(points) : ""),
  );
  /** @param {boolean} on */
  const involve = (on) => {
    mark(on ? cards : [], "involved");
    turnUp.classList.toggle("involved", on && exchanges);
  };
  button.onpointerenter = button.onfocus = () => involve(true);
  button.onpointerleave = button.onblur = () => involve(false);
  return byId(kind === "ACTION_KIND_PASS" ? "pass" : "declarations").appendChild(button);
}

/**
 * Gives a class to these of the player's cards, and takes it from the rest.
 * @param {string[]} cards
 * @param {"hinted" | "yours" | "involved"} name
 */
export function mark(cards, name) {
  const chosen = cards.map((card) => held(me, card));
  for (const card of myCards()) card.classList.toggle(name, chosen.includes(card));
}
