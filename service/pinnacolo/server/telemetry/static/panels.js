// What the page shows: for each panel, what it takes from a scrape and what it makes of that.

import { merged, named, quantile, sum, total, totalsBy } from "./metrics.js";

/** @import {Amounts, Sample} from "./metrics.js" */
/** @typedef {{amounts: Amounts, seconds: number}} Reading */
/**
 * @typedef {object} Panel
 * @property {string} title
 * @property {(grown: Sample[], now: Sample[]) => Amounts} read all that is kept of a scrape
 * @property {(reading: Reading) => Amounts} lines each line's height, if it has one
 * @property {(lines: Amounts) => number | undefined} headline
 * @property {(value: number) => string} format
 * @property {string} overallTitle
 * @property {(readings: Reading[]) => Amounts} overall each line over the whole chart
 * @property {(value: number) => string} [formatOverall]
 * @property {string} [palette] panels that share one give a name the same colour
 */

const MEBIBYTE = 2 ** 20;

const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 }).format;
const small = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 }).format;
/** @type {(value: number) => string} */
const number = (value) => (value < 100 ? small(value) : whole(value));

/** @type {(readings: Reading[]) => Reading} */
const joined = (readings) => ({
  amounts: merged(readings.flatMap(({ amounts }) => [...amounts])),
  seconds: sum(readings.map(({ seconds }) => seconds)),
});

/** @type {Panel["lines"]} */
const perSecond = ({ amounts, seconds }) =>
  new Map([...amounts].map(([name, amount]) => [name, amount / seconds]));

/** @type {Panel["lines"]} */
const percentiles = ({ amounts }) =>
  amounts.get("+Inf")
    ? new Map([50, 90, 99].map((rank) => [`p${rank}`, 1000 * quantile(rank / 100, amounts)]))
    : new Map();

/** @type {(title: string, metric: string, label: string) => Panel} */
const counter = (title, metric, label) => ({
  title,
  read: (grown) => totalsBy(named(grown, `pinnacolo_${metric}_total`), label),
  lines: perSecond,
  headline: (lines) => sum(lines.values()),
  format: (value) => `${number(value)}/s`,
  overallTitle: "total",
  overall: (readings) => joined(readings).amounts,
  formatOverall: whole,
  palette: label,
});

/** @type {(title: string, method?: string) => Panel} */
const latency = (title, method) => ({
  title,
  read: (grown) => {
    const buckets = named(grown, "pinnacolo_request_duration_seconds_bucket");
    const chosen = buckets.filter(({ labels }) => !method || labels.method === method);
    return totalsBy(chosen, "le");
  },
  lines: percentiles,
  headline: (lines) => lines.get("p50"),
  format: (value) => `${number(value)} ms`,
  overallTitle: "overall",
  overall: (readings) => percentiles(joined(readings)),
});

/** @type {Panel} */
const games = {
  ...counter("Games", "games_finished", "outcome"),
  read: (grown) =>
    new Map([
      ["started", total(grown, "pinnacolo_games_started_total")],
      ["finished", total(grown, "pinnacolo_games_finished_total")],
    ]),
  headline: (lines) => lines.get("started"),
  palette: "games",
};

/** @type {Panel} */
const cpu = {
  title: "CPU",
  read: (grown) => new Map([["of one core", 100 * total(grown, "process_cpu_seconds_total")]]),
  lines: perSecond,
  headline: (lines) => sum(lines.values()),
  format: (value) => `${number(value)}%`,
  overallTitle: "mean",
  overall: (readings) => perSecond(joined(readings)),
};

/** @type {Panel} */
const memory = {
  title: "Memory",
  read: (_, now) => new Map([["resident", total(now, "process_resident_memory_bytes") / MEBIBYTE]]),
  lines: ({ amounts }) => amounts,
  headline: (lines) => sum(lines.values()),
  format: (value) => `${number(value)} MiB`,
  overallTitle: "peak",
  overall: (readings) =>
    new Map([["resident", Math.max(...readings.flatMap(({ amounts }) => [...amounts.values()]))]]),
};

export const PANELS = [
  counter("Moves", "actions", "transport"),
  counter("Calls", "requests", "transport"),
  counter("Refusals", "refusals", "reason"),
  latency("Latency of a move", "ApplyAction"),
  latency("Latency of any call"),
  counter("Searches", "searches", "outcome"),
  games,
  cpu,
  memory,
];
