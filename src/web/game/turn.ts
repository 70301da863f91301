// A turn in the making, read from the engine's decisions. Nothing of it reaches the session until it is confirmed.
import { makeMove } from "../../record/notation.ts";
import type { Game } from "../../rules/game.ts";
import { type Choice, type Decision, FIGURE_KINDS, type Move, type Place, type Rotation } from "../../rules/types.ts";
import type { Session } from "./session.ts";

export type Placement = Extract<Move, { kind: "place" }>;

export interface Draft {
  /** How the tile is held. */
  rotation: Rotation;
  /** Which tile of a hand is held. */
  tile?: string;
  /** The steps that are settled, such as the tile's placement. */
  moves: readonly Move[];
  /** The `id` of the action that is on the board. */
  action?: string;
  /** A place of the feature whose spots alone are on show. */
  within?: Place;
  /** Which lot of markers is on show, where there are too many for the screen. */
  page?: number;
  /** What is chosen in the present step. */
  choice?: Move;
}

/** The options that one button stands for. */
export interface Action {
  id: string;
  /** Under which it has its words. */
  name: string;
  choices: Choice[];
}

export interface Turn extends Draft {
  /** `place` while a tile is due, or else the kind of decision; or why there is nothing to do. */
  step: "place" | Exclude<Decision["kind"], "tile"> | "covered" | "waiting" | "over";
  /** The game after the settled steps. */
  settled: Game;
  /** The same, and with a previewed tile on its square. */
  trial: Game;
  /** The tile of this turn, previewed or settled. */
  placement?: Placement;
  placements: Placement[];
  actions: Action[];
  decline?: Move;
  allows(move: Move): boolean;
}

export const EMPTY_DRAFT: Draft = { rotation: 0, moves: [] };

export const sameMove = (a: Move | undefined, b: Move | undefined): boolean =>
  a !== undefined && b !== undefined && makeMove(a) === makeMove(b);

/** Whether a move puts one of the mover's own figures on the table. */
export const putsFigure = ({ kind }: Move): boolean => FIGURE_KINDS.some((figure) => figure === kind);

export function gameAfter(game: Game, moves: readonly Move[]): Game {
  const after = moves.length > 0 ? game.clone() : game;
  for (const move of moves) after.play(move);
  return after;
}

/** Figures come first. One that goes where there is no feature does something else, so that is an action of its own. */
function actionsOf(game: Game, choices: readonly Choice[]): Action[] {
  const actions = new Map<string, Action>();
  const rank = ({ move }: Choice): number => (putsFigure(move) ? (FIGURE_KINDS as string[]).indexOf(move.kind) : 100);
  const apart = ({ move }: Choice): boolean => "spot" in move && putsFigure(move) && !game.featureAt(move);
  const ranked = choices.map((choice) => ({ choice, rank: apart(choice) ? 200 + rank(choice) : rank(choice) }));
  for (const { choice, rank: place } of ranked.sort((a, b) => a.rank - b.rank)) {
    const { move, anchor } = choice;
    const name = place >= 200 && "spot" in move ? `${move.kind}-on-${move.spot}` : move.kind;
    const id = anchor.at === "button" ? makeMove(move) : name;
    actions.set(id, { id, name, choices: [...(actions.get(id)?.choices ?? []), choice] });
  }
  return [...actions.values()];
}

/** The tiles that the player to move may lay. */
export function handOf({ game, tile, hands }: Pick<Session, "game" | "tile" | "hands">): readonly string[] {
  return tile ? [tile] : (hands?.[game.toMove] ?? []);
}

/** With `covered`, the hand of the player to move may not be shown yet. */
export function readTurn(session: Session, draft: Draft, covered = false): Turn {
  const { game, seats, over, allows = () => true } = session;
  const idle = {
    ...EMPTY_DRAFT,
    rotation: draft.rotation,
    settled: game,
    trial: game,
    placements: [],
    actions: [],
    allows,
  };
  const hand = handOf(session);
  if (over || !game.decision) return { ...idle, step: "over" };
  if (!seats[game.toMove].mine || (game.decision.draws && hand.length === 0)) return { ...idle, step: "waiting" };
  if (covered && game.decision.draws && !session.tile) return { ...idle, step: "covered" };

  const settled = gameAfter(game, draft.moves);
  const { kind, decline } = settled.decision as Decision;
  const base = { ...idle, ...draft, settled, trial: settled };
  if (kind === "tile") {
    const fits = (tile: string): Placement[] =>
      game
        .legalMoves(tile)
        .filter((move) => move.kind === "place")
        .filter(allows);
    const tile = hand.find((held) => held === draft.tile) ?? hand.find((held) => fits(held).length > 0) ?? hand[0];
    const placement = draft.choice?.kind === "place" ? draft.choice : undefined;
    return {
      ...base,
      step: "place",
      tile,
      placement,
      placements: fits(tile),
      trial: gameAfter(game, placement ? [placement] : []),
    };
  }

  const actions = actionsOf(
    settled,
    settled.choices().filter(({ move }) => allows(move) && !sameMove(move, decline)),
  );
  const chosen = actions.find(({ choices }) => choices.some(({ move }) => sameMove(move, draft.choice)));
  const [first] = actions[0]?.choices ?? [];
  const usual = first && (kind !== "figure" || (actions[0].name === first.move.kind && putsFigure(first.move)));
  return {
    ...base,
    step: kind,
    placement: draft.moves.find((move) => move.kind === "place"),
    actions,
    action: chosen?.id ?? draft.action ?? (usual ? actions[0].id : undefined),
    // One of the buttons must be taken, so the first is.
    choice: draft.choice ?? (!decline && first?.anchor.at === "button" ? first.move : undefined),
    decline: decline && allows(decline) ? decline : undefined,
  };
}

export function actionOf({ actions, action }: Turn): Action | undefined {
  return actions.find(({ id }) => id === action);
}

/** A step that repeats, and cannot be declined, is made with one press. */
export function isInstant({ settled: { decision } }: Turn): boolean {
  return decision?.stepsLeft !== undefined && !decision.decline;
}

export function isActive({ step }: Turn): boolean {
  return step !== "waiting" && step !== "over" && step !== "covered";
}
