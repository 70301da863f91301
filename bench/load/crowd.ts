// The players of many live games, each with a socket, who move in turn.
import { once } from "node:events";
import { type RawData, WebSocket } from "ws";
import type { GameView, ServerMessage } from "../../src/protocol/games.ts";
import type { Random } from "../../src/rules/random.ts";
import type { ServerProcess } from "./processes.ts";
import { TOKENS } from "./seed.ts";

interface LiveGame {
  path: string;
  /** As last acknowledged. */
  view: GameView;
  /** Each socket's latest message, left unparsed to keep this process light. */
  heard: RawData[];
}

export class Crowd {
  readonly #server: ServerProcess;
  readonly #random: Random;
  readonly #games: LiveGame[] = [];
  moves = 0;
  socketMessages = 0;

  constructor(server: ServerProcess, random: Random) {
    this.#server = server;
    this.#random = random;
  }

  async enter(id: string): Promise<void> {
    const path = `/api/games/${id}`;
    const game: LiveGame = { path, view: await this.#server.call(path), heard: [] };
    for (const [seat, token] of TOKENS.entries()) {
      const socket = new WebSocket(new URL(`${path}/socket`, this.#server.url));
      socket.on("message", (data) => {
        game.heard[seat] = data;
        if (this.moves > 0) this.socketMessages++;
      });
      await once(socket, "open");
      socket.on("error", () => {}).send(JSON.stringify({ type: "sit", token }));
    }
    this.#games.push(game);
  }

  /** One random move, in the game that has waited longest. */
  async move(): Promise<void> {
    const game = this.#games.shift() as LiveGame;
    const { record, legal, toMove } = game.view;
    const body = { at: record.moves.length, moves: [legal[this.#random.below(legal.length)]] };
    this.moves++;
    game.view = await this.#server.call(`${game.path}/moves`, body, TOKENS[toMove ?? 0]);
    this.#games.push(game);
  }

  /** Counts the games in which a server, or either socket, disagrees with what was acknowledged. */
  async gamesWithLosses(server: ServerProcess): Promise<number> {
    let count = 0;
    for (const { path, view, heard } of this.#games) {
      const messages = heard.map((data) => JSON.parse(data.toString()) as ServerMessage);
      const views = [await server.call(path), ...messages.map((message) => message.type === "game" && message.game)];
      if (views.some((other) => JSON.stringify(other) !== JSON.stringify(view))) count++;
    }
    return count;
  }
}
