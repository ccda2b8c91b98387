// The dialogs for a first visit, a new game and the rules, filled from what the engine says.

import { drawCard } from "./cards.js";
import { byId, make } from "./dom.js";
import { named, words } from "./language.js";
import { keep, recall } from "./storage.js";

const TARGETS = [0, 500, 1000, 1500];
const RANKS_FROM_HIGH = ["AS", "TS", "KS", "QS", "JS", "9S"];

/** @type {Record<string, number>} Where each level lies on the slider. */
const STRENGTHS = {
  BOT_LEVEL_RANDOM: 1,
  BOT_LEVEL_EASY: 45,
  BOT_LEVEL_NORMAL: 80,
  BOT_LEVEL_EXPERT: 100,
};

const slider = byId("strength", HTMLInputElement);

/**
 * The bot last chosen: by its strength, or else by a level that the browser remembers.
 * @returns {Bot}
 */
export function usualBot() {
  const [strength, level] = [recall("strength"), recall("level")];
  if (Number.isInteger(strength) && strength >= 1 && strength <= 100) return { seat: 2, strength };
  return { seat: 2, level: Object.keys(STRENGTHS).includes(level) ? level : "BOT_LEVEL_NORMAL" };
}

/**
 * Shows a dialog, and says whether it was closed by its "yes" button.
 * @param {string} id
 * @returns {Promise<boolean>}
 */
export function ask(id) {
  const dialog = byId(id, HTMLDialogElement);
  for (const row of dialog.querySelectorAll(".ranks")) {
    row.replaceChildren(...RANKS_FROM_HIGH.map((card) => drawCard(card, false)));
  }
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

export const showWelcome = () => ask("welcome-dialog");

/**
 * Fills a group of radio buttons.
 * @template {string | number} T
 * @param {string} name
 * @param {T[]} values
 * @param {(value: T) => Node | string} label
 * @param {T | undefined} usual
 * @returns {() => T} Reads the choice.
 */
function radios(name, values, label, usual) {
  const labels = values.map((value, index) => {
    const checked = value === usual || index === 0;
    const input = make("input", { type: "radio", name, value: `${value}`, checked });
    return make("label", {}, input, label(value));
  });
  byId(name).replaceChildren(...labels);
  return () => values[labels.findIndex((one) => one.querySelector(":checked"))];
}

function showStrength() {
  /** @param {string} level */
  const distance = (level) => Math.abs(STRENGTHS[level] - slider.valueAsNumber);
  const [nearest] = Object.keys(STRENGTHS).sort((one, other) => distance(one) - distance(other));
  slider.ariaValueText = `${slider.value} · ${words().levels[nearest]}`;
  byId("strength-name").textContent = slider.ariaValueText;
}

slider.oninput = showStrength;

/**
 * A preset's name, and what sets it apart from the others.
 * @param {Presets["presets"]} presets
 * @param {string} name
 */
function presetLabel(presets, name) {
  const all = presets.map(({ rules }) => words().traits(rules));
  const own = all[presets.findIndex((preset) => preset.name === name)];
  const apart = own.filter((trait) => !all.every((traits) => traits.includes(trait)));
  return make("span", {}, named(words().presets, name), make("small", {}, apart.join(" · ")));
}

/**
 * @param {Presets} offered
 * @param {Table | undefined} table The game in play, whose terms are offered first.
 * @returns {Promise<{rules: Partial<Rules>, bot?: Bot} | undefined>} With no bot, for a friend.
 */
export async function askTerms({ presets }, table) {
  const { opponents, length } = words();
  const [usual, names] = [usualBot(), presets.map(({ name }) => name)];
  const lastOpponent = table?.binding ? "friend" : "bot";
  const opponent = radios("opponents", ["bot", "friend"], (one) => opponents[one], lastOpponent);
  const preset = radios("presets", names, (one) => presetLabel(presets, one), table?.rules.preset);
  const target = radios("targets", TARGETS, length, table?.rules.targetScore);
  slider.valueAsNumber = usual.strength ?? STRENGTHS[usual.level ?? ""];
  showStrength();
  if (!(await ask("new-dialog"))) return undefined;

  const rules = { preset: preset(), targetScore: target() };
  if (opponent() === "friend") return { rules };
  keep("strength", slider.valueAsNumber);
  return { rules, bot: { seat: 2, strength: slider.valueAsNumber } };
}

/**
 * @param {Presets} offered
 * @param {Rules} rules
 */
export function showRules({ melds }, rules) {
  const { summary, marks, marksLegend } = words();
  const legend = Object.values(marks).map((name) => `${name[0]}\u00a0=\u00a0${name}`);
  const lines = [...summary(rules), marksLegend(legend.join(", "))];
  byId("rules-name").textContent = named(words().presets, rules.preset);
  byId("summary").replaceChildren(...lines.flatMap((line) => (line ? make("li", {}, line) : [])));
  byId("meld-values").replaceChildren(
    ...melds.map(({ meld, points }) =>
      make(
        "tr",
        {},
        make("th", { scope: "row" }, named(words().melds, meld)),
        make("td", {}, words().meldCards[meld] ?? ""),
        make("td", {}, `${points}`),
      ),
    ),
  );
  ask("rules-dialog");
}
