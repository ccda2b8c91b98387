// Draws one panel: its headline, its lines and the table under them.

/** @import {History} from "./history.js" */
/** @import {Panel} from "./panels.js" */

const [WIDTH, HEIGHT] = [1000, 100];
const COLOURS = 8;

/** @type {Map<string, string[]>} the names that each palette has met, in order */
const palettes = new Map();

/** @param {ParentNode} parent @param {string} selector */
export function find(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

/** @param {Panel} panel */
export function newSection(panel) {
  const template = /** @type {HTMLTemplateElement} */ (find(document, "#panel"));
  const section = find(document.importNode(template.content, true), "section");
  section.ariaLabel = find(section, "h2").textContent = panel.title;
  find(section, ".overall").textContent = panel.overallTitle;
  return section;
}

/**
 * @param {HTMLElement} section
 * @param {Panel} panel
 * @param {number} index the panel's place among an interval's amounts
 * @param {History} history
 * @param {{now: number, span: number}} frame
 */
export function draw(section, panel, index, history, { now, span }) {
  const points = history.intervals.map((interval) => {
    const reading = { amounts: interval.amounts[index], seconds: interval.to - interval.from };
    // What happened in a broken interval is counted, but when it happened is not known.
    const lines = interval.lost || interval.restarted ? undefined : panel.lines(reading);
    return { ...interval, reading, lines };
  });
  const overall = panel.overall(points.map((point) => point.reading));
  const names = [...overall].filter(([, value]) => value > 0).map(([name]) => name);
  const current = history.lost ? undefined : points.at(-1)?.lines;
  const top = roundUp(Math.max(0, ...points.flatMap(({ lines }) => [...(lines?.values() ?? [])])));

  /** @type {(time: number) => string} */
  const x = (time) => (WIDTH * (1 - (now - time) / span)).toFixed(2);
  /** @type {(value: number) => string} */
  const y = (value) => (HEIGHT * (1 - value / top)).toFixed(2);
  /** @type {(value: number | undefined, format?: Panel["format"]) => string} */
  const shown = (value, format = panel.format) => (value === undefined ? "–" : format(value));

  // A step for each interval, so that the area under a rate is the count.
  /** @type {(name: string) => string[]} */
  const steps = (name) =>
    points.map(({ from, to, lines }, at) => {
      const value = lines?.get(name);
      const pen = points[at - 1]?.lines?.has(name) ? "L" : "M";
      return value === undefined ? "" : `${pen}${x(from)} ${y(value)}H${x(to)}`;
    });
  const outages = points.filter((point) => point.lost).map(({ from, to }) => [from, to]);
  if (history.lost) outages.push([Math.max(history.latest?.time ?? now, now - span), now]);
  const bands = outages.map(([from, to]) => `M${x(from)} 0H${x(to)}V${HEIGHT}H${x(from)}`);
  const restarts = points
    .filter((point) => point.restarted)
    .map(({ to }) => `M${x(to)} 0V${HEIGHT}`);

  find(section, ".headline").textContent = shown(current && panel.headline(current));
  find(section, ".top").textContent = shown(top);
  find(section, ".since").textContent = `${span / 60} min ago`;
  find(section, ".lost").setAttribute("d", bands.join(""));
  find(section, ".restarts").setAttribute("d", restarts.join(""));
  find(section, "g").replaceChildren(...names.map((name) => line(panel, name, steps(name))));
  find(section, "tbody").replaceChildren(
    ...names.map((name) =>
      row(panel, name, [shown(current?.get(name)), shown(overall.get(name), panel.formatOverall)]),
    ),
  );
  find(section, "table").hidden = names.length === 0;
  find(section, ".empty").hidden = names.length > 0;
}

/** A round number for the top of a chart. @param {number} highest */
function roundUp(highest) {
  if (highest === 0) return 1;
  const power = 10 ** Math.floor(Math.log10(highest));
  return power * ([1, 1.5, 2, 3, 4, 6, 8].find((step) => step * power > highest) ?? 10);
}

/** @param {Panel} panel @param {string} name */
function colour({ title, palette = title }, name) {
  const met = palettes.get(palette) ?? [];
  if (!met.includes(name)) palettes.set(palette, [...met, name]);
  return String((met.includes(name) ? met.indexOf(name) : met.length) % COLOURS);
}

/** @param {Panel} panel @param {string} name @param {string[]} steps */
function line(panel, name, steps) {
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  path.dataset.colour = colour(panel, name);
  path.setAttribute("d", steps.join(""));
  return path;
}

/** @param {Panel} panel @param {string} name @param {string[]} figures */
function row(panel, name, figures) {
  const tr = document.createElement("tr");
  tr.dataset.colour = colour(panel, name);
  tr.append(Object.assign(document.createElement("th"), { scope: "row", textContent: name }));
  for (const figure of figures) tr.insertCell().textContent = figure;
  return tr;
}
