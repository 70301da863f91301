import type { Study } from "../../../study/study.ts";
import type { Trail } from "../../../study/tree.ts";

/** Where one is in an analysis, and the ways on. */
export interface Place {
  study: Study;
  trail: Trail;
  /** The tile that was chosen here, in place of the one that the line goes on with. */
  chosen?: string;
  isSaved: boolean;
  go(trail: Trail, tile?: string): void;
  /** Saves the trail's tree, or else `study`, and goes there. */
  change(trail: Trail, tile?: string, study?: Study): void;
}
