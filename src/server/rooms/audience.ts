// Who is looking at each game, here and through other processes, and telling them what happens.
import type { GameView, Presence, ServerMessage } from "../../protocol/games.ts";
import type { Peers } from "../storage/peers.ts";
import type { Rooms } from "./rooms.ts";

export interface Viewer {
  /** Set once the viewer has shown a seat's token. */
  seat?: number;
  send(json: string): void;
}

/** One process's viewers of a game. With `ask`, the others answer with theirs. */
export interface Gossip extends Presence {
  id: string;
  ask: boolean;
}

interface Gallery {
  viewers: Set<Viewer>;
  elsewhere: Map<string, Presence>;
  /** The latest that every viewer has been sent. */
  revision: number;
}

function presenceHere(viewers: Iterable<Viewer> = []): Presence {
  const all = [...viewers];
  const seats = all.flatMap(({ seat }) => seat ?? []);
  return { seats: [...new Set(seats)], watchers: all.length - seats.length };
}

function broadcast({ viewers }: Gallery, message: ServerMessage): void {
  const json = JSON.stringify(message);
  for (const viewer of viewers) viewer.send(json);
}

function showPresence(gallery: Gallery): void {
  const parts = [presenceHere(gallery.viewers), ...gallery.elsewhere.values()];
  const seats = [...new Set(parts.flatMap((part) => part.seats))].sort();
  const watchers = parts.reduce((sum, part) => sum + part.watchers, 0);
  broadcast(gallery, { type: "presence", presence: { seats, watchers } });
}

export class Audience {
  readonly #rooms: Rooms;
  readonly #peers: Peers<Gossip> | undefined;
  readonly #galleries = new Map<string, Gallery>();

  constructor(rooms: Rooms, peers?: Peers<Gossip>) {
    this.#rooms = rooms;
    this.#peers = peers;
    rooms.on("stored", (view) => this.#show(view));
    peers?.on("changed", (id, revision) => {
      if (revision > (this.#galleries.get(id)?.revision ?? Infinity)) this.#reread(id);
    });
    peers?.on("message", (peer, gossip) => this.#hear(peer, gossip));
    peers?.on("met", () => this.#gossipAll());
    peers?.on("gone", (peer) => {
      for (const gallery of this.#galleries.values()) if (gallery.elsewhere.delete(peer)) showPresence(gallery);
    });
    peers?.on("connected", () => {
      for (const gallery of this.#galleries.values()) gallery.elsewhere.clear();
      this.rereadAll();
      this.#gossipAll();
    });
  }

  /** The viewer is listed before the game is read, so that no change can fall between the two. */
  async enter(id: string, viewer: Viewer): Promise<void> {
    const gallery = this.#galleries.get(id) ?? { viewers: new Set(), elsewhere: new Map(), revision: 0 };
    this.#galleries.set(id, gallery);
    gallery.viewers.add(viewer);
    const game = await this.#rooms.view(id);
    viewer.send(JSON.stringify({ type: "game", game } satisfies ServerMessage));
    this.#announce(id, gallery);
  }

  async sit(id: string, viewer: Viewer, token: string): Promise<void> {
    viewer.seat = await this.#rooms.read(id, (room) => room.seatOf(token));
    viewer.send(JSON.stringify({ type: "seat", seat: viewer.seat } satisfies ServerMessage));
    const gallery = this.#galleries.get(id);
    if (gallery) this.#announce(id, gallery);
  }

  leave(id: string, viewer: Viewer): void {
    const gallery = this.#galleries.get(id);
    if (!gallery?.viewers.delete(viewer)) return;
    if (gallery.viewers.size === 0) this.#galleries.delete(id);
    this.#announce(id, gallery);
  }

  /** Sends every game afresh, after a time in which news may have been lost. */
  rereadAll(): void {
    for (const [id, gallery] of this.#galleries) {
      this.#reread(id);
      showPresence(gallery);
    }
  }

  #reread(id: string): void {
    this.#rooms.view(id).then(
      (view) => this.#show(view),
      // When the database is back, everything is read again.
      () => {},
    );
  }

  #show(game: GameView): void {
    const gallery = this.#galleries.get(game.id);
    if (!gallery) return;
    gallery.revision = game.revision;
    broadcast(gallery, { type: "game", game });
  }

  #announce(id: string, gallery: Gallery): void {
    showPresence(gallery);
    this.#gossip(id, true);
  }

  #gossip(id: string, ask: boolean): void {
    this.#peers?.tell({ id, ask, ...presenceHere(this.#galleries.get(id)?.viewers) });
  }

  #gossipAll(): void {
    for (const id of this.#galleries.keys()) this.#gossip(id, true);
  }

  #hear(peer: string, { id, ask, ...presence }: Gossip): void {
    const gallery = this.#galleries.get(id);
    if (!gallery) return;
    gallery.elsewhere.set(peer, presence);
    showPresence(gallery);
    if (ask) this.#gossip(id, false);
  }
}
