// The sockets: one for a single game, and one with topics. They only bring news: moves go over HTTP, where each gets
// its own answer.
import { normalizeIP } from "@fastify/rate-limit";
import websocket, { type WebSocket } from "@fastify/websocket";
import type { FastifyPluginAsync, FastifyRequest } from "fastify";
import type { ServerMessage } from "../../protocol/games.ts";
import type { Platform } from "../platform/subject.ts";
import type { Topics } from "../platform/topics.ts";
import { stayAt } from "../rooms/attendance.ts";
import type { Audience, Viewer } from "../rooms/audience.ts";
import { Rejection } from "../rooms/rejection.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { CallerOf } from "./callers.ts";
import { Line } from "./line.ts";
import { clientMessage } from "./schemas.ts";
import { serveTopics } from "./topic-socket.ts";

/** A socket that does not answer one ping before the next is closed, so that presence stays true. */
const PING_MS = 10_000;
const GOING_AWAY = 1001;

export interface SocketParts {
  platform: Platform;
  rooms: Rooms;
  audience: Audience;
  topics: Topics;
  callerOf: CallerOf;
}

function serveGame(line: Line, request: FastifyRequest, id: string, { rooms, audience, callerOf }: SocketParts): void {
  const viewer: Viewer = {
    caller: {},
    showGame: (json) => line.send(`{"type":"game","game":${json}}`),
    showPresence: (json) => line.send(`{"type":"presence","presence":${json}}`),
  };

  let goAway = (): void => {};

  async function sit(token: string): Promise<void> {
    viewer.caller = await callerOf(request, token);
    if (!line.open) return;
    const seat = await audience.enter(id, viewer);
    if (seat === undefined) throw new Rejection("unknown-token");
    line.send(JSON.stringify({ type: "seat", seat } satisfies ServerMessage));
    goAway();
    goAway = await stayAt(rooms, id, viewer.caller);
    if (!line.open) goAway();
  }

  line.socket.on("close", () => {
    audience.leave(id, viewer);
    goAway();
  });
  line.attempt(() => audience.enter(id, viewer));
  line.listen(clientMessage, '{"type":"sit","token":…}', (message) => message.type === "sit" && sit(message.token));
}

export const socketRoutes: FastifyPluginAsync<SocketParts> = async (app, parts) => {
  const { limits } = parts.platform;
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

  function admit(socket: WebSocket, request: FastifyRequest, serve: (line: Line) => void): void {
    const line = new Line(socket, limits["messages-per-minute"], app.log);
    const address = normalizeIP(request.ip);
    socket.on("close", () => countSocket(address, -1));
    socket.on("pong", () => unanswered.delete(socket));
    if (countSocket(address, 1) > limits["sockets-per-address"] || app.websocketServer.clients.size > limits.sockets) {
      line.refuse(new Rejection("too-many-sockets"));
    } else {
      serve(line);
    }
  }

  app.get<{ Params: { id: string } }>("/api/games/:id/socket", { websocket: true }, (socket, request) =>
    admit(socket, request, (line) => serveGame(line, request, request.params.id, parts)),
  );
  app.get("/api/socket", { websocket: true }, (socket, request) =>
    admit(socket, request, (line) => serveTopics(line, request, parts)),
  );
};
