// One socket, as both kinds use it: it counts and reads what comes, and says why it closes.
import type { WebSocket } from "@fastify/websocket";
import type { FastifyBaseLogger } from "fastify";
import type { z } from "zod";
import type { ErrorBody } from "../../protocol/games.ts";
import { Rejection } from "../rooms/rejection.ts";
import { explain } from "./errors.ts";

/** A viewer who is this far behind is not reading, and would get everything on reconnecting anyway. */
const MAX_UNSENT_BYTES = 2 * 1024 * 1024;

export class Line {
  readonly socket: WebSocket;
  readonly #log: FastifyBaseLogger;
  readonly #perMinute: number;
  #window = { endsAt: 0, count: 0 };
  #queue = Promise.resolve();

  constructor(socket: WebSocket, perMinute: number, log: FastifyBaseLogger) {
    this.socket = socket;
    this.#perMinute = perMinute;
    this.#log = log;
    socket.on("ping", () => this.#count());
  }

  get open(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(json: string): void {
    if (this.socket.bufferedAmount > MAX_UNSENT_BYTES) this.socket.terminate();
    else this.socket.send(json);
  }

  explain(thrown: unknown): { status: number; error: ErrorBody } {
    const explained = explain(thrown);
    if (explained.status === 500) this.#log.error({ err: thrown }, "a socket failed");
    return explained;
  }

  /** Says why, then closes with 4000 plus the HTTP status. */
  refuse(thrown: unknown): void {
    const { status, error } = this.explain(thrown);
    this.send(JSON.stringify({ type: "error", error }));
    this.socket.close(4000 + status, error.code);
  }

  /** Tasks run in order, while the socket is open. One that fails closes it. */
  attempt(task: () => unknown): void {
    this.#queue = this.#queue.then(async () => void (this.open && (await task()))).catch((error) => this.refuse(error));
  }

  /** Answers pings itself. `expected` says what else may be sent. */
  listen<Message extends { type: string }>(
    shape: z.ZodType<Message>,
    expected: string,
    hear: (message: Message) => unknown,
  ): void {
    function read(text: string): Message {
      try {
        return shape.parse(JSON.parse(text));
      } catch {
        throw new Rejection("malformed", { message: `Expected ${expected} or {"type":"ping"}.` });
      }
    }
    this.socket.on("message", (data) => {
      this.#count();
      this.attempt(() => {
        const message = read(data.toString());
        return message.type === "ping" ? this.send('{"type":"pong"}') : hear(message);
      });
    });
  }

  #count(): void {
    if (performance.now() > this.#window.endsAt) this.#window = { endsAt: performance.now() + 60_000, count: 0 };
    if (++this.#window.count > this.#perMinute && this.open) this.refuse(new Rejection("rate-limited"));
  }
}
