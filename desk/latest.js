import { Failure } from "./api.js";
import { notify, retract } from "./notices.js";

const RETRY_MS = 1500;

/**
 * Keeps something up to date by a job that asks the daemon. Calls made while the job runs make it run once more,
 * which `outdated` tells it. It retries by itself while the daemon is away.
 * @param {(outdated: () => boolean) => Promise<void>} job
 */
export function latest(job) {
  let running = false;
  let wanted = false;
  let retry = 0;

  return async function run() {
    wanted = true;
    if (running) return;
    clearTimeout(retry);
    while (wanted) {
      wanted = false;
      running = true;
      try {
        await job(() => wanted);
        retract("daemon");
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        notify("daemon", error.message, { problem: true });
        if (error.passing && !wanted) retry = window.setTimeout(run, RETRY_MS);
      } finally {
        running = false;
      }
    }
  };
}
