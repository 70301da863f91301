// Which of a step's options get a marker on the board.

import { samePlace, sameSquare } from "../../rules/places.ts";
import type { Choice, Place, Square } from "../../rules/types.ts";
import { isSmallScreen } from "./frame.ts";
import { actionOf, putsFigure, sameMove, type Turn } from "./turn.ts";

export interface Marker {
  choice: Choice;
  /** It stands for all the spots of a feature that has several: this is the feature's first place. */
  feature?: Place;
  /** It belongs to another figure than the one in hand. */
  borrowed?: boolean;
}

/** Many more markers than this would bury the board. */
const LOT = { small: 9, large: 27 };

const placeOf = ({ anchor }: Choice): Place => anchor as Place;

/** The spot on the last tile, or else the one in the middle of the others. */
function mostTelling(choices: readonly Choice[], last: Square): Choice {
  const places = choices.map(placeOf);
  const spread = (choice: Choice): number => {
    const at = placeOf(choice);
    return sameSquare(at, last) ? -1 : places.reduce((sum, { x, y }) => sum + Math.hypot(x - at.x, y - at.y), 0);
  };
  return choices.toSorted((a, b) => spread(a) - spread(b))[0];
}

/**
 * Spots all over the board get one marker for each feature, the new tile's and the richest first. A
 * feature's other spots show once it is chosen.
 */
function byFeature({ settled, within, choice }: Turn, choices: readonly Choice[], last: Square): Marker[] {
  const groups: { feature: Place; members: Choice[]; worth: number }[] = [];
  for (const each of choices) {
    if (groups.some(({ members }) => members.includes(each))) continue;
    const { places = [placeOf(each)], points = 0 } = settled.featureAt(placeOf(each)) ?? {};
    const members = choices.filter((other) => places.some((place) => samePlace(place, placeOf(other))));
    groups.push({ feature: places[0], members, worth: points + places.length / 100 });
  }
  const open = groups.find(({ feature, members }) =>
    within ? samePlace(feature, within) : members.length > 1 && members.some(({ move }) => sameMove(move, choice)),
  );
  if (open) return open.members.map((member) => ({ choice: member }));
  const isNew = ({ members }: (typeof groups)[number]): number =>
    Number(members.some((each) => sameSquare(placeOf(each), last)));
  groups.sort((a, b) => isNew(b) - isNew(a) || b.worth - a.worth);
  return groups.map(({ feature, members }) => ({
    choice: mostTelling(members, last),
    feature: members.length > 1 ? feature : undefined,
  }));
}

export function markersOf(turn: Turn): Marker[] {
  const own = actionOf(turn)?.choices.filter(({ anchor }) => anchor.at !== "button") ?? [];
  const onSpot = ({ move }: Choice): boolean => "spot" in move && putsFigure(move);
  if (own.length === 0 || !own.every(onSpot)) return own.map((choice) => ({ choice }));
  const last = turn.settled.tiles.at(-1) as Square;
  if (own.some((choice) => !sameSquare(placeOf(choice), last))) return byFeature(turn, own, last);

  // A spot of the new tile that only another figure may take is shown too, so that it is not overlooked.
  const markers: Marker[] = own.map((choice) => ({ choice }));
  for (const choice of turn.actions.flatMap(({ choices }) => choices).filter(onSpot)) {
    const place = placeOf(choice);
    const shown = markers.some((marker) => samePlace(placeOf(marker.choice), place));
    if (!shown && sameSquare(place, last)) markers.push({ choice, borrowed: true });
  }
  return markers;
}

/** The markers that are on show, and which of how many lots that is. The chosen one is always among them. */
export function pageOf(turn: Turn): { shown: Marker[]; page: number; pages: number } {
  const markers = markersOf(turn);
  const scattered = new Set(markers.map(({ choice }) => `${placeOf(choice).x},${placeOf(choice).y}`)).size > 1;
  const lot = LOT[isSmallScreen() ? "small" : "large"];
  const pages = scattered && markers.length > (lot * 4) / 3 ? Math.ceil(markers.length / lot) : 1;
  const size = Math.ceil(markers.length / pages);
  const chosen = markers.findIndex(({ choice }) => sameMove(choice.move, turn.choice));
  const page = chosen >= 0 ? Math.floor(chosen / size) : (turn.page ?? 0) % pages;
  return { shown: markers.slice(page * size, (page + 1) * size), page, pages };
}
