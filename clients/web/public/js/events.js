// Acts out a reply's events, one by one, on a table that shows the game before them.

import { BACK } from "./cards.js";
import { byId, make } from "./dom.js";
import { cardName, named, signed, words } from "./language.js";
import { dealOut, GLIDE_MS, gliding, pause } from "./motion.js";
import { enterPoints, enterTrick, raisePoints, scoreline, showScores } from "./scores.js";
import { say } from "./status.js";
import { backs, cardsIn, carry, held, lay, layTable, me, placesOf, them } from "./table.js";
import { stock, turnUp } from "./table.js";

const BOT_MS = 350;
const DEAL_MS = 1000;
const TRICK_MS = 900;
const CALLOUT_MS = 1400;

/** @param {Reply} reply */
export async function actOut({ game, events, scoreDeltas }) {
  const myHand = game.hands[0];

  /** @type {(event: GameEvent, ...reasons: string[]) => ScoreDelta[]} */
  const deltas = ({ turn }, ...reasons) =>
    scoreDeltas
      .filter((delta) => delta.turn === turn)
      .filter((delta) => reasons.includes(delta.reason.replace("SCORE_REASON_", "")));

  /** @param {ScoreDelta} delta */
  const score = (delta) => {
    enterPoints(delta);
    raisePoints(delta);
  };

  /** @type {(text: string, bold: string, ms?: number) => Promise<void>} */
  const callOut = (text, bold, ms = CALLOUT_MS) => {
    byId("callout").replaceChildren(make("p", {}, text, make("b", {}, bold)));
    return pause(ms).then(() => byId("callout").replaceChildren());
  };

  for (const event of events) {
    if (event.dealStarted) {
      layTable(game);
      // The reply may already hold the opponent's lead, which is a later event.
      for (const lead of cardsIn(placesOf(them).played)) carry(lead, placesOf(them).hand, BACK);
      showScores(game.table);
      for (const seat of [me, them]) dealOut(cardsIn(placesOf(seat).hand), stock);
      say(words().dealt(named(words().suits, game.table.trump)));
      deltas(event, "DEALER_DIS").forEach(raisePoints); // The reply's scores already hold it.
      await pause(DEAL_MS);
    } else if (event.cardPlayed) {
      const { seat, card } = event.cardPlayed;
      const face = card.slice(0, 2);
      if (seat === them && !game.table.binding) await pause(BOT_MS);
      gliding(() => carry(held(seat, card), placesOf(seat).played, face));
      say(words().played(seat === me, cardName(face)));
      await pause(GLIDE_MS);
    } else if (event.trickTaken) {
      const { seat, cards } = event.trickTaken;
      cardsIn(placesOf(seat).played)[0]?.classList.add("winner");
      say(words().took(seat === me));
      enterTrick(seat);
      deltas(event, "TRICK", "LAST_TRICK", "ROUNDING").forEach(score);
      await pause(TRICK_MS);
      gliding(() => gather(cards, seat));
      await pause(GLIDE_MS);
    } else if (event.declared) {
      const { seat, meld, cards, melded, points } = event.declared;
      const name = named(words().melds, meld);
      gliding(() =>
        cards.forEach((card, i) => carry(held(seat, card), placesOf(seat).melded, melded[i])),
      );
      say(words().declared(seat === me, name));
      deltas(event, "DECLARATION").forEach(score);
      await callOut(name, signed(points));
    } else if (event.disExchanged) {
      const { seat, taken } = event.disExchanged;
      // The dis is the new turn-up, unless that has been drawn within this same reply.
      const dis = game.table.turnUp || events.findLast((one) => one.cardDrawn)?.cardDrawn?.card;
      gliding(() => {
        carry(cardsIn(turnUp)[0], placesOf(seat).hand, taken);
        carry(held(seat, dis ?? BACK), turnUp, dis ?? BACK);
      });
      say(words().exchanged(seat === me, cardName(taken)));
      deltas(event, "DECLARATION").forEach(score);
      await pause(CALLOUT_MS);
    } else if (event.passed) {
      say(words().passed(event.passed.seat === me));
      await pause(GLIDE_MS);
    } else if (event.cardDrawn) {
      const { seat } = event.cardDrawn;
      // Events are public, so the player's own card comes from the private part of the reply.
      const card = seat === me ? myHand.lastDrawn : event.cardDrawn.card;
      gliding(() => {
        carry(cardsIn(stock).at(-1) ?? cardsIn(turnUp)[0], placesOf(seat).hand, card);
        if (seat === me) lay(placesOf(me).hand, myHand.cards);
      });
      if (card) say(words().drew(seat === me, cardName(card)));
      await pause(GLIDE_MS);
      if (!cardsIn(turnUp).length) {
        await callOut(words().stockGone, words().duties(game.table.rules), 2 * CALLOUT_MS);
      }
    } else if (event.dealEnded && !game.table.result) {
      const { deal, players } = event.dealEnded.line;
      say(`${words().dealEnded(deal)}: ${scoreline(players)}.`);
      await callOut(words().dealEnded(deal), scoreline(players), 2 * CALLOUT_MS);
    }
  }
}

/**
 * Turns the previous trick face down, and puts this one on its winner's pile.
 * @param {string[]} cards
 * @param {number} winner
 */
function gather(cards, winner) {
  const places = [me, them].map(placesOf);
  const played = places.flatMap((one) => cardsIn(one.played));
  for (const { pile } of places) lay(pile, backs(pile.children.length));
  for (const card of cards) {
    const at = played.findIndex((element) => element.dataset.card === card);
    carry(played.splice(at, 1)[0], placesOf(winner).pile, card);
  }
}
