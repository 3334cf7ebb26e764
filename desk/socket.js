// Requests over the daemon's WebSocket, which costs a keystroke far less than HTTP does. It connects on demand.

/** @type {Promise<WebSocket> | undefined} */
let connection;
/** @type {Map<number, PromiseWithResolvers<any>>} */
const waiting = new Map();
let sent = 0;

function connect() {
  const socket = new WebSocket(`ws://${location.host}/v1/ws`);
  socket.addEventListener("message", ({ data }) => {
    const reply = JSON.parse(data);
    waiting.get(reply.id)?.resolve(reply);
    waiting.delete(reply.id);
  });
  socket.addEventListener("close", () => {
    connection = undefined;
    for (const { reject } of waiting.values()) reject(new Error("The socket has closed."));
    waiting.clear();
  });
  return new Promise((resolve) => socket.addEventListener("open", () => resolve(socket)));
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
  connection.then((socket) => socket.send(JSON.stringify({ ...request, id })));
  return reply.promise;
}
