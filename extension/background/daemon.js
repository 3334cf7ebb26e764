// The connection to the daemon. It opens on demand, since the browser ends an idle background script.

/** @import { Answer, Request } from "../common/ask.js" */

const PROTOCOL = 1;
const SOCKET_PATIENCE_MS = 300;
/** A daemon that is suspended or has hung still takes connections. A long draft has more time. */
const patienceMs = (/** @type {string} */ text) => 2400 + Math.ceil(text.length / 10);

/** @type {WebSocket | undefined} */
let socket;
let lastId = 0;

/**
 * Asks over the WebSocket, or over HTTP when that does not open or closes before it answers.
 * @param {number} port
 * @param {Request & {draft?: string}} request
 * @returns {Promise<Answer>}
 */
export async function analyze(port, request) {
  const address = `127.0.0.1:${port}`;
  const signal = AbortSignal.timeout(patienceMs(request.text));
  const id = ++lastId;
  const body = JSON.stringify({ ...request, id });
  try {
    if (!openSocket(address)) {
      // No draft goes to a port before we know who listens there.
      const code = await diagnose(await fetch(`http://${address}/v1/health`, { signal }));
      if (code) return { error: { code, port } };
      await connect(address);
    }
    const open = openSocket(address);
    return (open && (await overSocket(open, id, body, signal))) ?? (await overHttp(port, body, signal));
  } catch {
    return { error: { code: signal.aborted ? "silent" : "down", port } };
  }
}

/** @param {string} address */
const urlOf = (address) => new URL(`ws://${address}/v1/ws`).href;

/** @param {string} address */
const openSocket = (address) =>
  socket?.url === urlOf(address) && socket.readyState === WebSocket.OPEN ? socket : undefined;

/** @param {Response} response */
async function diagnose(response) {
  if (response.status === 403) return "refused";
  const health = await response.json().catch(() => null);
  if (health?.name !== "kugiri") return "stranger";
  if (health.protocol === PROTOCOL) return undefined;
  return health.protocol < PROTOCOL ? "old_daemon" : "old_extension";
}

/** @param {string} address */
async function connect(address) {
  if (socket?.url === urlOf(address) && socket.readyState <= WebSocket.OPEN) return;
  socket?.close();
  const opening = (socket = new WebSocket(urlOf(address)));
  await new Promise((resolve) => {
    opening.onopen = opening.onclose = resolve;
    setTimeout(resolve, SOCKET_PATIENCE_MS);
  });
}

/**
 * @param {WebSocket} open
 * @param {number} id
 * @param {string} body
 * @param {AbortSignal} timeout
 * @returns {Promise<Answer | undefined>}
 */
function overSocket(open, id, body, timeout) {
  const listening = new AbortController();
  const { signal } = listening;
  return new Promise((resolve) => {
    const receive = (/** @type {MessageEvent} */ { data }) => {
      const answer = JSON.parse(data);
      if (answer.id === id) resolve(answer);
    };
    open.addEventListener("message", receive, { signal });
    open.addEventListener("close", () => resolve(undefined), { signal });
    timeout.addEventListener("abort", () => resolve(undefined), { signal });
    open.send(body);
  }).finally(() => listening.abort());
}

/**
 * @param {number} port
 * @param {string} body
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
async function overHttp(port, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`http://127.0.0.1:${port}/v1/analyze`, { method: "POST", headers, body, signal });
  return response.status === 403 ? { error: { code: "refused", port } } : response.json();
}
