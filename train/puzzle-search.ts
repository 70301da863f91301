// Whether a position is a puzzle: one clearly best turn, which is not the obvious one.
import type { Evaluator } from "../src/ai/evaluation/evaluator.ts";
import { LEVEL_ELO, STYLES } from "../src/ai/levels.ts";
import { type Plan, playPlan, spellPlan } from "../src/ai/plans.ts";
import { type RankedTurn, Ranking } from "../src/ai/ranking.ts";
import { asJudgedBy } from "../src/ai/temperament.ts";
import { plansFor } from "../src/ai/think.ts";
import { evaluatorAt } from "../src/ai/trained.ts";
import { isSameTurn, type Puzzle, type PuzzleTheme } from "../src/puzzles/puzzle.ts";
import { replay } from "../src/record/replay.ts";
import { compareTurns } from "../src/review/reasons.ts";
import { themeOf } from "../src/review/themes.ts";
import { gameWith } from "../src/review/turns.ts";
import type { Game } from "../src/rules/game.ts";
import { Random } from "../src/rules/random.ts";
import type { Move, Place } from "../src/rules/types.ts";

/** In points: turns this near the best are as good, and every other must be this far behind. */
const AS_GOOD = 1;
const CLEAR_GAP = 2;
const MOST_ANSWERS = 6;
const FEWEST_TURNS = 12;
/** The search that finds a puzzle evaluates each turn once. The one that confirms it is this many times as long, or more. */
const CONFIRMING = 100;
const FEWEST_NODES = 15_000;
const SOLVING_NODES = 200_000;
/** With the one in hand. One more, and solving every turn is too dear. */
const LAST_TILES = 3;
/** Where its reasons have several themes, a puzzle gets the rarest. */
const RAREST_FIRST: readonly PuzzleTheme[] = ["cathedral", "field", "join", "block", "meeple"];
const TRIES = 6;
const GREEDY = { foresight: 0, rivalry: 1, attention: 1, error: 0, searches: false };

type Found = Omit<Puzzle, "id" | "record">;

/** The turns that are as good as the best, if all the others are clearly worse. */
function standOut<Turn extends { margin: number }>(
  turns: readonly Turn[],
  within: number,
): { best: Turn[]; gap: number } | undefined {
  const best = turns.filter(({ margin }) => Math.abs(turns[0].margin - margin) <= within);
  const gap = turns[0].margin - Math.max(...turns.filter((turn) => !best.includes(turn)).map(({ margin }) => margin));
  return best.length <= MOST_ANSWERS && gap >= CLEAR_GAP ? { best, gap } : undefined;
}

/** Those that score the most at once, if any scores. Among them, those that give the best lead if the game ended now. */
function obviousPlans(evaluator: Evaluator, plans: readonly Plan[]): Plan[] {
  const { position } = evaluator;
  const { toMove, moveCount } = position;
  const scores = plans.map((plan) => {
    playPlan(evaluator, plan);
    const score = position.scores[toMove];
    position.undoTo(moveCount);
    return score;
  });
  const greedy = asJudgedBy(
    GREEDY,
    evaluator,
    plans.filter((_, at) => scores[at] === Math.max(...scores)),
    new Random(1),
  );
  return greedy.filter(({ lead }) => lead === greedy[0].lead);
}

/** Whether a turn closes a road of the mover's archbishop. To close his last one scores at once, and is obvious. */
function nearsCathedral(game: Game, turn: readonly Move[]): boolean {
  const gapsAt = (position: Game, place: Place): number => position.featureAt(place)?.openSquares.length ?? 0;
  const archbishops = game.figures.filter(({ spot, player }) => spot === "cathedral" && player === game.toMove);
  return archbishops.some((place) => gapsAt(gameWith(game, turn), place) < gapsAt(game, place));
}

/** The rating at which the three weakest levels would be expected to solve it as often as they do. */
function ratingOf(solves: (level: keyof typeof STYLES, seed: number) => boolean): number {
  const tries = (["novice", "apprentice", "journeyman"] as const).flatMap((level) =>
    Array.from({ length: TRIES }, (_, seed) => ({ elo: LEVEL_ELO[level], isSolved: solves(level, seed) })),
  );
  const solved = Math.max(0.5, tries.filter(({ isSolved }) => isSolved).length);
  const expected = (rating: number): number =>
    tries.reduce((sum, { elo }) => sum + 1 / (1 + 10 ** ((rating - elo) / 400)), 0);
  let rating = 600;
  while (expected(rating) > solved) rating += 10;
  return rating;
}

/** Whether the computer, as it is now, finds an answer best and every other turn clearly worse. */
export function stillHolds({ record, answers, exact }: Puzzle): boolean {
  if (exact) return true;
  const { options, history } = replay(record);
  const ranking = new Ranking(
    options,
    history.map(({ move }) => move),
    [record.tile as string],
  );
  ranking.refine({ nodes: FEWEST_NODES });
  const { turns } = ranking;
  const wrong = turns.filter(({ moves }) => !answers.some((answer) => isSameTurn(answer, moves)));
  return wrong.every(({ margin }) => margin <= turns[0].margin - AS_GOOD);
}

/** `isWanted` spares the long search for a theme of which there are enough. */
export function findPuzzle(game: Game, tile: string, isWanted: (theme: PuzzleTheme) => boolean): Found | undefined {
  const moves = game.history.map(({ move }) => move);
  const evaluator = evaluatorAt(game.options, moves);
  const plans = plansFor(evaluator, [tile]);
  const isLast = game.tilesLeft <= LAST_TILES;
  const glanced = standOut(
    plans.map((plan) => ({ plan, margin: plan.lead })),
    AS_GOOD,
  );
  if (plans.length < FEWEST_TURNS || (isLast ? !isWanted("last") : !glanced)) return undefined;

  const obvious = obviousPlans(evaluator, plans).map((plan) => spellPlan(evaluator.position, plan));
  const isObvious = (turn: Move[]): boolean => obvious.some((other) => isSameTurn(turn, other));
  const themeFor = (best: Move[]): PuzzleTheme | undefined => {
    if (isLast) return "last";
    if (nearsCathedral(game, best) && !nearsCathedral(game, obvious[0])) return "cathedral";
    const { merits } = compareTurns(game, obvious[0], best);
    const themes: string[] = merits.map((effect) => themeOf({ merits: [effect], flaws: [], played: [] }));
    return RAREST_FIRST.find((theme) => themes.includes(theme));
  };
  const guess = isLast || !glanced ? undefined : spellPlan(evaluator.position, glanced.best[0].plan);
  if (guess && isObvious(guess)) return undefined;
  const theme = themeFor(guess ?? []);
  if (!theme || !isWanted(theme) || game.tilesLeft === 1) return undefined;

  const ranking = new Ranking(game.options, moves, [tile]);
  ranking.refine({ nodes: isLast ? SOLVING_NODES : Math.max(FEWEST_NODES, CONFIRMING * plans.length) });
  const confirmed = standOut<RankedTurn>(ranking.turns, isLast ? 1e-9 : AS_GOOD);
  const answers = confirmed?.best.map((turn) => turn.moves) ?? [];
  if (!confirmed || (isLast && !ranking.isDone) || answers.some(isObvious) || (guess && !isSameTurn(guess, answers[0])))
    return undefined;

  const rating = ratingOf((level, seed) => {
    const chosen = spellPlan(evaluator.position, asJudgedBy(STYLES[level], evaluator, plans, new Random(seed))[0]);
    return answers.some((answer) => isSameTurn(answer, chosen));
  });
  return { theme, rating, exact: isLast, gap: Math.round(confirmed.gap * 10) / 10, answers, obvious: obvious[0] };
}
