// What it means that a turn "avoids" a flaw, asked of the engine.
import { hardest, holdsAll, isMeeple, isStuck, key, mayTake, nextDraw, waysIn } from "./scene.ts";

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
