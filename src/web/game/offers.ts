// What a turn in the making adds to the board.
import type { Game } from "../../rules/game.ts";
import type { Move, Square } from "../../rules/types.ts";
import type { Choice, Offers, Scene } from "../board/props.ts";
import { previewAt, rotationsAt, withChoice } from "./drafts.ts";
import { consequencesOf } from "./lookahead.ts";
import { type Marker, markersOf } from "./markers.ts";
import type { Narrator } from "./narrator.ts";
import { describeOption } from "./option-words.ts";
import { iconOf } from "./parts.ts";
import { sameSquare } from "./squares.ts";
import { actionOf, isActive, isInstant, sameMove, type Turn } from "./turn.ts";
import type { TurnControl } from "./useTurn.ts";

type Offered = Partial<Scene> & Offers;

/** What is settled or chosen, but not yet confirmed. */
function draftScene(game: Game, turn: Turn): Offered {
  const { settled, choice, placement } = turn;
  const coming = choice && choice.kind !== "place" ? consequencesOf(settled, choice) : undefined;
  const reach = actionOf(turn)?.choices.find(({ move }) => sameMove(move, choice))?.reach;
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
  const markers = markersOf(turn);
  const focus = turn.settled.decision?.focus;
  return {
    ...scene,
    keepInView: scene.keepInView ?? (focus && [focus]),
    choices: markers.map((marker) => boardChoice(turn, say, marker)),
    onChoice(_, index) {
      const { choice, feature } = markers[index];
      if (isInstant(turn)) send([choice.move]);
      else change(withChoice(turn, feature && instant ? undefined : choice.move, feature));
    },
  };
}
