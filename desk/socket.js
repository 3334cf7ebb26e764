// Requests over the daemon's WebSocket, which costs a keystroke far less than HTTP does. It connects on demand.

/** @type {Promise<WebSocket> | undefined} */
let connection;
/** @type {Map<number, PromiseWithResolvers<any>>} */
const waiting = new Map();
let sent = 0;

/** @returns {Promise<WebSocket>} */
async function connect() {
  // After each socket that fails, Firefox holds the next one back, by up to a minute.
  await fetch("/v1/health");
  const socket = new WebSocket(`ws://${location.host}/v1/ws`);
  socket.addEventListener("message", ({ data }) => {
    const reply = JSON.parse(data);
    waiting.get(reply.id)?.resolve(reply);
    waiting.delete(reply.id);
  });
  socket.addEventListener("close", giveUp);
  return new Promise((resolve) => socket.addEventListener("open", () => resolve(socket)));
}

function giveUp() {
  connection = undefined;
  for (const { reject } of waiting.values()) reject(new Error("The daemon cannot be reached."));
  waiting.clear();
}

/**
 * The reply to a request. It fails if the socket closes first.
 * @param {object} request
 * @returns {Promise<any>}
 */
export function exchange(request) {
  const id = ++sent;
  const reply = Promise.withResolvers();
  waiting.set(id, reply);
  connection ??= connect();
  connection.then((socket) => socket.send(JSON.stringify({ ...request, id })), giveUp);
  return reply.promise;
}
