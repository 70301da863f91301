// What each of the review's sentences claims, asked of the engine. Nothing here uses the review's code.
import { gameWith } from "../src/review/turns.ts";

const key = ({ x, y, spot }) => `${x},${y} ${spot ?? ""}`;
const has = (feature, place) => feature.places.some((each) => key(each) === key(place));
const isMeeple = (kind) => ["meeple", "large", "abbot", "mayor", "wagon"].includes(kind);
const bears = (feature, kind, player) => feature.figures.some((it) => it.figure === kind && it.player === player);
const sharedPig = (feature, player) => feature.holders.length > 1 && bears(feature, "pig", player);
const pays = (feature, player) =>
  feature.holders.includes(player) ? feature.points + (sharedPig(feature, player) ? feature.terms[0].count : 0) : 0;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const lead = (scores, player) => scores[player] - Math.max(...scores.toSpliced(player, 1));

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
function nextDraw(game) {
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
const hardest = (game, feature, inHand) =>
  Math.min(
    ...reachable(game, feature).map((open) => {
      const tiles = new Set(game.fitsAt(open).map(({ tile }) => tile));
      return sum([...tiles].map((tile) => game.pile.get(tile) - Number(tile === inHand)));
    }),
  );
const countOf = (game, player, wanted) =>
  sum(game.inventory(player).map(({ kind, role, count }) => (role !== "prisoner" && wanted(kind) ? count : 0)));
const abbeysOf = (game, player) => countOf(game, player, (kind) => kind === "abbey");
const isStuck = (game, feature) =>
  !["field", "priory"].includes(feature.kind) &&
  hardest(game, feature) === 0 &&
  game.scores.every((_, player) => abbeysOf(game, player) === 0);
const waysIn = (game, feature, raider, inHand) =>
  tilesThat(game, feature.openSquares, (next) => next.featureAt(feature.places[0]).holders.includes(raider), inHand);
const holdsAll = (feature, players) => players.length > 0 && players.every((it) => feature.holders.includes(it));

/** `claim(effect, scene, feature, parts)`, of a feature that the engine also has. */
const ofFeature = (claim) => (effect, scene) =>
  claim(effect, scene, scene.now(effect), scene.partsOf(scene.now(effect)));
const ofOwn = (claim) => (effect, scene) => scene.now(effect).holders.includes(scene.mover) && claim(effect, scene);
const ofTheirs = (claim) => (effect, scene) =>
  !scene.now(effect).holders.includes(scene.mover) &&
  holdsAll(scene.now(effect), effect.owners) &&
  claim(effect, scene);

const finishes = ofFeature(({ count, variant, freed, rivals = [], owners }, { scoringAt, home, mover }, is, parts) => {
  const scoring = scoringAt(is.places[0]);
  if (!is.finished || parts.some((part) => part.finished)) return false;
  if (variant === "pending") return !scoring && pays(is, owners[0] ?? mover) === count;
  const isFreed = freed === undefined || home.filter((figure) => has(is, figure)).length === freed;
  return scoring.points === count && isFreed && rivals.every((rival) => is.holders.includes(rival));
});
const traps = ofFeature(
  (_, { before, after }, is, parts) => isStuck(after, is) && parts.some((it) => !isStuck(before, it)),
);
const blocks = ofFeature(
  ({ count }, { before, after, inHand }, is, parts) =>
    hardest(after, is) === count && parts.some((part) => hardest(before, part, inHand) > count),
);
const eases = ofFeature(
  ({ count }, { before, after, inHand }, is, parts) =>
    hardest(after, is) === count && parts.some((part) => hardest(before, part, inHand) < count),
);
const widens = ofFeature(
  ({ count }, _, is, parts) => is.openSquares.length === count && parts.some((part) => part.openSquares.length < count),
);
const claimed = ofFeature(
  ({ count }, { mover, before }, is) =>
    is.figures.length === 1 &&
    is.figures[0].player === mover &&
    !is.finished &&
    (pays(is, mover) === count || (is.kind === "field" && before.rules.fieldScoring !== "standard")) &&
    !before.figures.some((figure) => key(figure) === key(is.figures[0])),
);
const evicted =
  (isOwn, isDead) =>
  ({ figure, feature, count }, { events, mover, after }) =>
    events.some((event) => event.kind === "eviction" && key(event.figure) === key(figure)) &&
    (figure.player === mover) === isOwn &&
    after.featureAt(figure)?.points === count &&
    (!isDead || isStuck(after, feature));
const threat = ofFeature(({ count, rivals }, { after, mover }, is) => {
  const raider = rivals?.[0] ?? mover;
  return !is.holders.includes(raider) && waysIn(after, is, raider) === count;
});
const mayTake = (game, feature) =>
  tilesThat(game, feature.openSquares, (next) =>
    next.legalMoves().some((move) => move.kind === "meeple" && has(next.featureAt(feature.places[0]), move)),
  ) > 0;
const meeplesOf = (game, player) => countOf(game, player, isMeeple);

const goodsOf = (game, player) => countOf(game, player, (kind) => ["wine", "grain", "cloth"].includes(kind));
const title = ({ kind, count }, { events, mover, before }) =>
  events.some((it) => it.cause === kind && it.player === mover && it.count === count) &&
  countOf(before, mover, (it) => it === kind) === 0;

export const TRUTHS = {
  finishes: ofOwn(finishes),
  gives: ofTheirs(finishes),
  scores: ({ feature, count, freed }, { scoringAt, mover, home }) =>
    scoringAt(feature.places[0]).points === count &&
    scoringAt(feature.places[0]).players.includes(mover) &&
    home.filter((figure) => has(feature, figure)).length === freed,
  grows: ofOwn(
    ofFeature(
      ({ count, rivals }, { gainIn, mover }, is) =>
        gainIn(is, mover) === count && is.holders.length === rivals.length + 1,
    ),
  ),
  feeds: ofTheirs(ofFeature(({ count, owners }, { gainIn }, is) => owners.every((it) => gainIn(is, it) === count))),
  takesOver: ofOwn(
    ofFeature(
      ({ owners, count }, { mover }, is, parts) =>
        is.holders.length === 1 && pays(is, mover) === count && parts.some((part) => holdsAll(part, owners)),
    ),
  ),
  joins: ofOwn(
    ofFeature(
      ({ owners, count }, { mover }, is, parts) =>
        is.holders.length > 1 &&
        pays(is, mover) === count &&
        parts.some((part) => holdsAll(part, owners) && !pays(part, mover)),
    ),
  ),
  loses: ofFeature(
    ({ rivals }, { mover }, is, parts) =>
      holdsAll(is, rivals) && !holdsAll(is, [mover]) && parts.some((part) => holdsAll(part, [mover])),
  ),
  letsIn: ofOwn(
    ofFeature(
      ({ rivals }, { mover }, is, parts) =>
        holdsAll(is, rivals) && parts.some((part) => holdsAll(part, [mover]) && !holdsAll(part, [rivals[0]])),
    ),
  ),
  threatens: ofTheirs(threat),
  exposes: ofOwn(threat),
  guards: ofOwn(
    ofFeature(
      ({ rivals: [rival] }, { before, after, inHand }, is, parts) =>
        parts.some((part) => waysIn(before, part, rival, inHand) > 0) && waysIn(after, is, rival) === 0,
    ),
  ),
  banishes: evicted(false),
  banishesOwn: evicted(true),
  rescues: evicted(true, true),
  releases: evicted(false, true),
  traps: ofTheirs(traps),
  trapsOwn: ofOwn(traps),
  blocks: ofTheirs(blocks),
  blocksOwn: ofOwn(blocks),
  widens: ofTheirs(widens),
  widensOwn: ofOwn(widens),
  eases: ofOwn(eases),
  easesTheirs: ofTheirs(eases),
  nears: ofOwn(
    ofFeature((_, __, is, parts) => is.openSquares.length === 1 && parts.some((it) => it.openSquares.length > 1)),
  ),
  claims: (effect, scene) => {
    const isOver = scene.after.phase === "over";
    const isAlive =
      scene.after.inOpening ||
      scene.after.drawable.size < scene.after.pile.size ||
      !isStuck(scene.after, effect.feature);
    return claimed(effect, scene) && (effect.variant === "final" ? isOver : !isOver && isAlive);
  },
  banks: (effect, scene) => claimed(effect, scene) && isStuck(scene.after, effect.feature),
  strands: (effect, scene) => claimed(effect, scene) && isStuck(scene.after, effect.feature),
  spends: (effect, scene) => claimed(effect, scene) && scene.after.tilesLeft > 0,
  spendsLast: (effect, scene) => claimed(effect, scene) && meeplesOf(scene.after, scene.mover) === 0,
  keeps: (_, { moves }) => !moves.some(({ kind }) => isMeeple(kind)),
  leaves: ofFeature(({ rivals }, { after }, is) => nextDraw(after).toMove === rivals[0] && mayTake(after, is)),
  again: (_, { after, mover }) => nextDraw(after).toMove === mover,
  gains: ({ count }, { gain }) => gain === count,
  outscores: ({ count, variant }, { after, mover }, other) =>
    lead(after.scoresIfEnded(), mover) - lead(other.after.scoresIfEnded(), mover) === count &&
    (!variant || after.phase === "over"),
  goods: ({ count }, { before, after, mover }) => goodsOf(after, mover) - goodsOf(before, mover) === count,
  builder: ({ feature }, { after, mover }) => bears(after.featureAt(feature.places[0]), "builder", mover),
  pig: ofOwn(ofFeature((_, __, is) => is.terms[0].reasons.includes("pig") || is.holders.length > 1)),
  barn: ({ count }, { after, mover }) => {
    const end = nextDraw(after);
    const events = (end.phase === "over" ? end : gameWith(end, [{ kind: "end" }])).history.at(-1).events;
    return events.some(({ cause, players, points }) => cause === "barn" && players[0] === mover && points === count);
  },
  keepsAbbey: (_, { after, mover }) => abbeysOf(after, mover) === 1 && after.tilesLeft > 0,
  ransoms: ({ rivals }, { events }) =>
    events.some(({ cause, players }) => cause === "ransom-taken" && players[0] === rivals[0]),
  closesTower: (_, { after, mover }) => after.figures.some(({ spot, player }) => spot === "tower" && player === mover),
  king: title,
  robber: title,
  fairy: ({ variant }, { after, mover, moves, events }) => {
    const stays = after.figures.some((figure) => key(figure) === key(moves.at(-1)));
    if (variant !== "bonus") return stays && after.tilesLeft >= after.players;
    return stays || events.some(({ cause, players }) => cause === "fairy-bonus" && players.includes(mover));
  },
};

/** `claim(effect, scene, feature)`, of everything that the other turn makes of the figures in the flaw's feature. */
const everywhere = (claim) => (effect, scene) =>
  scene.partsOf(effect.feature).every((was) => claim(effect, scene, scene.at(was.places[0]), was));
const harm = (isHarmed) =>
  everywhere((effect, scene, is, was) => !is.holders.includes(scene.mover) || !isHarmed(effect, scene, is, was));
const spendsNone = (_, { before, after, mover }) =>
  after.figures.every(
    (it) =>
      it.player !== mover ||
      !isMeeple(it.figure) ||
      after.featureAt(it)?.finished !== false ||
      after.featureAt(it).figures.length > 1 ||
      before.figures.some((old) => key(old) === key(it)),
  );
const evictsNot = ({ figure }, { events }) =>
  !events.some((it) => it.kind === "eviction" && key(it.figure) === key(figure));

/** For each flaw: the other turn does not have it. */
export const AVOIDED = {
  gives: everywhere((_, { mover }, is) => !is.finished || is.holders.includes(mover) || is.holders.length === 0),
  feeds: everywhere(({ owners }, { gainIn, mover }, is) => is.holders.includes(mover) || gainIn(is, owners[0]) <= 0),
  loses: everywhere(
    (_, { mover }, is, was) => !holdsAll(was, [mover]) || holdsAll(is, [mover]) || is.holders.length === 0,
  ),
  letsIn: harm(
    ({ rivals }, { mover }, is, was) => holdsAll(was, [mover]) && !holdsAll(was, [rivals[0]]) && holdsAll(is, rivals),
  ),
  exposes: harm(({ rivals: [rival] }, { after }, is) => !holdsAll(is, [rival]) && waysIn(after, is, rival) > 0),
  banishesOwn: evictsNot,
  releases: evictsNot,
  trapsOwn: harm((_, { before, after }, is, was) => !isStuck(before, was) && isStuck(after, is)),
  blocksOwn: harm(
    ({ count }, { before, after, inHand }, is, was) =>
      hardest(after, is) <= count && hardest(before, was, inHand) > count,
  ),
  widensOwn: harm((_, { before }, is, was) => !isStuck(before, was) && is.openSquares.length > was.openSquares.length),
  easesTheirs: everywhere(
    ({ count }, { before, after, inHand, mover }, is, was) =>
      is.finished ||
      holdsAll(is, [mover]) ||
      is.holders.length === 0 ||
      hardest(before, was, inHand) > 3 ||
      hardest(after, is) < count,
  ),
  leaves: ({ feature }, { after, before }) => {
    const laid = after.tiles[before.tiles.length];
    const isLeft = (it) =>
      it.kind === feature.kind &&
      it.figures.length === 0 &&
      it.places.some(({ x, y }) => x === laid?.x && y === laid?.y);
    return nextDraw(after).toMove === before.toMove || !after.features().some((it) => isLeft(it) && mayTake(after, it));
  },
  strands: (_, scene) =>
    spendsNone(_, scene) ||
    !scene.after.figures.some((it) => key(it) === key(scene.moves.at(-1)) && isStuck(scene.after, scene.at(it))),
  spends: spendsNone,
  spendsLast: spendsNone,
};
