// What a turn in the making adds to the board.
import type { Game } from "../../rules/game.ts";
import type { Offers, Scene } from "../board/props.ts";
import type { Narrator } from "./narrator.ts";
import { previewAt, rotationsAt, samePlace, sameSquare, spotMoves, type Turn, withChoice } from "./turn.ts";
import type { TurnControl } from "./useTurn.ts";

/** The tile and the figure that are chosen but not yet confirmed. */
function draftScene({ placement, placed, trial, choice }: Turn): Partial<Scene> {
  const scene: Partial<Scene> = { preview: placement, ...(placed && { dragon: trial.dragon }) };
  if (!choice || !("spot" in choice) || choice.kind === "princess") return scene;
  const { kind, x, y, spot } = choice;
  if (kind !== "fairy") return { ...scene, pendingFigure: { x, y, spot, figure: kind, player: trial.toMove } };
  return { ...scene, fairy: { x, y, beside: trial.figures.find((figure) => samePlace(figure, choice)) } };
}

export function offersOf(game: Game, control: TurnControl, say: Narrator): Partial<Scene> & Offers {
  const { turn, change, send } = control;
  const { placement, choice, trial } = turn;
  switch (turn.step) {
    case "place": {
      const squares = turn.placements
        .filter((option) => rotationsAt(turn, option)[0] === option && !(placement && sameSquare(option, placement)))
        .map(({ x, y }) => ({ x, y, label: say.square(game, { x, y }) }));
      return {
        squares,
        onSquare: (square) => change(previewAt(turn, square)),
        preview: placement && { ...placement, label: say.placement(game, trial, placement) },
        onRotate: control.rotate,
      };
    }
    case "figure": {
      const moves = spotMoves(turn);
      return {
        ...draftScene(turn),
        spots: moves.map((move) => ({ x: move.x, y: move.y, spot: move.spot, label: say.spot(trial, move) })),
        selectedSpot: choice && "spot" in choice ? choice : undefined,
        onSpot: (spot) => change(withChoice(turn, moves.filter((move) => samePlace(move, spot))[0])),
      };
    }
    case "dragon":
      return {
        dragonSteps: turn.followUps
          .filter((move) => move.kind === "dragon")
          .map(({ x, y }) => ({ x, y, label: say.dragonStep(game, { x, y }) })),
        onDragonStep: ({ x, y }) => send([{ kind: "dragon", x, y }]),
      };
    default:
      return draftScene(turn);
  }
}
