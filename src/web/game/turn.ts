// A turn in the making. Nothing of it reaches the session until it is confirmed.
import type { Game } from "../../rules/game.ts";
import type { Move, Place, Rotation, Square } from "../../rules/types.ts";
import type { Session } from "./session.ts";

export type Placement = Extract<Move, { kind: "place" }>;

const ACTIONS = ["meeple", "large", "abbot", "recall", "fairy", "princess"] as const;
/** A kind of step 2. */
export type Action = (typeof ACTIONS)[number];

export interface Draft {
  /** How the tile is held. */
  rotation: Rotation;
  placement?: Placement;
  /** The placement is settled, and step 2 is being chosen. */
  placed?: boolean;
  action?: Action;
  choice?: Move;
}

export interface Turn extends Draft {
  step: "place" | "figure" | "dragon" | "waiting" | "over";
  placements: Placement[];
  /** The game with the placement made. */
  trial: Game;
  /** What may follow in `trial`: the kinds of step 2, or the dragon's steps. */
  followUps: Move[];
  actions: Action[];
}

export const EMPTY_DRAFT: Draft = { rotation: 0 };

export const sameSquare = (a: Square, b: Square): boolean => a.x === b.x && a.y === b.y;
export const samePlace = (a: Place, b: Place): boolean => sameSquare(a, b) && a.spot === b.spot;
const isFigure = (kind: string): boolean => kind === "meeple" || kind === "large" || kind === "abbot";

export function readTurn({ game, tile, seats, over, allows = () => true }: Session, draft: Draft): Turn {
  const idle = { rotation: draft.rotation, placements: [], trial: game, followUps: [], actions: [] };
  if (over || game.phase === "over") return { ...idle, step: "over" };
  if (!seats[game.toMove].mine || (game.phase === "tile" && !tile)) return { ...idle, step: "waiting" };
  const offered = (from: Game): Move[] => from.legalMoves(tile).filter((move) => allows(move));
  if (game.phase === "dragon") return { ...idle, step: "dragon", followUps: offered(game) };

  const placements = offered(game).filter((move) => move.kind === "place");
  const trial = draft.placement ? game.clone() : game;
  if (draft.placement) trial.play(draft.placement);
  const followUps = trial.phase === "figure" ? offered(trial) : [];
  const actions = ACTIONS.filter((action) => followUps.some(({ kind }) => kind === action));
  const step = draft.placed || game.phase === "figure" ? "figure" : "place";
  return { ...draft, step, placements, trial, followUps, actions, action: draft.action ?? actions.find(isFigure) };
}

export function rotationsAt({ placements }: Turn, square: Square): Placement[] {
  return placements.filter((placement) => sameSquare(placement, square)).sort((a, b) => a.rotation - b.rotation);
}

/** Previews the tile in the first legal rotation, clockwise from how it is held. */
export function previewAt(turn: Turn, square: Square, from: number = turn.rotation): Draft {
  const options = rotationsAt(turn, square);
  const placement = options.find(({ rotation }) => rotation >= from) ?? options[0];
  return { rotation: placement.rotation, placement };
}

export function rotated(turn: Turn): Draft {
  const next = ((turn.rotation + 90) % 360) as Rotation;
  return turn.placement ? previewAt(turn, turn.placement, next) : { rotation: next };
}

/** The moves behind the spots on the board. A garden is shown with any figure, as only the abbot may go there. */
export function spotMoves({ step, followUps, action }: Turn): Extract<Move, Place>[] {
  if (step !== "figure" || !action) return [];
  return followUps
    .filter((move) => "spot" in move)
    .filter(({ kind, spot }) => kind === action || (isFigure(action) && kind === "abbot" && spot === "garden"));
}

function draftOf({ rotation, placement, placed }: Turn): Draft {
  return { rotation, placement, placed };
}

/** Keeps the chosen spot if it suits the new action, and chooses for the player if there is only one way. */
export function withAction(turn: Turn, action: Action): Draft {
  const { choice: before } = turn;
  const moves = turn.followUps.filter(({ kind }) => kind === action);
  const kept = moves.find((move) => before && "spot" in before && "spot" in move && samePlace(move, before));
  return { ...draftOf(turn), action, choice: kept ?? (moves.length === 1 ? moves[0] : undefined) };
}

export function withChoice(turn: Turn, choice: Move): Draft {
  return { ...draftOf(turn), action: ACTIONS.find((action) => action === choice.kind), choice };
}

/** One step back, if there is one. */
export function takenBack(turn: Turn): Draft | undefined {
  const { rotation, placement } = turn;
  if (turn.choice) return draftOf(turn);
  if (!placement) return undefined;
  return turn.placed ? { rotation, placement } : { rotation };
}

/** What confirming does now: go on to step 2, give the moves of the whole turn, or nothing yet. */
export function confirmation(turn: Turn): { draft: Draft } | { moves: Move[] } | undefined {
  const { step, placement, followUps } = turn;
  if (step === "place" && placement && turn.actions.length > 0) return { draft: { ...draftOf(turn), placed: true } };
  const second = turn.choice ?? followUps.find(({ kind }) => kind === "pass");
  return second && { moves: placement ? [placement, second] : [second] };
}

/** The draft that would give these moves. */
export function draftFrom(moves: Move[]): Draft {
  const placement = moves.find((move) => move.kind === "place");
  const action = ACTIONS.find((kind) => kind === moves.at(-1)?.kind);
  const choice = action && moves.at(-1);
  return { rotation: placement?.rotation ?? 0, placement, placed: placement !== undefined, action, choice };
}
