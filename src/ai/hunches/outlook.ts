// What the player to move sees at each open square before a tile is laid: the features that meet it, and who holds them.
import { mostOpenSquares } from "../../engine/board.ts";
import { figureOf, type IdArray, lowestBit, opposite, type SegmentId, segmentAt, tileOf } from "../../engine/ids.ts";
import { CITY, FIELD, firstBankOf, MONASTERY, middleOf, ROAD, secondBankOf, sideEntry } from "../../engine/shapes.ts";
import { segmentsIn } from "../../engine/tally.ts";
import { EIGHTH, type RowWriter } from "../evaluation/rows/writer.ts";
import { END_OF_LIST, SIDES_MET } from "../evaluation/survey.ts";
import { PORTS } from "../evaluation/tile-odds.ts";

/** Who would score a feature. A free one is `OPEN` if the player has a follower to spare. */
export const OWNERS = ["mine", "theirs", "tied", "open", "free"];
const [MINE, THEIRS, TIED, OPEN, FREE] = OWNERS.keys();

export { FREE, MINE, OPEN, THEIRS };

export class Outlook {
  /** By slot, a bit for each port: those that a feature meets, and those where it is held or matters to something held. */
  readonly ports: Int16Array;
  readonly heldPorts: Int16Array;
  readonly portRoot: IdArray<SegmentId>;
  /** By slot: the player's cloisters around it less the others', and the same by their chances of being finished. */
  readonly cloisters: Float64Array;
  readonly cloisterChances: Float64Array;
  /** By root: its points in eighths, and 1 or -1 if it is part of a building that the player or another holds. */
  readonly worth: Float64Array;
  readonly patron: Int8Array;
  /** By the root of an open city: the fields beside it that the player holds, less those that others do. */
  readonly farmed: Int8Array;
  /**
   * Two entries a slot, for the player and for the others: the chances of what they hold that needs the square, the same
   * by its worth, and the worth of their best field there.
   */
  readonly needing: Float64Array;
  readonly needingWorth: Float64Array;
  readonly farming: Float64Array;
  /** The roots on which the player has a figure that is not a follower. */
  readonly companions: SegmentId[] = [];
  canClaim = false;

  private readonly rows: RowWriter;
  private readonly parts: IdArray<SegmentId> = new Int16Array(4);
  private readonly seenAt: Int32Array;
  private stamp = 0;

  constructor(rows: RowWriter) {
    const slots = mostOpenSquares(rows.position.ruleSet.mostTiles);
    this.rows = rows;
    this.ports = new Int16Array(slots);
    this.heldPorts = new Int16Array(slots);
    this.portRoot = new Int16Array(slots * PORTS);
    this.cloisters = new Float64Array(slots);
    this.cloisterChances = new Float64Array(slots);
    this.needing = new Float64Array(2 * slots);
    this.needingWorth = new Float64Array(2 * slots);
    this.farming = new Float64Array(2 * slots);
    this.worth = new Float64Array(rows.stakes.votes.length);
    this.patron = new Int8Array(this.worth.length);
    this.farmed = new Int8Array(this.worth.length);
    this.seenAt = new Int32Array(this.worth.length);
  }

  /** The board must be surveyed. */
  take(): void {
    const { stakes, position } = this.rows;
    const { board, features, figures, turnPlayer } = position;
    this.stamp = (this.stamp + 1) | 0;
    stakes.mover = turnPlayer;
    stakes.collect();
    this.rows.face(position.playerAfter(turnPlayer));
    this.canClaim = this.rows.freeMeeples(turnPlayer) > 0;
    for (let slot = 0; slot < board.frontierCount; slot++) this.cloisters[slot] = this.cloisterChances[slot] = 0;
    for (let at = 0; at < 2 * board.frontierCount; at++)
      this.needing[at] = this.needingWorth[at] = this.farming[at] = 0;
    for (let at = 0; at < stakes.count; at++) this.rows.survey.meet(stakes.roots[at]);
    for (let at = 0; at < stakes.count; at++) this.noteHeld(stakes.roots[at]);
    for (let slot = 0; slot < board.frontierCount; slot++) this.noteSquare(slot);
    this.companions.length = 0;
    for (let rest = figures.placed[turnPlayer] & ~position.ruleSet.followers; rest !== 0; rest &= rest - 1)
      this.companions.push(features.root[figures.segmentOf[figureOf(turnPlayer, lowestBit(rest))]]);
  }

  ownerOf(votes: number): number {
    if (votes === 0) return this.canClaim ? OPEN : FREE;
    const holders = this.rows.stakes.holders(votes);
    const own = 1 << (this.rows.stakes.mover * 4);
    return holders === own ? MINE : holders & own ? TIED : THEIRS;
  }

  /** What a feature's points do to the player's lead. */
  signOf(votes: number): number {
    const owner = this.ownerOf(votes);
    return Number(owner === MINE) - Number(owner === THEIRS);
  }

  isNeeded(slot: number): boolean {
    return this.needing[2 * slot] + this.needing[2 * slot + 1] > 0;
  }

  /** What joining two features would do to the lead through a change of holders, in eighths. */
  swingOf(votes: number, worth: number, otherVotes: number, otherWorth: number): number {
    const joined = this.signOf(votes + otherVotes);
    return (joined - this.signOf(votes)) * worth + (joined - this.signOf(otherVotes)) * otherWorth;
  }

  private meet(root: SegmentId): void {
    if (this.seenAt[root] === this.stamp) return;
    const { stakes, survey, position, pointsACity } = this.rows;
    const { features, ruleSet } = position;
    this.seenAt[root] = this.stamp;
    this.patron[root] = this.farmed[root] = 0;
    survey.meet(root);
    for (let at = features.kindOf(root) === CITY ? stakes.count - 1 : -1; at >= 0; at--) {
      const field = stakes.roots[at];
      if (survey.isBeside(field, root)) this.farmed[root] += this.signOf(stakes.votes[field]);
    }
    const points =
      features.kindOf(root) === FIELD
        ? survey.citiesOnlyBeside(root, END_OF_LIST) * pointsACity
        : segmentsIn(features.tally[root]) + features.count(ruleSet.pennants, root);
    this.worth[root] = points * EIGHTH;
  }

  private noteHeld(root: SegmentId): void {
    const { stakes, senses, odds, position } = this.rows;
    const { board } = position;
    const kind = position.features.kindOf(root);
    this.meet(root);
    if (kind < MONASTERY) return;
    const sign = this.signOf(stakes.votes[root]);
    for (let at = (senses.buildings[kind]?.parts(root, this.parts) ?? 0) - 1; at >= 0; at--) {
      this.meet(this.parts[at]);
      this.patron[this.parts[at]] += sign;
    }
    if (!senses.isCloister[kind]) return;
    const { wants } = this.rows;
    const count = wants.listSquares(root);
    let chance = 0.8 ** (7 - board.neighbourCount(tileOf(root)));
    for (let at = 0; at < count; at++) chance *= odds.ever[odds.fitting(board.frontierNeeds[wants.squares[at]])];
    for (let at = 0; at < count; at++) {
      this.cloisters[wants.squares[at]] += sign;
      this.cloisterChances[wants.squares[at]] += sign * chance;
      this.needing[2 * wants.squares[at] + Number(sign <= 0)] += chance;
    }
  }

  private noteSquare(slot: number): void {
    const { board, shapes } = this.rows.position;
    this.ports[slot] = this.heldPorts[slot] = 0;
    for (let rest = SIDES_MET[board.frontierNeeds[slot]]; rest !== 0; rest &= rest - 1) {
      const side = lowestBit(rest);
      const tile = board.tileAt(board.cellBeside(board.frontierCell[slot], side));
      const facing = sideEntry(board.shapeOf[tile], opposite(side));
      const segments = shapes.sideSegments[facing];
      this.notePort(slot, side * 3, segmentAt(tile, middleOf(segments)));
      if (shapes.sideKind[facing] < ROAD) continue;
      this.notePort(slot, side * 3 + 1, segmentAt(tile, secondBankOf(segments)));
      this.notePort(slot, side * 3 + 2, segmentAt(tile, firstBankOf(segments)));
    }
  }

  private notePort(slot: number, port: number, segment: SegmentId): void {
    const { features } = this.rows.position;
    const root = features.root[segment];
    if (features.kindOf(root) > ROAD) return;
    this.meet(root);
    this.portRoot[slot * PORTS + port] = root;
    this.ports[slot] |= 1 << port;
    if (this.rows.stakes.votes[root] !== 0 || this.patron[root] !== 0 || this.farmed[root] !== 0)
      this.heldPorts[slot] |= 1 << port;
    const sign = this.signOf(this.rows.stakes.votes[root]) + this.patron[root];
    if (sign === 0) return;
    const at = 2 * slot + Number(sign < 0);
    if (features.kindOf(root) === FIELD) this.farming[at] = Math.max(this.farming[at], this.worth[root]);
    else {
      this.needing[at] += this.rows.survey.finishChance[root];
      this.needingWorth[at] += this.rows.survey.finishChance[root] * this.worth[root];
    }
  }
}
