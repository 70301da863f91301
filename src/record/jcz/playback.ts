// Plays a JCloisterZone game's actions on our engine, and puts in the discards and passes that it leaves out.
import { Game } from "../../rules/game.ts";
import type { Move, Phase } from "../../rules/types.ts";
import { type GameRecord, gameOptions } from "../record.ts";
import { playNumbered } from "../replay.ts";
import { lacking } from "./file.ts";
import type { Action, Ransom } from "./messages.ts";

/** Which tiles may have been drawn, and discarded, at this point of a game. */
export type Suspects = (game: Game) => string[];

const BEFORE_COMMIT: readonly Phase[] = ["figure", "capture"];

/** Gardens may be shown with nobody to stand in them, or the other way round. Either way they score nothing. */
export function inOurPile(pile: ReadonlyMap<string, number>, tile: string): string {
  const twin = tile.endsWith("g") ? tile.slice(0, -1) : `${tile}g`;
  return !pile.has(tile) && pile.has(twin) ? twin : tile;
}

class Playback {
  readonly game: Game;
  readonly #suspects: Suspects;
  /** By the id of the figure that they took. */
  readonly #captors = new Map<string, number>();
  /** Paid before the turn's tile was laid. We pay just before the figure. */
  #earlyRansom: Ransom | undefined;

  constructor(record: GameRecord, suspects: Suspects) {
    this.game = new Game(gameOptions(record));
    this.#suspects = suspects;
  }

  take(action: Action, previous: Action | undefined): void {
    const { game } = this;
    if (action.kind === "place") {
      while (game.phase !== "tile" && this.#decline());
      this.discard();
      this.#play({ ...action, tile: inOurPile(game.pile, action.tile) });
    } else if (action.kind === "move") {
      const move = action.on(game);
      while (game.check(move)?.code.startsWith("expected-") && (this.#decline() || this.discard()));
      if (action.captured) this.#captors.set(action.captured, game.toMove);
      this.#play(move);
    } else if (action.kind === "ransom") this.#ransom(action, previous?.kind === "pass");
    else if (action.kind === "pass") {
      this.discard();
      this.#decline();
    } else if (BEFORE_COMMIT.includes(game.phase)) this.#decline();
  }

  /** Says whether there was anything to discard. */
  discard(): boolean {
    const { game } = this;
    const { tilesLeft } = game;
    while (game.phase === "tile") {
      const { pile } = game;
      const discard = this.#suspects(game)
        .map((tile): Move => ({ kind: "discard", tile: inOurPile(pile, tile) }))
        .find((move) => !game.check(move));
      if (!discard) break;
      game.play(discard);
    }
    return game.tilesLeft < tilesLeft;
  }

  #decline(): boolean {
    const decline = this.game.decision?.decline;
    if (decline) this.game.play(decline);
    return decline !== undefined;
  }

  #play(move: Move): void {
    playNumbered(this.game, move);
    const early = this.#earlyRansom;
    this.#earlyRansom = undefined;
    if (early) this.#ransom(early, false);
  }

  /** JCloisterZone lets it be paid at any time in the turn, and after a pass offers a figure again. */
  #ransom(ransom: Ransom, afterPass: boolean): void {
    const { game } = this;
    const { owner, figure, meepleId } = ransom;
    if (game.decision?.opensTurn && game.turnPlayer === owner && !this.#earlyRansom) {
      this.#earlyRansom = ransom;
      return;
    }
    const later: Move[] = [];
    while (game.phase !== "figure" && game.history.length > 0) later.unshift(...[game.undo()?.move ?? []].flat());
    const holds = (player: number): boolean =>
      game.inventory(player).some((item) => item.owner === owner && item.kind === figure);
    const player = this.#captors.get(meepleId) ?? game.scores.findIndex((_, captor) => holds(captor));
    const isReopened = afterPass && later[0]?.kind === "pass";
    for (const move of [{ kind: "ransom", player, figure } as const, ...(isReopened ? [] : later)]) {
      if (game.check(move)) throw lacking(["PAY_RANSOM after the figure"]);
      game.play(move);
    }
  }
}

/** Throws a `RecordError`. */
export function playActions(record: GameRecord, actions: readonly Action[], suspects: Suspects): Game {
  const playback = new Playback(record, suspects);
  for (const [index, action] of actions.entries()) playback.take(action, actions[index - 1]);
  playback.discard();
  return playback.game;
}
