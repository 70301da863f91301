// What a turn in the making adds to the board.
import type { Game } from "../../rules/game.ts";
import { samePlace, sameSquare } from "../../rules/places.ts";
import type { Move, Place, Square } from "../../rules/types.ts";
import type { Choice, Offers, Scene } from "../board/props.ts";
import { previewAt, rotationsAt, withChoice } from "./drafts.ts";
import { consequencesOf } from "./lookahead.ts";
import { type Marker, markersOf, pageOf } from "./markers.ts";
import type { Narrator } from "./narrator.ts";
import { describeOption } from "./option-words.ts";
import { iconOf } from "./parts.ts";
import { gameAfter, isActive, isInstant, sameMove, type Turn } from "./turn.ts";
import type { TurnControl } from "./useTurn.ts";

export interface Offered extends Partial<Scene>, Offers {
  /** Where not all markers are on show, a click or tap on a feature itself stands for its marker. */
  onTap?: (place: Place) => void;
}

/** What the chosen move puts within reach, or else the last one that was settled. */
function reachOf(game: Game, { settled, choice, moves, step }: Turn): Square[] | undefined {
  const of = (before: Game, move?: Move): Square[] | undefined =>
    before.choices().find((each) => sameMove(each.move, move))?.reach;
  const completing = moves.length > 0 && step !== "figure";
  return (
    (choice && of(settled, choice)) ?? (completing ? of(gameAfter(game, moves.slice(0, -1)), moves.at(-1)) : undefined)
  );
}

/** What is settled or chosen, but not yet confirmed. */
function draftScene(game: Game, turn: Turn): Offered {
  const { settled, choice, placement } = turn;
  const coming = choice && choice.kind !== "place" ? consequencesOf(settled, choice) : undefined;
  const reach = reachOf(game, turn);
  return {
    preview: placement ?? coming?.tile ?? settled.tiles.at(game.tiles.length),
    ...(settled !== game && { pieces: settled.pieces }),
    pendingPiece: coming?.piece,
    ...(reach && { marks: reach.map((square) => ({ ...square, tone: "range" })), keepInView: reach }),
  };
}

function placementOffers(game: Game, { turn, change, rotate }: TurnControl, say: Narrator): Offered {
  const { placement, trial } = turn;
  const squares = turn.placements
    .filter((option) => rotationsAt(turn, option)[0] === option && !(placement && sameSquare(option, placement)))
    .map(({ x, y }) => ({ x, y, label: say.square(game, { x, y }) }));
  return {
    squares,
    onSquare: (square) => change(previewAt(turn, square)),
    preview: placement && { ...placement, label: say.placement(game, trial, placement) },
    onRotate: rotate,
  };
}

function boardChoice(turn: Turn, say: Narrator, { choice: { move, anchor }, borrowed }: Marker): Choice {
  const { x, y } = move as Move & Square;
  return {
    x,
    y,
    ...(anchor.at === "spot" && { spot: anchor.spot }),
    ...(anchor.at === "corner" && { corner: true }),
    ...((anchor.at !== "spot" || borrowed) && { icon: iconOf(move.kind), player: turn.settled.toMove }),
    label: describeOption(say, turn.settled, move),
    selected: turn.choice && sameMove(move, turn.choice),
  };
}

export function offersOf(game: Game, control: TurnControl, say: Narrator): Offered {
  const { turn, change, send, instant } = control;
  if (turn.step === "place") return placementOffers(game, control, say);
  const scene = draftScene(game, turn);
  if (!isActive(turn)) return scene;
  const { shown, pages } = pageOf(turn);
  const focus = turn.settled.decision?.focus;
  const press = ({ choice, feature }: Marker): void => {
    if (isInstant(turn)) send([choice.move]);
    else change(withChoice(turn, feature && instant ? undefined : choice.move, feature ?? turn.within));
  };
  const onTap = (tapped: Place): void => {
    const places = turn.within ? [tapped] : (turn.settled.featureAt(tapped)?.places ?? []);
    const marker = markersOf(turn).find(
      ({ choice: { move } }) => "spot" in move && places.some((at) => samePlace(at, move)),
    );
    if (marker) press(marker);
  };
  return {
    ...scene,
    keepInView: scene.keepInView ?? (focus && [focus]),
    choices: shown.map((marker) => boardChoice(turn, say, marker)),
    onChoice: (_, index) => press(shown[index]),
    onTap: pages > 1 ? onTap : undefined,
  };
}
