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
import type { Caller } from "../rooms/seats.ts";
import type { CallerOf } from "./callers.ts";
import { Line } from "./line.ts";
import { clientMessage } from "./schemas.ts";
import { serveTopics } from "./topic-socket.ts";

/** A socket that does not answer one ping before the next is closed, so that presence stays true. */
const PING_MS = 10_000;
const GOING_AWAY = 1001;
/** Clients connect again after this code. */
const SERVICE_RESTART = 1012;

export interface SocketParts {
  platform: Platform;
  rooms: Rooms;
  audience: Audience;
  topics: Topics;
  callerOf: CallerOf;
}

/** Says who is behind a token that comes over a socket, or else behind its cookie. */
export type Identify = (token: string | undefined) => Promise<Caller>;

/** The socket closes when a player whom it has shown signs out. */
function identifierFor({ socket }: Line, request: FastifyRequest, { callerOf, topics }: SocketParts): Identify {
  const releases = new Map<string, () => void>();
  socket.on("close", () => {
    for (const release of releases.values()) release();
  });
  return async (token) => {
    const caller = await callerOf(request, token);
    const { player } = caller;
    if (player && !releases.has(player) && socket.readyState === socket.OPEN) {
      releases.set(
        player,
        topics.onDisconnect(player, () => socket.close(SERVICE_RESTART)),
      );
    }
    return caller;
  };
}

function serveGame(line: Line, identify: Identify, id: string, { rooms, audience }: SocketParts): void {
  const viewer: Viewer = {
    caller: {},
    showGame: (json) => line.send(`{"type":"game","game":${json}}`),
    showPresence: (json) => line.send(`{"type":"presence","presence":${json}}`),
  };

  let goAway = (): void => {};

  async function sit(token: string): Promise<void> {
    viewer.caller = await identify(token);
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

  function admit(socket: WebSocket, request: FastifyRequest, serve: (line: Line, identify: Identify) => void): void {
    const line = new Line(socket, limits["messages-per-minute"], app.log);
    const address = normalizeIP(request.ip);
    socket.on("close", () => countSocket(address, -1));
    socket.on("pong", () => unanswered.delete(socket));
    if (countSocket(address, 1) > limits["sockets-per-address"] || app.websocketServer.clients.size > limits.sockets) {
      line.refuse(new Rejection("too-many-sockets"));
    } else {
      serve(line, identifierFor(line, request, parts));
    }
  }

  app.get<{ Params: { id: string } }>("/api/games/:id/socket", { websocket: true }, (socket, request) =>
    admit(socket, request, (line, identify) => serveGame(line, identify, request.params.id, parts)),
  );
  app.get("/api/socket", { websocket: true }, (socket, request) =>
    admit(socket, request, (line, identify) => serveTopics(line, identify, parts)),
  );
};
