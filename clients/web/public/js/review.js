// The review of a deal: what each of the player's choices cost, with the expert's beside it.

import { byId, make, onClick } from "./dom.js";
import { lookBack, review } from "./game.js";
import { figure, words } from "./language.js";
import { mark, withdraw } from "./offers.js";
import { showScores } from "./scores.js";
import { say, sentences } from "./status.js";
import { layTable } from "./table.js";

/** @import { Session } from "./game.js" */

const WORST = 3;
// A smaller loss would be printed as 0.
const LEAST_LOSS = 0.05;

const panel = byId("reviewer");
const deals = byId("review-deal", HTMLSelectElement);
const slider = byId("choice", HTMLInputElement);

/** @type {Decision[]} */
let decisions = [];
/** @type {Decision | undefined} */
let onShow;
/** @type {GameView} The game before that decision. */
let then;
/** Shows the choice that the slider is at, in its turn among the player's other requests. */
let moved = () => {};

export const reviewing = () => !panel.hidden;

export function closeReview() {
  panel.hidden = true;
}

/**
 * The deals that are over. With a friend, none can be reviewed until the game is.
 * @param {Session} session
 */
export function dealsToReview({ game: { table } }) {
  const length = table.result ? table.deal : table.binding ? 0 : table.deal - 1;
  return Array.from({ length }, (_, index) => index + 1);
}

/**
 * Opens at the deal's costliest choice.
 * @param {Session} session
 */
export async function openReview(session, deal = dealsToReview(session).at(-1)) {
  if (!deal) return;
  withdraw();
  const reply = await review(session, deal);
  ({ decisions } = reply);
  const worst = decisions
    .filter(({ loss }) => loss >= LEAST_LOSS)
    .sort((one, other) => other.loss - one.loss)
    .slice(0, WORST);

  deals.replaceChildren(...dealsToReview(session).map((one) => new Option(words().deal(one))));
  deals.selectedIndex = deal - 1;
  byId("cost").textContent = words().reviewed(
    decisions.length,
    worst.length && figure(reply.totalLoss),
  );
  byId("worst").replaceChildren(...worst.map(jumpTo));
  byId("steps").hidden = byId("judged").hidden = !decisions.length;
  slider.max = `${decisions.length - 1}`;
  slider.valueAsNumber = Math.max(decisions.indexOf(worst[0]), 0);
  if (!reviewing()) {
    panel.hidden = false;
    byId(decisions.length ? "next" : "end-review").focus();
  }
  await showChoice(session);
}

/** @param {Decision} decision */
function jumpTo(decision) {
  const { trick, playedLabel, loss } = decision;
  const button = make(
    "button",
    {},
    make("span", {}, words().trick(trick), make("small", {}, playedLabel)),
    make("b", {}, `−${figure(loss)}`),
  );
  button.onclick = () => goTo(decisions.indexOf(decision));
  return make("li", {}, button);
}

/**
 * Shows the table as it stood before the choice that the slider is at.
 * @param {Session} session
 */
async function showChoice(session) {
  const index = slider.valueAsNumber;
  const decision = decisions[index];
  if (!reviewing() || !decision) return;
  const { turn, trick, played, playedLabel, best, bestLabel, loss, exact } = decision;
  // Someone who drags the slider asks many times, and only the last place matters.
  if (decision !== onShow) then = await lookBack(session, turn);
  onShow = decision;
  layTable(then);
  showScores(then.table);
  say("");

  /** @type {(who: string, action: string, label: string, name: "yours" | "hinted") => Element} */
  const line = (who, action, label, name) => {
    mark(then.legalActions.find((one) => one.action === action)?.cards ?? [], name);
    return make("p", { className: name }, make("i", {}, who), label);
  };
  const title = words().choiceOf(index + 1, decisions.length);
  byId("choice-title").textContent = `${words().trick(trick)} · ${title}`;
  byId("comparison").replaceChildren(
    make("b", {}, loss < LEAST_LOSS ? words().costNothing : words().cost(figure(loss), exact)),
    line(words().page.you, played, playedLabel, "yours"),
    make("small", {}, sentences(decision.playedReasons)),
    line(words().expert, best, bestLabel, "hinted"),
    make("small", {}, best === played ? "" : sentences(decision.reasons)),
  );
}

/** @param {number} index */
function goTo(index) {
  slider.valueAsNumber = index;
  moved();
}

/** @param {(task: (session: Session) => unknown) => void} run */
export function setUpReview(run) {
  slider.oninput = moved = () => run(showChoice);
  deals.onchange = () => run((session) => openReview(session, deals.selectedIndex + 1));
  onClick("previous", () => goTo(slider.valueAsNumber - 1));
  onClick("next", () => goTo(slider.valueAsNumber + 1));
  onClick("end-review", () => run(closeReview));
}
