// Prometheus's text format, and the little arithmetic that the page does on it.

/** @typedef {{series: string, name: string, labels: Record<string, string>, value: number}} Sample */
/** @typedef {Map<string, number>} Amounts */

const SAMPLE = /^((\w+)(?:\{(.*)\})?) (\S+)$/gm;
const LABEL = /(\w+)="((?:[^"\\]|\\.)*)"/g;

/** @type {(text: string) => Sample[]} */
export const parse = (text) =>
  [...text.matchAll(SAMPLE)].map(([, series, name, labels = "", value]) => ({
    series,
    name,
    labels: Object.fromEntries([...labels.matchAll(LABEL)].map((pair) => pair.slice(1))),
    value: Number(value),
  }));

/** What each series has gained. @param {Sample[]} before @param {Sample[]} after */
export function growth(before, after) {
  const old = new Map(before.map((sample) => [sample.series, sample.value]));
  return after.map((sample) => ({
    ...sample,
    value: sample.value - (old.get(sample.series) ?? 0),
  }));
}

/** @type {(samples: Sample[], name: string) => Sample[]} */
export const named = (samples, name) => samples.filter((sample) => sample.name === name);

/** @type {(values: Iterable<number>) => number} */
export const sum = (values) => [...values].reduce((a, b) => a + b, 0);

/** @type {(samples: Sample[], name: string) => number} */
export const total = (samples, name) => sum(named(samples, name).map((sample) => sample.value));

/** Adds up the values that share a key. @param {[string, number][]} entries */
export function merged(entries) {
  /** @type {Amounts} */
  const sums = new Map();
  for (const [key, value] of entries) sums.set(key, (sums.get(key) ?? 0) + value);
  return sums;
}

/** @type {(samples: Sample[], label: string) => Amounts} */
export const totalsBy = (samples, label) =>
  merged(samples.map(({ labels, value }) => [labels[label], value]));

/**
 * As Prometheus's histogram_quantile: linear within a bucket, and never past the last bound.
 * @param {number} share
 * @param {Amounts} buckets cumulative counts, by rising bound, and not all zero
 */
export function quantile(share, buckets) {
  const rank = share * Math.max(...buckets.values());
  let [floor, below] = [0, 0];
  for (const [bound, count] of buckets) {
    if (bound === "+Inf") break;
    if (count >= rank) return floor + ((Number(bound) - floor) * (rank - below)) / (count - below);
    [floor, below] = [Number(bound), count];
  }
  return floor;
}
