// How results come in: from the players, from the organiser, and as rulings.
import type { Deed, Result, Ruling, Side, Table, TableAddress, Tournament } from "../protocol/events.ts";
import { EventError } from "./error.ts";
import { otherSide, outcomeOf, sameResult, type Terms, termsOf, winnerOf } from "./outcome.ts";
import { roundAt } from "./rounds.ts";

export interface Target extends TableAddress {
  /** From 1. Without it, the game that is being played, or else the last. */
  game?: number;
  /** The table's revision as the sender saw it. With it, nothing is overwritten unseen. */
  seen?: number;
}

/** Whether a result says nothing new, as when a request is sent again. */
function repeats(given: Result, known: Result): boolean {
  return sameResult(given, known) && (given.sheet ?? known.sheet) === known.sheet;
}

/** A table that is about to be changed. */
class Desk {
  readonly table: Table;
  readonly terms: Terms;
  readonly #event: Tournament;
  readonly #target: Target;

  constructor(event: Tournament, target: Target) {
    const round = roundAt(event, target.round);
    this.table = round.tables[target.table - 1];
    if (!this.table) throw new EventError("no-such-table");
    this.terms = termsOf(event.settings, round);
    this.#event = event;
    this.#target = target;
  }

  /** For the log. */
  get where(): TableAddress & Pick<Table, "players"> {
    return { round: this.#target.round, table: this.#target.table, players: this.table.players };
  }

  /** The game that is meant, and its number. A duel's games come in order. */
  game(): { number: number; game: Table["games"][number] } {
    const { games } = this.table;
    const { open } = outcomeOf({ ...this.table, ruling: undefined }, this.terms);
    const latest = 1 + (open ?? games.findLastIndex(({ result }) => result));
    const number = this.#target.game ?? latest;
    if (number > latest && !games[number - 1]?.result) throw new EventError("no-such-table");
    games[number - 1] ??= {};
    return { number, game: games[number - 1] };
  }

  checkSeen(): void {
    const { seen = this.table.revision } = this.#target;
    if (seen !== this.table.revision) throw new EventError("table-changed");
  }

  change(alter: () => void): void {
    this.checkSeen();
    const { rounds, revision } = this.#event;
    const winner = winnerOf(this.table, this.terms);
    alter();
    const builtUpon = rounds[this.#target.round - 1].line && this.#target.round < rounds.length;
    if (builtUpon && winner !== winnerOf(this.table, this.terms)) throw new EventError("bracket-moved-on");
    this.table.revision = revision;
  }
}

/** Who sits at the target's table, and the index of the game that is meant. */
export function gameMeant(event: Tournament, target: Target): Pick<Table, "players"> & { game: number } {
  const desk = new Desk(event, target);
  return { players: desk.table.players, game: desk.game().number - 1 };
}

/** The organiser's word, or an online game's. It replaces whatever was there, a ruling too. */
export function setResult(event: Tournament, target: Target, given: Result): Deed[] {
  const desk = new Desk(event, target);
  const { number, game } = desk.game();
  const { result: was, claims = [] } = game;
  const { ruling } = desk.table;
  if (was && repeats(given, was) && !ruling) return [];
  const agreeing = claims.find((claim) => claim?.sheet && sameResult(claim, given));
  const result = { ...given, sheet: given.sheet ?? agreeing?.sheet ?? was?.sheet };
  desk.change(() => {
    Object.assign(game, { result, claims: undefined });
    desk.table.ruling = undefined;
  });
  const entry = { ...desk.where, game: number, result };
  const lifted: Deed[] = ruling ? [{ kind: "ruling-lifted", ...desk.where, ruling }] : [];
  return [...lifted, was ? { kind: "corrected", ...entry, was } : { kind: "result", ...entry }];
}

/** A player's word. It stands once the other has said the same. */
export function claimResult(event: Tournament, target: Target, entrant: string, claim: Result): Deed[] {
  const desk = new Desk(event, target);
  if (!desk.table.players.includes(entrant)) throw new EventError("not-your-table");
  if (event.settings.tables === "online") throw new EventError("reports-itself");
  const { number, game } = desk.game();
  if (game.result && sameResult(game.result, claim)) return [];
  if (game.result || desk.table.ruling) throw new EventError("already-decided");
  desk.checkSeen();

  const side = desk.table.players.indexOf(entrant) as Side;
  game.claims ??= [null, null];
  const [own, rivals] = [game.claims[side], game.claims[otherSide(side)]];
  const entry = { ...desk.where, game: number, result: claim };
  if (own && repeats(claim, own)) return [];
  game.claims[side] = claim;
  if (!rivals || !sameResult(rivals, claim)) return [{ kind: rivals ? "disputed" : "claimed", ...entry }];
  setResult(event, target, claim);
  return [{ kind: "confirmed", ...entry }];
}

/** Online, the game is then played anew. */
export function clearResult(event: Tournament, target: Target): Deed[] {
  const desk = new Desk(event, target);
  const { number, game } = desk.game();
  const was = game.result;
  if (!was) return [];
  desk.change(() => desk.table.games.splice(number - 1, 1, {}));
  return [{ kind: "cleared", ...desk.where, game: number, was }];
}

export function rule(event: Tournament, target: Target, ruling: Ruling): Deed[] {
  const desk = new Desk(event, target);
  if (ruling.winner === "both" && roundAt(event, target.round).line) throw new EventError("needs-winner");
  const was = desk.table.ruling;
  if (was?.winner === ruling.winner && was.reason === ruling.reason && was.note === ruling.note) return [];
  desk.change(() => Object.assign(desk.table, { ruling }));
  return [{ kind: "ruled", ...desk.where, ruling }];
}

export function liftRuling(event: Tournament, target: Target): Deed[] {
  const desk = new Desk(event, target);
  const { ruling } = desk.table;
  if (!ruling) return [];
  desk.change(() => Object.assign(desk.table, { ruling: undefined }));
  return [{ kind: "ruling-lifted", ...desk.where, ruling }];
}
