import { say } from "/ui/strings.js";
import { Failure } from "./api.js";
import { report, trouble } from "./trouble.js";

/** How long an old result may stay on the screen while a new one is awaited. */
export const PATIENCE_MS = 1500;
const RETRY_MS = 1500;

export const WAITING = say("kugiri の応答を待っています。", "Waiting for kugiri.");
const SLOW = say(
  `${WAITING}続くときは、kugiri を起動し直してください。原稿はこのまま書き続けられます。`,
  `${WAITING} If this goes on, restart it. You can keep writing meanwhile.`,
);

/**
 * Keeps something up to date by a job that asks the daemon. Calls made while the job runs make it run once more,
 * which `outdated` tells it. It retries by itself while the daemon is away.
 * @param {(outdated: () => boolean) => Promise<void>} job
 * @param {() => void} [clear] Takes the old result off the screen, when the job fails or is slow.
 */
export function latest(job, clear) {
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
      const patience = setTimeout(() => (clear?.(), report(trouble || SLOW)), PATIENCE_MS);
      try {
        await job(() => wanted);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        clear?.();
        report(error.message);
        if (error.passing && !wanted) retry = window.setTimeout(run, RETRY_MS);
      } finally {
        clearTimeout(patience);
        running = false;
      }
    }
  };
}
