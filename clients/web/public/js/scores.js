// The score on each player's plate, the points that rise from it, the score sheet and the result.

import { suitSign } from "./cards.js";
import { byId, make } from "./dom.js";
import { named, signed, words } from "./language.js";
import { me, ofSeat, them } from "./table.js";

const sheet = byId("sheet", HTMLTableElement);

/** @type {Table} A copy of the table on show, which events add to between two replies. */
let shown;

/** @param {number} seat */
export function enterTrick(seat) {
  shown.players[seat - 1].tricks += 1;
  showScores(shown);
}

/** @param {ScoreDelta} delta */
export function enterPoints({ seat, points, reason }) {
  const player = shown.players[seat - 1];
  player[reason === "SCORE_REASON_DECLARATION" ? "meldPoints" : "cardPoints"] += points;
  player.score += points;
  showScores(shown);
}

/** @param {ScoreDelta} delta */
export function raisePoints({ seat, points, reason }) {
  const why = make("small", {}, words().reasons[reason] ?? "");
  const rising = make("span", { className: "rising", ariaHidden: "true" }, signed(points), why);
  rising.onanimationend = () => rising.remove();
  ofSeat("gains", seat).append(rising);
}

/**
 * Each score with its name, the player's first.
 * @param {PlayerLine[]} players
 */
export function scoreline(players) {
  const { you, opponent } = words().page;
  return `${you} ${players[me - 1].score} – ${opponent} ${players[them - 1].score}`;
}

/**
 * Who won, how, and on what score.
 * @param {Table} table
 */
export function outcome({ result, players }) {
  if (!result) return [];
  const { drawn, won, lost, resigned } = words();
  const verdict = result.winner ? (result.winner === me ? won : lost) : drawn;
  return [
    verdict,
    ...(result.resigned ? [resigned(result.winner !== me)] : []),
    scoreline(players),
  ];
}

/** @param {Table} table */
export function showScores(table) {
  shown = structuredClone(table);
  for (const { seat, score } of table.players) ofSeat("score", seat).textContent = `${score}`;
  const { preset, targetScore } = table.rules;
  byId("terms").textContent = `${named(words().presets, preset)} · ${words().length(targetScore)}`;

  const inPlay = table.scoreSheet.some((line) => line.deal === table.deal) ? [] : [table];
  const deals = [...table.scoreSheet, ...inPlay];
  for (const body of [...sheet.tBodies]) body.remove();
  sheet.tHead?.after(...deals.map((line) => dealLines(line, line === table)));
  sheet.tFoot?.replaceChildren(row("total", table.players, ({ score }) => score));

  byId("result").hidden = !table.result;
  const [verdict, ...details] = outcome(table);
  byId("verdict").textContent = verdict;
  byId("details").replaceChildren(...details.map((line) => make("p", {}, line)));
}

/** @param {PlayerLine} player */
const dealTotal = ({ cardPoints, meldPoints }) => cardPoints + meldPoints;

/** @param {PlayerLine} player */
const before = (player) => player.score - dealTotal(player);

/**
 * One deal, as sums that can be checked from top to bottom.
 * @param {ScoreLine} line
 * @param {boolean} inPlay
 */
function dealLines({ deal, trump, players }, inPlay) {
  const title = make("th", { colSpan: 3, scope: "rowgroup" }, `${words().deal(deal)} `);
  title.append(suitSign(trump));
  const carried = players.some(before);
  return make(
    "tbody",
    {},
    make("tr", {}, title),
    row("tricks", players, ({ tricks }) => tricks),
    row("cardPoints", players, ({ cardPoints, rounding = 0 }) => cardPoints - rounding),
    ...(inPlay ? [] : [row("rounding", players, ({ rounding = 0 }) => signed(rounding))]),
    row("meldPoints", players, ({ meldPoints }) => meldPoints),
    ...(shown.rules.targetScore || carried ? [row("dealTotal", players, dealTotal)] : []),
    ...(carried ? [row("carried", players, before)] : []),
  );
}

/**
 * @param {keyof ReturnType<typeof words>["sheet"]} name
 * @param {PlayerLine[]} players
 * @param {(player: PlayerLine) => number | string} figure
 */
function row(name, players, figure) {
  const cells = [me, them].map((seat) => make("td", {}, `${figure(players[seat - 1])}`));
  return make(
    "tr",
    { className: name },
    make("th", { scope: "row" }, words().sheet[name]),
    ...cells,
  );
}
