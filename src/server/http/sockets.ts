// A socket for each viewer of a game. It only brings news: moves go over HTTP, where each gets its own answer.
import { normalizeIP } from "@fastify/rate-limit";
import websocket, { type WebSocket } from "@fastify/websocket";
import type { FastifyBaseLogger, FastifyPluginAsync } from "fastify";
import type { ClientMessage, ServerMessage } from "../../protocol/games.ts";
import type { Limits } from "../limits.ts";
import type { Audience, Viewer } from "../rooms/audience.ts";
import { Refusal } from "../rooms/refusal.ts";
import { explain } from "./errors.ts";
import { clientMessage, validate } from "./schemas.ts";

/** A socket that does not answer one ping before the next is closed, so that presence stays true. */
const PING_MS = 10_000;
/** A viewer who is this far behind is not reading, and would get the whole game on reconnecting anyway. */
const MAX_UNSENT_BYTES = 256 * 1024;
const GOING_AWAY = 1001;

interface SocketOptions {
  audience: Audience;
  limits: Limits;
}

function send(socket: WebSocket, json: string): void {
  if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
  else socket.send(json);
}

/** Says why, then closes with 4000 plus the HTTP status. */
function refuse(socket: WebSocket, thrown: unknown, log: FastifyBaseLogger): void {
  const { status, error } = explain(thrown);
  if (status === 500) log.error({ err: thrown }, "a socket failed");
  send(socket, JSON.stringify({ type: "error", error } satisfies ServerMessage));
  socket.close(4000 + status, error.code);
}

function readMessage(text: string): ClientMessage {
  try {
    return validate(clientMessage, JSON.parse(text));
  } catch {
    throw new Refusal("malformed", { message: 'Expected {"type":"sit","token":…} or {"type":"ping"}.' });
  }
}

/** Gives a function that counts a message, and throws once there are too many in one minute. */
function messageCounter(perMinute: number): () => void {
  let window = { endsAt: 0, count: 0 };
  return () => {
    if (performance.now() > window.endsAt) window = { endsAt: performance.now() + 60_000, count: 0 };
    if (++window.count > perMinute) throw new Refusal("rate-limited");
  };
}

function serveViewer(socket: WebSocket, id: string, { audience, limits }: SocketOptions, log: FastifyBaseLogger): void {
  const viewer: Viewer = { send: (json) => send(socket, json) };
  const count = messageCounter(limits["messages-per-minute"]);

  async function attempt(task: () => unknown): Promise<void> {
    try {
      if (socket.readyState === socket.OPEN) await task();
    } catch (error) {
      refuse(socket, error, log);
    }
  }

  socket.on("close", () => audience.leave(id, viewer));
  socket.on("ping", () => attempt(count));
  socket.on("message", (data) =>
    attempt(() => {
      count();
      const message = readMessage(data.toString());
      if (message.type === "sit") return audience.sit(id, viewer, message.token);
      return viewer.send(JSON.stringify({ type: "pong" } satisfies ServerMessage));
    }),
  );
  attempt(() => audience.enter(id, viewer));
}

export const socketRoutes: FastifyPluginAsync<SocketOptions> = async (app, options) => {
  const { limits } = options;
  const socketsByAddress = new Map<string, number>();
  const unanswered = new WeakSet<WebSocket>();

  function countSocket(address: string, change: 1 | -1): number {
    const count = (socketsByAddress.get(address) ?? 0) + change;
    if (count === 0) socketsByAddress.delete(address);
    else socketsByAddress.set(address, count);
    return count;
  }

  const pinger = setInterval(() => {
    for (const socket of app.websocketServer.clients) {
      if (unanswered.has(socket)) socket.terminate();
      unanswered.add(socket);
      socket.ping();
    }
  }, PING_MS).unref();

  // Not a literal, as the types of ws do not know `closeTimeout` yet.
  const socketOptions = { maxPayload: limits["message-bytes"], closeTimeout: 1000 };
  await app.register(websocket, {
    options: socketOptions,
    // ws has closed the socket already, with the code that fits: 1009 for a message that is too large.
    errorHandler: (err, _socket, request) => request.log.debug({ err }, "socket refused"),
    async preClose() {
      clearInterval(pinger);
      for (const socket of app.websocketServer.clients) socket.close(GOING_AWAY);
    },
  });

  app.get<{ Params: { id: string } }>("/api/games/:id/socket", { websocket: true }, (socket, request) => {
    const address = normalizeIP(request.ip);
    socket.on("close", () => countSocket(address, -1));
    socket.on("pong", () => unanswered.delete(socket));
    if (countSocket(address, 1) > limits["sockets-per-address"] || app.websocketServer.clients.size > limits.sockets) {
      refuse(socket, new Refusal("too-many-sockets"), app.log);
    } else {
      serveViewer(socket, request.params.id, options, app.log);
    }
  });
};
