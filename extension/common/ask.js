import { h } from "../ui/dom.js";
import { say } from "../ui/strings.js";
import { DEFAULTS } from "./settings.js";

/** @import { Reply } from "../ui/types.js" */
/** @typedef {{text: string, options?: object}} Request */
/** @typedef {{code: string, port?: number}} Problem The daemon's error, or a code of `OUTAGES`. */
/** @typedef {Reply | {error: Problem}} Answer */

/**
 * Asks the daemon by way of the background script, which this wakes if it has gone to sleep.
 * @param {Request} request
 * @returns {Promise<Answer>}
 */
export async function ask(request) {
  try {
    return await chrome.runtime.sendMessage({ analyze: request });
  } catch {
    return { error: { code: "orphaned" } };
  }
}

/** @typedef {{title: string, advice: string, command?: (port: number) => string}} Wording */

const serve = (/** @type {number} */ port) => (port === DEFAULTS.port ? "kugiri serve" : `kugiri serve --port ${port}`);

/** @type {Record<string, Wording>} What is wrong with the connection. */
const OUTAGES = {
  down: {
    title: say("kugiri が起動していません", "kugiri is not running"),
    advice: say(
      "kugiri のアプリを開くか、ターミナルで次のコマンドを実行してください。起動すると自動でつながります。",
      "Open the kugiri app, or run this in a terminal. The extension then connects by itself.",
    ),
    command: serve,
  },
  silent: {
    title: say("kugiri から応答がありません", "kugiri does not answer"),
    advice: say(
      "応答が戻れば、自動でつながります。このままなら kugiri を終了して、起動し直してください。",
      "The extension connects by itself once it does. If this lasts, quit kugiri and start it again.",
    ),
    command: serve,
  },
  paused: {
    title: say("kugiri は一時停止中です", "kugiri is paused"),
    advice: say("kugiri のアイコンのメニューから再開してください。", "Resume it from the menu of its tray icon."),
  },
  refused: {
    title: say("kugiri に接続を拒否されました", "kugiri refused the connection"),
    advice: say(
      "プロキシやセキュリティソフト、ほかの拡張機能が 127.0.0.1 への通信を書き換えていないか確認してください。",
      "Check that no proxy, security program or other extension rewrites requests to 127.0.0.1.",
    ),
  },
  old_daemon: {
    title: say("kugiri のバージョンが合いません", "The versions do not match"),
    advice: say("kugiri 本体を更新して、起動し直してください。", "Update kugiri itself, and restart it."),
  },
  old_extension: {
    title: say("kugiri のバージョンが合いません", "The versions do not match"),
    advice: say(
      "拡張機能を更新してください。本体に合う版の場所は、次のコマンドでわかります。",
      "Update the extension. This command shows where the matching one is.",
    ),
    command: () => "kugiri extension",
  },
  stranger: {
    title: say("別のプログラムがポートを使っています", "Another program is using the port"),
    advice: say(
      "kugiri を別のポートで起動し、拡張機能の設定を同じ番号にしてください。",
      "Start kugiri on another port, and set the same number in the extension's options.",
    ),
    command: (port) => serve(port + (port < 65535 ? 1 : -1)),
  },
  orphaned: {
    title: say("拡張機能との接続が切れました", "The extension was updated or switched off"),
    advice: say("下書きを保存してから、ページを再読み込みしてください。", "Save your draft, then reload the page."),
  },
};

const UNANALYSED = say("この下書きは解析できません", "This draft cannot be analysed");

/** @type {Record<string, Wording>} Why the daemon turned a request down. */
const REFUSALS = {
  too_large: {
    title: say("下書きが長すぎます", "This draft is too long"),
    advice: say("一度に解析できるのは20万字までです。", "kugiri takes at most 200,000 characters at a time."),
  },
  invalid_request: {
    title: UNANALYSED,
    advice: say(
      "kugiri 本体が、この設定に対応していません。本体と拡張機能を同じ版にそろえてください。",
      "kugiri does not take these options. Update it and the extension to the same version.",
    ),
  },
  internal: {
    title: UNANALYSED,
    advice: say(
      "kugiri の内部でエラーが起きました。下書きはそのままです。",
      "kugiri has met a fault of its own. Your draft is as it was.",
    ),
  },
};

/**
 * Whether a problem lies with the connection, and so may pass without any change to the draft.
 * @param {Problem} problem
 */
export const isDisconnected = ({ code }) => code in OUTAGES;

/** @param {Problem} problem */
export function drawProblem({ code, port }) {
  const { title, advice, command } = OUTAGES[code] ?? REFUSALS[code] ?? REFUSALS.internal;
  return h(
    "div",
    { class: "kugiri-problem", "data-kugiri-problem": code },
    h("strong", {}, title),
    h("p", {}, advice),
    command && h("code", {}, command(port ?? DEFAULTS.port)),
    h("small", {}, port ? `127.0.0.1:${port}` : code),
  );
}
