import { Failure } from "./api.js";
import { notify, retract } from "./notices.js";

const RETRY_MS = 1500;

/**
 * Keeps something up to date by a job that asks the daemon. Calls made while the job runs make it run once more;
 * with `restart`, the running one is dropped. It retries by itself while the daemon is away.
 * @param {(signal: AbortSignal) => Promise<void>} job
 */
export function latest(job) {
  /** @type {AbortController | undefined} */
  let running;
  let wanted = false;
  let retry = 0;

  return async function run({ restart = false } = {}) {
    wanted = true;
    if (restart) running?.abort();
    if (running) return;
    clearTimeout(retry);
    while (wanted) {
      wanted = false;
      running = new AbortController();
      try {
        await job(running.signal);
        retract("daemon");
      } catch (error) {
        if (running.signal.aborted) continue;
        if (!(error instanceof Failure)) throw error;
        notify("daemon", error.message, { problem: true });
        if (error.passing && !wanted) retry = window.setTimeout(run, RETRY_MS);
      } finally {
        running = undefined;
      }
    }
  };
}
