// The cards on the felt. Each place is an element whose children are its cards.

import { BACK, drawCard, nameCard, suitSign } from "./cards.js";
import { byId } from "./dom.js";
import { marksOf, markLetters, named, words } from "./language.js";
import { cameFrom } from "./motion.js";

export const stock = byId("stock");
export const turnUp = byId("turn-up");

/** The player's seat, which is on the near side, and the opponent's. */
export let [me, them] = [1, 2];

/** @param {number} seat */
export function sitAt(seat) {
  [me, them] = [seat, 3 - seat];
}

/**
 * A seat's own one of a pair of elements.
 * @param {string} name
 * @param {number} seat
 */
export const ofSeat = (name, seat) => byId(`${seat === me ? "my" : "their"}-${name}`);

/** @param {number} seat */
export function placesOf(seat) {
  const [hand, melded, played, pile] = ["hand", "melded", "played", "pile"].map((place) =>
    ofSeat(place, seat),
  );
  return { hand, melded, played, pile };
}

/** @param {HTMLElement} place */
export const cardsIn = (place) => /** @type {HTMLElement[]} */ ([...place.children]);

/** @param {number} length */
export const backs = (length) => Array.from({ length }, () => BACK);

/**
 * Tells the style sheet how many cards a place has and which each is, to fan or stack them.
 * @param {HTMLElement} place
 */
function count(place) {
  place.style.setProperty("--count", `${place.children.length}`);
  cardsIn(place).forEach((card, index) => card.style.setProperty("--index", `${index}`));
}

/**
 * Makes a place hold these cards. Those already there stay, and so keep the focus.
 * @param {HTMLElement} place
 * @param {string[]} cards
 */
export function lay(place, cards) {
  const spare = cardsIn(place);
  const wanted = cards.map((card) => {
    const at = spare.findIndex((element) => element.dataset.card === card);
    return at < 0 ? drawCard(card, place.matches(".mine")) : nameCard(spare.splice(at, 1)[0]);
  });
  for (const element of spare) element.remove();
  wanted.forEach((element, index) => {
    if (place.children[index] !== element) place.insertBefore(element, place.children[index]);
  });
  count(place);
}

/**
 * Moves a card to another place, where it may show another side.
 * @param {HTMLElement | undefined} element
 * @param {HTMLElement} place
 * @param {string} card
 */
export function carry(element, place, card) {
  const [from, arrived] = [element?.parentElement, drawCard(card, place.matches(".mine"))];
  if (element) cameFrom.set(arrived, element);
  element?.remove();
  place.append(arrived);
  if (from) count(from);
  count(place);
}

/**
 * A seat's card: of twins, the one that was clicked; if it is not on show, a face-down one.
 * @param {number} seat
 * @param {string} card
 */
export function held(seat, card) {
  const { hand, melded } = placesOf(seat);
  const all = [...cardsIn(hand), ...cardsIn(melded)];
  const copies = all.filter((element) => element.dataset.card === card);
  return (
    copies.find((element) => element.matches(".chosen")) ??
    copies[0] ??
    all.find((element) => element.dataset.card === BACK)
  );
}

/**
 * Lays out every card of a game.
 * @param {GameView} game
 */
export function layTable({ table, hands }) {
  lay(stock, backs(table.stockCount));
  lay(turnUp, table.turnUp ? [table.turnUp] : []);
  for (const { seat, handCount, shown, melded, tricks } of table.players) {
    const places = placesOf(seat);
    const hand = hands.find((one) => one.seat === seat);
    const hasLed = table.lead && table.toAct && table.toAct !== seat;
    // The latest trick lies face up on its winner's pile.
    const latest = table.lastTrick?.winner === seat ? table.lastTrick.cards : [];
    lay(places.hand, hand?.cards ?? [...backs(handCount - shown.length), ...shown]);
    lay(places.melded, melded);
    lay(places.played, hasLed ? [table.lead] : []);
    lay(places.pile, [...backs(2 * tricks - latest.length), ...latest]);
    ofSeat("plate", seat).classList.toggle("on-turn", table.toAct === seat);
  }

  const { handCount, bot, botStrength } = table.players[them - 1];
  placesOf(them).hand.ariaLabel = words().theirHand(handCount);
  placesOf(them).hand.classList.toggle("open", hands.length > 1);
  const level = botStrength ? words().strength(botStrength) : words().levels[bot];
  byId("bot-level").textContent = level ?? "";
  byId("stock-count").textContent = table.stockCount ? words().stock(table.stockCount) : "";
  byId("duties").textContent = table.turnUp || table.result ? "" : words().duties(table.rules);
  byId("trump").replaceChildren(
    suitSign(table.trump),
    ` ${words().trump}: ${named(words().suits, table.trump)}`,
  );
  describeCards();
}

/**
 * Gives each card on the felt the note that says why it lies as it does, if it needs one.
 * @param {string} only A selector.
 */
export function describeCards(only = "") {
  /** @type {NodeListOf<HTMLElement>} */
  const cards = byId("felt").querySelectorAll(`.card:not(.back)${only}`);
  for (const element of cards) element.ariaDescription = noteFor(element);
}

/** @param {HTMLElement} element */
function noteFor(element) {
  const { card = BACK } = element.dataset;
  if (element.matches(".melded > *")) return words().meldedNote(markLetters(card), marksOf(card));
  if (element.matches("#their-hand:not(.open) > *")) return words().shownNote;
  if (element.matches("#turn-up > *")) return words().turnUpNote;
  return element.matches(".pile > *") ? words().pileNote : null;
}
