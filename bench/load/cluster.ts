// The clients of two servers on one database. They turn to the other server when theirs is gone.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type RawData, WebSocket } from "ws";
import type { GameView } from "../../src/protocol/games.ts";
import type { ServerProcess } from "./processes.ts";
import { TOKENS } from "./seed.ts";

const RETRY_MS = 100;

export class Cluster {
  readonly nodes: ServerProcess[];
  /** Requests that had to be sent again. */
  retries = 0;
  /** Each socket's latest game, by `ID SEAT`; left unparsed to keep this process light. */
  readonly #heard = new Map<string, RawData>();
  /** Sockets connect again one after another. */
  #reconnecting = Promise.resolve();

  constructor(nodes: ServerProcess[]) {
    this.nodes = nodes;
  }

  /** Starts at the node that `turn` picks. Throws only if the request is refused for good. */
  async call<T>(turn: number, ...request: Parameters<ServerProcess["call"]>): Promise<T> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.nodes[(turn + attempt) % this.nodes.length].call<T>(...request);
      } catch (error) {
        if (((error as { status?: number }).status ?? 503) !== 503) throw error;
        this.retries++;
        await sleep(RETRY_MS);
      }
    }
  }

  /** The two seats of a game are on different nodes, while there are two. */
  async sit(id: string, seat: number): Promise<void> {
    const socket = new WebSocket(new URL(`/api/games/${id}/socket`, this.nodes[seat % this.nodes.length].url));
    socket.on("message", (data: Buffer) => {
      if (data.toString("latin1", 0, 14) === '{"type":"game"') this.#heard.set(`${id} ${seat}`, data);
    });
    await once(socket, "open");
    socket.on("error", () => {}).send(JSON.stringify({ type: "sit", token: TOKENS[seat] }));
    socket.on("close", () => {
      if (this.nodes.length > 0) this.#reconnecting = this.#reconnecting.then(() => this.sit(id, seat));
    });
  }

  async killFirstNode(): Promise<void> {
    await this.nodes.shift()?.kill();
  }

  reconnected(): Promise<void> {
    return this.#reconnecting;
  }

  hasHeard({ id, revision }: GameView): boolean {
    return TOKENS.every((_, seat) => JSON.parse(String(this.#heard.get(`${id} ${seat}`))).game.revision === revision);
  }
}
