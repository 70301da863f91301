import { answer } from "../src/scorekeeper/replay-sheet.ts";
import { sheetOf } from "../src/scorekeeper/score-sheet.ts";

/** The edits of a whole game, each answering the question that the engine has at that point. */
export function editsOf(game) {
  const before = game.clone();
  const edits = [];
  while (before.history.length > 0) before.undo();
  for (const { move, phase } of game.history) {
    const { opensTurn, decline } = before.decision;
    const isSilent = opensTurn
      ? move.kind === decline?.kind && before.turnKind !== "last"
      : before.legalMoves().length === 1 && phase === "figure";
    const { lines } = sheetOf(edits);
    const index = before.history.filter((played) => played.turn === before.turnNumber && played.phase === phase).length;
    const question = {
      at: lines.length - Number(!opensTurn),
      part: opensTurn ? "tile" : phase === "figure" ? "action" : "steps",
      index,
    };
    if (move.kind === "end") edits.push(move);
    else if (!isSilent) edits.push(...answer({ game: before, question }, move));
    before.play(move);
  }
  return edits;
}
