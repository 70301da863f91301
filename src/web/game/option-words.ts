// What an option is called, with what it would do.
import type { Game } from "../../rules/game.ts";
import { samePlace, sameSquare } from "../../rules/places.ts";
import type { Move, Place, Square } from "../../rules/types.ts";
import { featureName, itemName, listOf, roleName, spotName } from "../../text/names.ts";
import { describeEvent } from "../../text/sums.ts";
import { consequencesOf } from "./lookahead.ts";
import { capitalised, type Narrator } from "./narrator.ts";
import { partWords } from "./parts.ts";
import { type Action, putsFigure } from "./turn.ts";

function moveValues(say: Narrator, move: Move): Record<string, unknown> {
  return {
    figure: "figure" in move ? capitalised(itemName(say.words, move.figure)) : undefined,
    name: "player" in move ? say.names[move.player] : undefined,
  };
}

/** Words for an action, under one of the keys of `ActionWords`. */
export function actionWords(say: Narrator, { name, choices }: Action, key: string): string | undefined {
  return partWords(`action.${name}.${key}`, moveValues(say, choices[0].move));
}

function describeFigureMove(say: Narrator, game: Game, move: Extract<Move, Place>): string {
  const feature = game.featureAt(move);
  const role = capitalised(roleName(say.words, move.spot, move.kind as Parameters<typeof roleName>[2]));
  if (!feature) return role;
  const spot = feature.cathedral ? featureName(say.words, feature) : spotName(say.words, move.spot);
  // A figure that joins others of its owner's scores nothing itself.
  if (feature.figures.length > 0) return `${role}: ${spot}`;
  return say.t(feature.finished ? "say.spotFinished" : "say.spot", { role, spot, points: feature.points });
}

/** Any move but a tile's. */
export function describeOption(say: Narrator, game: Game, move: Move): string {
  if ("spot" in move && putsFigure(move)) {
    const said = describeFigureMove(say, game, move);
    return sameSquare(move, game.tiles.at(-1) as Square) ? said : `${said} (${say.where(move)})`;
  }
  const target = "spot" in move ? game.figures.find((figure) => samePlace(figure, move)) : undefined;
  const { events, inReach, piece } = consequencesOf(game, move);
  const values = {
    ...moveValues(say, move),
    ...(target && { figure: say.figure(target) }),
    where: "x" in move ? say.where(move) : undefined,
    height: piece?.count,
  };
  const label = partWords(`action.${move.kind}.option`, values) ?? partWords(`action.${move.kind}.name`, values);
  const results = target ? [] : events.map((event) => describeEvent(say.words, event, say.names));
  const reached = inReach.map((figure) => say.figure(figure));
  if (reached.length > 0) results.push(say.t("say.inReach", { figures: listOf(say.words, reached) }));
  return results.length > 0 ? `${label}. ${results.join(" ")}` : `${label}`;
}
