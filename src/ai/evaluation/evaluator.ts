// Estimates how a game will end, from a position in which a turn has just been made: the scores if it ended now,
// plus what the network expects to come.
import { GAME_OVER, type Position } from "../../rules/position.ts";
import { CATHEDRAL, CITY, FIELD, ROAD } from "../../rules/shapes.ts";
import { MAX_PLAYERS } from "../../rules/types.ts";
import { isFinished } from "../../rules/worth.ts";
import { MOVERS, NEITHERS, type Network, RIVALS } from "./network.ts";
import { addFreeField, addHeldField } from "./rows/fields.ts";
import { addFreeRoadOrCity, addHeldCathedral, addHeldCloister, addHeldRoadOrCity } from "./rows/finishable.ts";
import { Head } from "./rows/head.ts";
import { Sheet } from "./rows/sheet.ts";
import { END_OF_LIST } from "./survey.ts";

export class Evaluator {
  /** The answer: by player, their expected final score less the mover's. */
  readonly margins = new Float64Array(MAX_PLAYERS);
  readonly position: Position;
  readonly sheet: Sheet;
  evaluations = 0;

  private readonly head: Head;
  /** By rival: the mover's lead if the game ended now, as of the last `evaluate`. */
  private readonly leads = new Float64Array(MAX_PLAYERS);

  constructor(position: Position, network: Network) {
    this.position = position;
    this.sheet = new Sheet(position, network);
    this.head = new Head(this.sheet);
  }

  /** Call when more has changed than the figures, or where the last tile lies. */
  prepare(): void {
    this.sheet.outlook.update();
    this.sheet.updateTime();
    this.sheet.survey.settle(this.position.lastTile);
    this.head.countPile();
  }

  /** Call when the last tile has moved. */
  surveyBoard(): void {
    this.sheet.survey.take();
  }

  /** Fills `margins`. */
  evaluate(mover: number): void {
    const { position, margins } = this;
    const { stakes, network } = this.sheet;
    stakes.mover = mover;
    stakes.collect();
    this.evaluations++;
    for (let player = 0; player < position.players; player++) {
      const isKnown = player === mover || position.phase === GAME_OVER;
      margins[player] = isKnown
        ? position.scores[player] - position.scores[mover]
        : -(this.describe(player) + network.value(player));
    }
  }

  /** All three of the above. */
  evaluateAfresh(mover: number): void {
    this.prepare();
    this.surveyBoard();
    this.evaluate(mover);
  }

  /** Writes the rows for the mover against one rival, and gives the mover's lead if the game ended now. */
  describe(rival: number): number {
    const { stakes, survey, network } = this.sheet;
    let lead = this.position.scores[stakes.mover] - this.position.scores[rival];
    stakes.rival = rival;
    network.clearRows();
    for (let at = 0; at < stakes.count; at++) lead += this.addHeld(stakes.roots[at]);
    for (let at = 0; at < survey.count; at++)
      if (stakes.votes[survey.roots[at]] === 0) this.addFree(survey.roots[at], 1);
    this.head.add();
    this.leads[rival] = lead;
    return lead;
  }

  /** Whether a figure on a segment would change no row but that feature's, as of the last `evaluate`. */
  isIsolated(segment: number): boolean {
    const { survey, stakes } = this.sheet;
    const { board, features, phase } = this.position;
    if (phase === GAME_OVER || isFinished(features, board, segment)) return false;
    const root = features.root[segment];
    survey.meet(root);
    for (let link = survey.firstLink[root]; link !== END_OF_LIST; link = survey.nextLink[link]) {
      if (stakes.votes[survey.linkTarget[link]] !== 0) return false;
    }
    return true;
  }

  /** Fills `margins` as if the mover had also put a figure on an isolated segment. Much quicker than `evaluate`. */
  evaluateWithFigure(figure: number, segment: number): void {
    const { position } = this;
    const { stakes, network } = this.sheet;
    const root = position.features.root[segment];
    position.figures.put(figure, segment);
    stakes.add(figure);
    this.evaluations++;
    for (let rival = 0; rival < position.players; rival++) {
      if (rival === stakes.mover) continue;
      stakes.rival = rival;
      network.clearRows();
      this.addFree(root, -1);
      const lead = this.leads[rival] + this.addHeld(root);
      this.head.add();
      this.margins[rival] = -(lead + network.amendedValue(rival));
    }
    stakes.dropLast();
    position.figures.remove(figure);
  }

  /** A player's mean lead over the others, by `margins`. */
  leadOf(player: number): number {
    const { players } = this.position;
    let sum = 0;
    for (let other = 0; other < players; other++) sum += this.margins[player] - this.margins[other];
    return sum / (players - 1);
  }

  /** Adds the row of a feature with no figure, if it can still be claimed. */
  private addFree(root: number, sign: number): void {
    const { features } = this.position;
    if (features.isClosed(root)) return;
    const kind = features.kindOf(root);
    if (kind === FIELD) addFreeField(this.sheet, root, sign);
    else addFreeRoadOrCity(this.sheet, root, kind, sign);
  }

  /** Adds the row of a feature with figures, and gives the mover's margin on it if the game ended now. */
  private addHeld(root: number): number {
    const { sheet } = this;
    const votes = sheet.stakes.votes[root];
    const kind = this.position.features.kindOf(root);
    if (sheet.stakes.leadersVotes(votes) === 0 || (kind === CATHEDRAL && sheet.blindToCathedrals)) return 0;
    const outcome = sheet.stakes.outcome(votes);
    const pool = outcome === 0 ? NEITHERS : outcome > 0 ? MOVERS : RIVALS;
    sheet.survey.meet(root);
    if (kind === FIELD) return outcome * addHeldField(sheet, root, pool);
    if (kind === CITY || kind === ROAD) return outcome * addHeldRoadOrCity(sheet, root, kind, pool);
    return outcome * (kind === CATHEDRAL ? addHeldCathedral(sheet, root, pool) : addHeldCloister(sheet, root, pool));
  }
}
