// A player's games, boiled down to where the points went. This file is light: the judging is in judge.ts.
import type { Mark } from "./marks.ts";
import { THEMES, type Theme } from "./themes.ts";

/** The thirds of a game's tiles. */
export const STAGES = ["opening", "middle", "end"] as const;
export type Stage = (typeof STAGES)[number];

/** A decision that was an inaccuracy or worse. */
export interface Lapse {
  /** The turn, and which of its decisions. */
  number: number;
  part: number;
  stage: Stage;
  loss: number;
  mark: Mark;
  theme: Theme;
}

interface Tally {
  turns: number;
  loss: number;
}

/** One player's part in one game. */
export interface Digest {
  stages: Record<Stage, Tally>;
  lapses: Lapse[];
}

export type JudgedTurn = Omit<Lapse, "theme"> & { theme?: Theme };

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
const rounded = (points: number): number => Math.round(points * 100) / 100;

/** `played` tiles came before the turn, of `total` in the whole game. */
export function stageOf(played: number, total: number): Stage {
  return STAGES[Math.min(STAGES.length - 1, Math.floor((STAGES.length * played) / total))];
}

/** Only a lapse has a theme. */
export function digestOf(turns: readonly JudgedTurn[]): Digest {
  const tallies = STAGES.map((stage) => {
    const within = turns.filter((turn) => turn.stage === stage);
    const loss = rounded(sum(within.map((turn) => turn.loss)));
    return [stage, { turns: within.filter(({ part }) => part === 0).length, loss }];
  });
  const lapses = turns.flatMap(({ theme, ...turn }) => (theme ? [{ ...turn, theme, loss: rounded(turn.loss) }] : []));
  return { stages: Object.fromEntries(tallies), lapses };
}

/** Over all their turns, or those of one stage. Undefined if there are none. */
export function meanLoss(digests: readonly Digest[], stage?: Stage): number | undefined {
  const tallies = digests.flatMap(({ stages }) => (stage ? [stages[stage]] : Object.values(stages)));
  const turns = sum(tallies.map((tally) => tally.turns));
  return turns === 0 ? undefined : sum(tallies.map(({ loss }) => loss)) / turns;
}

/** The kinds of mistake that were made, the dearest first. */
export function lossByTheme(digests: readonly Digest[]): (Tally & { theme: Theme })[] {
  const lapses = digests.flatMap((digest) => digest.lapses);
  return THEMES.map((theme) => {
    const losses = lapses.filter((lapse) => lapse.theme === theme).map(({ loss }) => loss);
    return { theme, turns: losses.length, loss: sum(losses) };
  })
    .filter(({ turns }) => turns > 0)
    .sort((one, other) => other.loss - one.loss);
}
