// What games played on say of a plan, round by round. The first round after it shows most of what the evaluation
// overlooks, and each later one shows less, behind more luck. So the first games are short, and later ones longer.

/** For each round: the first game that reaches it, and for how many games the guess at its change counts. */
export const ROUNDS = [
  { firstGame: 0, priorGames: 8 },
  { firstGame: 20, priorGames: 40 },
  { firstGame: 100, priorGames: 200 },
  { firstGame: 500, priorGames: 1000 },
] as const;

/** What the evaluation overlooks in one round, it goes on overlooking. This share of it is the guess for the next. */
const PERSISTENCE = 0.45;

/** How far a round's changes scatter is guessed until there are enough to measure it: at first, and from the round before. */
const FIRST_VARIANCE = 4;
const VARIANCE_GROWTH = 1.5;
const GUESS_WEIGHT = 4;

/** By round, then by game: how much better one plan did than another on the same draws. */
export type Gaps = readonly (readonly number[])[];

export function roundsOfGame(game: number): number {
  return ROUNDS.filter(({ firstGame }) => game >= firstGame).length;
}

/** What a point in one round counts for, with the guesses that it makes for the rest of so many rounds. */
export function reachOver(rounds: number): number {
  return (1 - PERSISTENCE ** rounds) / (1 - PERSISTENCE);
}

/** The gap to expect over all the rounds, also those that no game has reached. */
export function expectedGap(gaps: Gaps): number {
  let inRound = 0;
  let total = 0;
  for (const [round, games] of gaps.entries()) {
    const { priorGames } = ROUNDS[round];
    inRound = games.reduce((sum, gap) => sum + gap, PERSISTENCE * inRound * priorGames) / (games.length + priorGames);
    total += inRound;
  }
  return total;
}

/** The standard error of `expectedGap`. */
export function errorOfGap(gaps: Gaps): number {
  let guess = FIRST_VARIANCE;
  let total = 0;
  for (const [round, games] of gaps.entries()) {
    const variance = games.reduce((sum, gap) => sum + gap * gap, guess * GUESS_WEIGHT) / (games.length + GUESS_WEIGHT);
    total += (reachOver(gaps.length - round) ** 2 * variance) / (games.length + ROUNDS[round].priorGames);
    guess = variance * VARIANCE_GROWTH;
  }
  return Math.sqrt(total);
}

/** Of the games that both have played. */
export function gapsBetween(one: Gaps, other: Gaps): number[][] {
  return one.map((games, round) => games.slice(0, other[round].length).map((each, game) => each - other[round][game]));
}
