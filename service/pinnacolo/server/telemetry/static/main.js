// Scrapes /metrics every two seconds, for as long as the page is open, and redraws.

import { draw, find, newSection } from "./chart.js";
import { History } from "./history.js";
import { named, parse, total } from "./metrics.js";
import { PANELS } from "./panels.js";

/** @import {Scrape} from "./history.js" */

const PAUSE_MS = 2000;
const PATIENCE_MS = 10_000;
const BUILD = "pinnacolo_build_info";

const past = new History();
const sections = PANELS.map(newSection);
find(document, "main").append(...sections);

/** @returns {Promise<Scrape | undefined>} nothing, unless the service itself answered */
async function scrape() {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const reply = await fetch("metrics", { cache: "no-store", signal });
    const time = Date.now() / 1000;
    const samples = parse(await reply.text());
    // By the server's clock, which may not be the browser's. NaN if either time is not given.
    const started = total(samples, "process_start_time_seconds") || Number.NaN;
    const uptime = Date.parse(reply.headers.get("Date") ?? "") / 1000 - started;
    return total(samples, BUILD) ? { time, uptime, samples } : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Scrape} latest */
function describe({ samples, uptime }) {
  const workers = total(samples, "pinnacolo_workers");
  return [
    `Version ${named(samples, BUILD)[0].labels.version}`,
    `${workers} ${workers === 1 ? "worker" : "workers"} ready`,
    ...(Number.isNaN(uptime) ? [] : [`up ${duration(Math.max(0, uptime))}`]),
  ].join(" · ");
}

/** @param {number} seconds */
function duration(seconds) {
  if (seconds < 120) return `${Math.floor(seconds)} s`;
  if (seconds < 7200) return `${Math.floor(seconds / 60)} min`;
  return `${Math.floor(seconds / 3600)} h`;
}

async function refresh() {
  const latest = await scrape();
  if (latest) past.add(latest);
  else past.lost = true;

  const [connection, state] = [
    find(document, "#connection"),
    latest ? "Live" : "No answer; retrying",
  ];
  // A screen reader would say it again at each write.
  if (connection.textContent !== state) connection.textContent = state;
  document.body.classList.toggle("disconnected", !latest);
  find(document, "#replica").textContent = latest ? describe(latest) : "";

  const now = Date.now() / 1000;
  const frame = { now, span: past.trim(now) };
  for (const [index, panel] of PANELS.entries()) draw(sections[index], panel, index, past, frame);
  setTimeout(refresh, PAUSE_MS);
}

await refresh();
