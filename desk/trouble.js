import { notify, retract } from "./notices.js";

/** What is wrong with the daemon, or nothing. */
export let trouble = "";

/**
 * Tells each trouble once, so that a notice which the writer has closed stays closed.
 * @param {string} message Empty when the daemon has answered again.
 */
export function report(message) {
  if (message === trouble) return;
  trouble = message;
  if (message) notify("daemon", message, { problem: true });
  else retract("daemon");
}
