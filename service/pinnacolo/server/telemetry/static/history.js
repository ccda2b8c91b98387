// The last few minutes, as the intervals between scrapes. They live in the page alone.

import { growth, total } from "./metrics.js";
import { PANELS } from "./panels.js";

/** @import {Amounts, Sample} from "./metrics.js" */
/** @typedef {{time: number, uptime: number, samples: Sample[]}} Scrape in seconds */
/**
 * @typedef {object} Interval
 * @property {number} from
 * @property {number} to
 * @property {boolean} lost some scrape failed in it
 * @property {boolean} restarted
 * @property {Amounts[]} amounts for each panel
 */

const [SHORTEST, LONGEST] = [60, 300];
// The uptime comes from a Date header, which has whole seconds.
const UPTIME_ERROR = 2;

export class History {
  /** @type {Interval[]} */
  intervals = [];
  /** @type {Scrape | undefined} */
  latest;
  lost = false;

  /** @param {Scrape} scrape */
  add(scrape) {
    const { latest, lost } = this;
    [this.latest, this.lost] = [scrape, false];
    if (!latest || scrape.time <= latest.time) return;
    const [from, to] = [latest.time, scrape.time];
    const restarted = isRestart(latest.samples, scrape.samples);
    // A process that began in this interval counted from zero. An older one is another replica
    // behind the same address, and what it counted before is not ours to show.
    const sinceRestart = scrape.uptime > to - from + UPTIME_ERROR ? scrape.samples : [];
    const grown = growth(restarted ? sinceRestart : latest.samples, scrape.samples);
    const amounts = PANELS.map((panel) => panel.read(grown, scrape.samples));
    this.intervals.push({ from, to, lost, restarted, amounts });
  }

  /** Forgets what is too old, and gives the seconds that a chart spans. @param {number} now */
  trim(now) {
    this.intervals = this.intervals.filter(({ from, to }) => from >= now - LONGEST && to <= now);
    const held = now - (this.intervals[0]?.from ?? now);
    return Math.max(SHORTEST, Math.ceil(held / 60) * 60);
  }
}

/** @param {Sample[]} before @param {Sample[]} after */
function isRestart(before, after) {
  /** @type {(name: string) => number} */
  const change = (name) => total(after, name) - total(before, name);
  return change("process_start_time_seconds") !== 0 || change("pinnacolo_requests_total") < 0;
}
