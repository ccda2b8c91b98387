// The game loop, and what each button does. Start reading here.

import { call, Failure } from "./api.js";
import { ask, askTerms, showRules, showWelcome, usualBot } from "./dialogs.js";
import { byId, enable, onClick } from "./dom.js";
import { setUpDrawer } from "./drawer.js";
import { actOut } from "./events.js";
import { awaitNews, canInvite, forgetInvitation, invitation, showInvitation } from "./friend.js";
import * as engine from "./game.js";
import { setUpKeyboard } from "./keyboard.js";
import { speakOf, translatePage } from "./language.js";
import { gliding } from "./motion.js";
import { offer, withdraw } from "./offers.js";
import { queue } from "./queue.js";
import { download, read } from "./records.js";
import { closeReview, dealsToReview, openReview, reviewing, setUpReview } from "./review.js";
import { keepGame, recallGame, saved, storeIsDamaged } from "./saved.js";
import { showScores } from "./scores.js";
import { prompt } from "./status.js";
import { layTable, sitAt } from "./table.js";
import { clearTrouble, showTrouble } from "./trouble.js";

/** @import { Session } from "./game.js" */
/** @import { Task } from "./queue.js" */

/** @type {Session | undefined} */
let session;
/** @type {Presets | undefined} */
let presets;
/** Whether a move of the player's is on its way to the server. */
let moving = false;
let watch = new AbortController();

const run = queue({
  begin() {
    watch.abort();
    clearTrouble();
  },
  async prepare() {
    // Another tab may have played on. What it stored is the game.
    if (recallGame() && session) await resume();
    presets ??= await call("presets");
  },
  fail,
  rest,
});

/**
 * @param {unknown} error
 * @param {Task} task
 */
function fail(error, task) {
  const { record, bots } = saved ?? {};
  showTrouble(error, {
    retry: () => run(task),
    stuck: !session,
    restore: record && (() => run(() => load({ record, bots }))),
  });
}

/** Hands the table to the player. */
function rest() {
  moving = false;
  enableButtons();
  if (!session || reviewing()) return;
  const now = session;
  show(now.game);
  offer(now.game, now.hint, (action) => choose(now, action));
  prompt(now.game, now.hint);
  if (!now.game.table.binding || now.game.table.result) return;
  watch = new AbortController();
  awaitNews(now, watch.signal).then(
    (next) => next && run(() => session === now && advance(next)),
    (error) => fail(error, () => {}),
  );
}

/** @param {GameView} game */
function show(game) {
  gliding(() => layTable(game));
  showScores(game.table);
}

const hasMoved = () => moving || (session && engine.movesOf(session).length);

function enableButtons() {
  const table = session?.game.table;
  const playing = table && !reviewing();
  enable("hint", playing && !table.binding && !table.result);
  enable("undo", playing && !table.binding && hasMoved());
  enable("resign", playing && !table.result);
  enable("review", session && dealsToReview(session).length);
  enable("rules", table && presets);
  enable("new", presets);
  enable("save", saved?.record);
  byId("invite").hidden = !session || !canInvite(session) || Boolean(table?.result);
}

/**
 * Makes a reply the game, and acts out how it came about.
 * @param {Session} next
 */
async function advance(next) {
  session = next;
  withdraw();
  closeReview();
  speakOf(next.game.table.binding);
  sitAt(engine.seatIn(next.game));
  await actOut(next);
  show(next.game);
}

/**
 * Stores a move before it is acted out, so that a reload loses nothing. Nothing else is stored.
 * @param {Session} next
 */
function commit(next) {
  keepGame(next);
  return advance(next);
}

/**
 * As `commit`, unless another tab has moved while this reply was on its way.
 * @param {Session} next
 */
const commitIfFirst = (next) => (recallGame() ? resume() : commit(next));

/** @returns {Promise<void>} */
async function resume() {
  if (!saved) return commit(await engine.start({}, usualBot()));
  session = undefined; // If the call fails, the older game must not be played on.
  const found = await engine.resume(saved);
  const next = await engine.finishTurn(found);
  // A game stored with no whole record, or no bots, gets them now.
  const whole = found.game.table.binding || (saved.bots && next.record === saved.record);
  return whole ? advance(next) : commitIfFirst({ ...next, events: [] });
}

/**
 * @param {Session} now The game that the player was looking at.
 * @param {string} action
 */
function choose(now, action) {
  moving = true;
  withdraw();
  enableButtons();
  runOnGame((latest) => latest === now && act(now, action));
}

/**
 * @param {Session} now
 * @param {string} action
 */
async function act(now, action) {
  try {
    await commitIfFirst(await engine.act(now, action));
  } catch (error) {
    // The friend got there first, by resigning or while the player was resigning.
    if (!(error instanceof Failure && error.reason === "ALREADY_PLAYED")) throw error;
    const next = await engine.news(now);
    await advance(next);
    if (action === "resign" && !next.game.table.result) await act(next, action);
  }
}

/** @param {{record: object, bots?: Bot[]}} file */
const load = async ({ record, bots }) =>
  commit(await engine.replay({ record, bots: bots?.length ? bots : [usualBot()] }));

/** Asks before a game in play is lost. */
function mayLeave() {
  const table = session?.game.table;
  return !table || table.result || !(hasMoved() || table.binding) || ask("leave-dialog");
}

/** Opens the stored game or a first one, and then any that the address invites to. */
async function arrive() {
  const [invited, first, damaged] = [invitation(), !saved, storeIsDamaged()];
  // The stored game may be beyond opening, and that must not stop an invitation.
  if (!session && invited && saved) await resume().catch(() => {});
  if (!session && !invited) await resume();
  if (invited) await join(invited);
  if (damaged) showTrouble(new Failure("STORE_DAMAGED"));
  else if (first) showWelcome();
}

/** @param {import("./saved.js").Saved} invited */
async function join(invited) {
  const next = await engine.resume(invited).catch((error) => {
    if (["STATE_INVALID", "TOKEN_INVALID", "BAD_REQUEST"].includes(error.reason)) return undefined;
    throw error;
  });
  forgetInvitation();
  if (!next?.game.hands.length || !next.game.table.binding) {
    if (!session) await resume();
    showTrouble(new Failure("BAD_INVITATION"));
  } else if (session?.game.table.gameId !== next.game.table.gameId) {
    if (await mayLeave()) await commit(next);
  } else if (session.tokens.seat1) {
    showTrouble(new Failure("OWN_INVITATION"));
  }
}

/** @param {(now: Session) => unknown} task */
const runOnGame = (task) =>
  run(async () => {
    if (!session) await resume();
    if (session) await task(session);
  });

async function newGame() {
  if (!presets || !(await mayLeave())) return;
  const terms = await askTerms(presets, session?.game.table);
  if (!terms) return;
  run(async () => {
    const next = await engine.start(terms.rules, terms.bot);
    await commit(next);
    if (canInvite(next)) showInvitation(next);
  });
}

onClick("new", newGame);
onClick("again", newGame);
onClick("invite", () => session && showInvitation(session));
onClick("rules", () => presets && session && showRules(presets, session.game.table.rules));

onClick("hint", () =>
  runOnGame(async (now) => {
    if (now.game.legalActions.length) now.hint ??= await engine.hint(now);
  }),
);

onClick("undo", () => {
  withdraw();
  runOnGame(async (now) => {
    const before = await engine.undo(now);
    if (before) await commitIfFirst(before);
  });
});

onClick("resign", async () => {
  if (await ask("resign-dialog")) runOnGame((now) => now.game.table.result || act(now, "resign"));
});

onClick("save", () => {
  const save = () => {
    const { record, bots } = saved ?? {};
    if (record) download({ record, bots }, session?.game.table.gameId ?? "game");
  };
  // After any move that is on its way. A game that will not open is saved as it was stored.
  return session ? run(save) : save();
});

const picker = byId("file", HTMLInputElement);
onClick("load", () => picker.click());
picker.onchange = () => {
  const [file] = picker.files ?? [];
  picker.value = ""; // So that the same file can be picked again.
  if (!file) return;
  run(async () => {
    const content = await read(file);
    if (await mayLeave()) await load(content);
  });
};

onClick("review", () => runOnGame(openReview));
onClick("review-game", () => runOnGame(openReview));
setUpReview(runOnGame);

byId("language").addEventListener("change", () => {
  translatePage();
  // The engine's words, too, must come again.
  runOnGame(({ game, tokens, record }) =>
    engine.resume({ state: game.state, tokens, record }).then(advance),
  );
});

// On a phone the tools are in a menu, which must not hide what they do.
byId("tools").onclick = ({ target }) => {
  if (target instanceof HTMLButtonElement) byId("more").togglePopover(false);
};

addEventListener("storage", ({ key }) => key === "pinnacolo.game" && run(arrive));
addEventListener("hashchange", () => run(arrive));

translatePage();
setUpDrawer();
setUpKeyboard();
run(arrive);
