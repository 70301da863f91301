// The Abbot: where he may stand, and his recall. A garden scores like a monastery.
import { ABBOT, HOME } from "../figures.ts";
import type { Position } from "../position.ts";
import { GARDEN, MONASTERY } from "../shapes.ts";
import { isFinished, pointsOf } from "../worth.ts";

/** The abbot goes on a monastery or a garden, and only he goes on a garden. */
export function abbotBar(isAbbot: boolean, segmentKind: number): "abbot-only" | "not-for-abbot" | undefined {
  if (segmentKind === GARDEN) return isAbbot ? undefined : "abbot-only";
  return isAbbot && segmentKind !== MONASTERY ? "not-for-abbot" : undefined;
}

export function recallBar(position: Position): "abbot-not-placed" | "feature-finished" | undefined {
  const segment = position.figures.segmentOf[position.turnPlayer * 16 + ABBOT];
  if (segment === HOME) return "abbot-not-placed";
  return isFinished(position.features, position.board, segment) ? "feature-finished" : undefined;
}

/** He scores his place as it stands. The fairy adds nothing. */
export function recallAbbot(position: Position): void {
  const player = position.turnPlayer;
  const abbot = player * 16 + ABBOT;
  const segment = position.figures.segmentOf[abbot];
  const points = pointsOf(position.features, position.board, segment);
  position.reporter?.scored("recall", segment, 1 << player, points);
  position.addPoints(player, points);
  position.sendHome(abbot);
}
