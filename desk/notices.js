import { h } from "/ui/dom.js";
import { say } from "/ui/strings.js";
import { button, quiet } from "./controls.js";

const SHOWN_MS = 6000;

export const notices = h("div", { id: "notices", "aria-live": "polite" });

/**
 * Tells the writer something, in the place of the last notice on that topic. A problem stays; news fades.
 * @param {string} topic
 * @param {string} message
 * @param {{problem?: boolean, action?: [label: string, act: () => unknown], signal?: AbortSignal}} [options]
 *   `signal` takes the notice away once it no longer holds.
 */
export function notify(topic, message, { problem = false, action, signal } = {}) {
  if (problem && shown(topic)?.firstChild?.textContent === message) return;
  retract(topic);
  /** @type {HTMLElement} */
  const notice = h(
    "div",
    { class: "notice", "data-topic": topic, role: problem && "alert" },
    h("p", {}, message),
    action && button(...action),
    quiet("×", () => notice.remove(), { "aria-label": say("閉じる", "Close") }),
  );
  notices.append(notice);
  signal?.addEventListener("abort", () => notice.remove());
  if (!problem) setTimeout(() => notice.remove(), SHOWN_MS);
}

/** @param {string} topic */
export function retract(topic) {
  shown(topic)?.remove();
}

/** @param {string} topic */
const shown = (topic) => notices.querySelector(`[data-topic="${CSS.escape(topic)}"]`);
