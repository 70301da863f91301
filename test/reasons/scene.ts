// Questions to the engine about a turn. They use none of the code that finds the review's reasons.
import { gameWith } from "../../src/review/turns.ts";

export const key = ({ x, y, spot }) => `${x},${y} ${spot ?? ""}`;
export const has = (feature, place) => feature.places.some((each) => key(each) === key(place));
export const isMeeple = (kind) => ["meeple", "large", "abbot", "mayor", "wagon"].includes(kind);
export const bears = (feature, kind, player) =>
  feature.figures.some((it) => it.figure === kind && it.player === player);
const sharedPig = (feature, player) => feature.holders.length > 1 && bears(feature, "pig", player);
export const pays = (feature, player) =>
  feature.holders.includes(player) ? feature.points + (sharedPig(feature, player) ? feature.terms[0].count : 0) : 0;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const lead = (scores, player) => scores[player] - Math.max(...scores.toSpliced(player, 1));

/** A turn as the engine sees it. `now` is a feature as the turn leaves it, and `parts` what it was made of. */
export function sceneOf(before, moves) {
  const after = gameWith(before, moves);
  const mover = before.toMove;
  const [old, left] = [before.figures, new Set(after.figures.map(key))];
  const events = after.history.slice(before.history.length).flatMap((played) => played.events);
  const scorings = events.filter((event) => event.feature && !["final", "barn"].includes(event.cause));
  const scoringAt = (place) => scorings.find(({ feature }) => has(feature, place));
  const at = (place) => scoringAt(place)?.feature ?? after.featureAt(place);
  const now = ({ feature }) => at(feature.places[0]);
  const partsOf = (feature) => {
    const parts = old.filter((figure) => has(feature, figure)).map((figure) => before.featureAt(figure));
    return [...new Map(parts.map((part) => [key(part.places[0]), part])).values()];
  };
  const gainIn = (feature, player) => pays(feature, player) - sum(partsOf(feature).map((part) => pays(part, player)));
  const home = old.filter((it) => it.player === mover && isMeeple(it.figure) && !left.has(key(it)));
  const gain = after.scoresIfEnded()[mover] - before.scoresIfEnded()[mover];
  const inHand = moves[0].tile;
  return { before, after, mover, moves, events, scoringAt, at, now, partsOf, gainIn, home, gain, inHand };
}

/** The game at its next draw, by moves that take no figure away. */
export function nextDraw(game) {
  if (game.phase === "tile" || game.phase === "over") return game;
  if (game.decision.decline) return nextDraw(gameWith(game, [game.decision.decline]));
  const nexts = game.legalMoves().map((move) => gameWith(game, [move]));
  const isQuiet = (next) => next.history.at(-1).events.every(({ kind }) => kind !== "eviction");
  return nextDraw(nexts.find(isQuiet));
}

/** How many of the tiles left can be laid on one of these squares so that `holds`. */
function tilesThat(position, squares, holds = () => true, inHand = undefined) {
  const game = nextDraw(position.clone());
  const wanted = new Set(squares.map(key));
  const does = (move) => {
    game.play(move);
    const result = holds(game);
    game.undo();
    return result;
  };
  const isWay = (move) => move.kind === "place" && wanted.has(key(move)) && does(move);
  return sum(
    [...game.drawable].map(([tile, copies]) =>
      game.legalMoves(tile).some(isWay) ? copies - Number(tile === inHand) : 0,
    ),
  );
}

const reachable = (game, { openSquares }) =>
  openSquares.filter((open) => game.openSquares.some((it) => key(it) === key(open)));
export const hardest = (game, feature, inHand) =>
  Math.min(
    ...reachable(game, feature).map((open) => {
      const tiles = new Set(game.fitsAt(open).map(({ tile }) => tile));
      return sum([...tiles].map((tile) => game.pile.get(tile) - Number(tile === inHand)));
    }),
  );
export const countOf = (game, player, wanted) =>
  sum(game.inventory(player).map(({ kind, role, count }) => (role !== "prisoner" && wanted(kind) ? count : 0)));
export const abbeysOf = (game, player) => countOf(game, player, (kind) => kind === "abbey");
export const isStuck = (game, feature) =>
  !["field", "priory"].includes(feature.kind) &&
  hardest(game, feature) === 0 &&
  game.scores.every((_, player) => abbeysOf(game, player) === 0);
export const waysIn = (game, feature, raider, inHand) =>
  tilesThat(game, feature.openSquares, (next) => next.featureAt(feature.places[0]).holders.includes(raider), inHand);
export const holdsAll = (feature, players) => players.length > 0 && players.every((it) => feature.holders.includes(it));

export const mayTake = (game, feature) =>
  tilesThat(game, feature.openSquares, (next) =>
    next.legalMoves().some((move) => move.kind === "meeple" && has(next.featureAt(feature.places[0]), move)),
  ) > 0;
