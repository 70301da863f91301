// What each of the review's sentences claims, asked of the engine.
import { gameWith } from "../../src/review/turns.ts";
import {
  abbeysOf,
  bears,
  countOf,
  hardest,
  has,
  holdsAll,
  isMeeple,
  isStuck,
  key,
  lead,
  mayTake,
  nextDraw,
  pays,
  waysIn,
} from "./scene.ts";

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
    const end = after.clone();
    while (end.decision && !end.decision.opensTurn) end.play(end.legalMoves()[0]);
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
