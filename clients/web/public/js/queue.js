// Does what the player asks for in order, one thing at a time, however slow the server is.

import { hurry } from "./motion.js";

/** @typedef {() => unknown} Task */

/**
 * @param {object} steps
 * @param {() => void} steps.begin Before the first of a run of tasks.
 * @param {() => Promise<void>} steps.prepare Before each task.
 * @param {(error: unknown, task: Task) => void} steps.fail The later tasks are dropped, since they
 *   counted on this one: an undo must not reach back past a card that was never played.
 * @param {() => void} steps.rest After the last.
 * @returns {(task?: Task) => Promise<void>} Adds a task.
 */
export function queue({ begin, prepare, fail, rest }) {
  /** @type {Task[]} */
  const tasks = [];

  return async (task = () => {}) => {
    // Someone who has already asked for the next thing is not watching this one.
    if (tasks.push(task) > 1) return hurry(true);
    document.body.dataset.busy = "true";
    begin();
    try {
      for (; tasks.length; tasks.shift()) {
        hurry(tasks.length > 1);
        await prepare();
        await tasks[0]();
      }
    } catch (error) {
      fail(error, tasks.splice(0)[0]);
    }
    rest();
    document.body.dataset.busy = "false";
  };
}
