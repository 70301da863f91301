// Who is looking at each game, here and through other processes, and telling them what happens.
import { z } from "zod";
import type { Presence } from "../../protocol/games.ts";
import type { Peers } from "../storage/peers.ts";
import type { Rooms } from "./rooms.ts";
import type { Caller } from "./seats.ts";
import { seenBy, type Views, viewsOf } from "./view.ts";

export interface Viewer {
  caller: Caller;
  /** Each is given JSON. A viewer who is shown who is present counts as present. */
  showGame?(json: string): void;
  showPresence?(json: string): void;
}

/** One process's viewers of a game. With `ask`, the others answer with theirs. */
const gossip = z.object({ id: z.string(), ask: z.boolean(), seats: z.array(z.int()), watchers: z.int() });

interface Gallery {
  id: string;
  /** With the seat that each holds. */
  viewers: Map<Viewer, number | undefined>;
  elsewhere: Map<string, Presence>;
  /** Of the latest write that every viewer has been sent. */
  stamp?: number;
  /** Who is present has changed, and is about to be told. */
  announcing?: { gossip?: "ask" | "tell" };
}

/** Viewers who have only just come wait this long at most, however many there are. */
const LONGEST_ANNOUNCEMENT_MS = 1000;

function presenceHere({ viewers }: Gallery): Presence {
  const present = [...viewers].filter(([viewer]) => viewer.showPresence);
  const seats = present.flatMap(([, seat]) => seat ?? []);
  return { seats: [...new Set(seats)], watchers: present.length - seats.length };
}

export class Audience {
  readonly #rooms: Rooms;
  readonly #peers: Peers | undefined;
  readonly #galleries = new Map<string, Gallery>();

  constructor(rooms: Rooms, peers?: Peers) {
    this.#rooms = rooms;
    this.#peers = peers;
    rooms.on("stored", ({ room, stamp }, views) => this.#show(views, stamp, (caller) => room.findSeat(caller)));
    peers?.on("changed", async (id, stamp) => {
      // The news of this process's own write can come before its answer.
      await rooms.settled(id);
      if (this.#galleries.has(id) && stamp !== this.#galleries.get(id)?.stamp) this.#reread(id);
    });
    peers?.listen("presence", gossip, (peer, { id, ask, ...presence }) => {
      const gallery = this.#galleries.get(id);
      gallery?.elsewhere.set(peer, presence);
      if (gallery) this.#announce(gallery, ask ? "tell" : undefined);
    });
    peers?.on("met", () => {
      for (const gallery of this.#galleries.values()) this.#announce(gallery, "ask");
    });
    peers?.on("gone", (peer) => {
      for (const gallery of this.#galleries.values()) if (gallery.elsewhere.delete(peer)) this.#announce(gallery);
    });
    peers?.on("connected", () => {
      for (const gallery of this.#galleries.values()) gallery.elsewhere.clear();
      this.rereadAll();
    });
  }

  /**
   * Shows the game to a viewer who is new, or whose `caller` has changed, and gives their seat. The viewer is listed
   * before the game is read, so that no change can fall between the two.
   */
  enter(id: string, viewer: Viewer): Promise<number | undefined> {
    const gallery = this.#galleries.get(id) ?? { id, viewers: new Map(), elsewhere: new Map() };
    this.#galleries.set(id, gallery);
    const isNew = !gallery.viewers.has(viewer);
    if (isNew) gallery.viewers.set(viewer, undefined);
    return this.#rooms.read(id, (room, now) => {
      const seat = room.findSeat(viewer.caller);
      if (!gallery.viewers.has(viewer)) return seat;
      gallery.viewers.set(viewer, seat);
      if (isNew || room.state.record.house?.hand) viewer.showGame?.(JSON.stringify(seenBy(viewsOf(room, now), seat)));
      if (viewer.showPresence) this.#announce(gallery, "ask");
      return seat;
    });
  }

  leave(id: string, viewer: Viewer): void {
    const gallery = this.#galleries.get(id);
    if (!gallery?.viewers.delete(viewer)) return;
    if (gallery.viewers.size === 0) this.#galleries.delete(id);
    if (viewer.showPresence) this.#announce(gallery, "tell");
  }

  /** Sends every game afresh, after a time in which news may have been lost. */
  rereadAll(): void {
    for (const gallery of this.#galleries.values()) {
      gallery.stamp = undefined;
      this.#reread(gallery.id);
      this.#announce(gallery, "ask");
    }
  }

  #reread(id: string): void {
    this.#rooms
      .read(id, (room, now, stamp) => {
        if (stamp === this.#galleries.get(id)?.stamp) return;
        this.#show(viewsOf(room, now), stamp, (caller) => room.findSeat(caller));
      })
      // When the database is back, everything is read again.
      .catch(() => {});
  }

  /** Seats are looked up afresh, as a seat that was freed may be another's by now. */
  #show(views: Views, stamp: number, seatOf: (caller: Caller) => number | undefined): void {
    const gallery = this.#galleries.get(views.common.id);
    if (!gallery) return;
    gallery.stamp = stamp;
    let common: string | undefined;
    for (const [viewer, was] of gallery.viewers) {
      const seat = seatOf(viewer.caller);
      gallery.viewers.set(viewer, seat);
      if (seat !== was && viewer.showPresence) this.#announce(gallery, "tell");
      if (views.own && seat !== undefined) viewer.showGame?.(JSON.stringify(views.own[seat]));
      else if (viewer.showGame) {
        common ??= JSON.stringify(views.common);
        viewer.showGame(common);
      }
    }
  }

  /** Waits the longer the more viewers there are, so that a crowd's arrival costs no more for each than a few people's. */
  #announce(gallery: Gallery, gossip?: "ask" | "tell"): void {
    if (!gallery.announcing) {
      setTimeout(
        () => this.#tellPresence(gallery),
        Math.min(gallery.viewers.size * 2, LONGEST_ANNOUNCEMENT_MS),
      ).unref();
    }
    const earlier = gallery.announcing?.gossip;
    gallery.announcing = { gossip: earlier === "ask" ? earlier : (gossip ?? earlier) };
  }

  #tellPresence(gallery: Gallery): void {
    const { id, announcing } = gallery;
    gallery.announcing = undefined;
    const here = presenceHere(this.#galleries.get(id) ?? gallery);
    if (announcing?.gossip) this.#peers?.tell("presence", { id, ask: announcing.gossip === "ask", ...here });
    const parts = [here, ...gallery.elsewhere.values()];
    const seats = [...new Set(parts.flatMap((part) => part.seats))].sort();
    const json = JSON.stringify({ seats, watchers: parts.reduce((sum, part) => sum + part.watchers, 0) });
    for (const viewer of gallery.viewers.keys()) viewer.showPresence?.(json);
  }
}
