// Estimates how a game will end, from a position in which a turn has just been made.
import { ABBOT, countBits, LARGE } from "../../rules/figures.ts";
import { GAME_OVER, type Position } from "../../rules/position.ts";
import { MONASTERY } from "../../rules/shapes.ts";
import { TILE_KINDS } from "../../rules/tiles.ts";
import { MAX_PLAYERS } from "../../rules/types.ts";
import { isFinished } from "../../rules/worth.ts";
import { HEAD, MOVERS, type Network } from "./network.ts";
import { Outlook } from "./outlook.ts";
import { Rows } from "./rows.ts";
import { Stakes } from "./stakes.ts";
import { END_OF_LIST, Survey } from "./survey.ts";

// The head's own inputs, after those of every row. The first two groups are the mover's and the rival's.
const SUPPLY = 4;
const FREE_COUNT = 0;
const FREE_BY_TIME = 9;
const NONE_FREE_BY_TIME = 10;
const LARGE_FREE = 11;
const ABBOT_FREE = 12;
const HAS_LAST_TURN = 13;
const SUPPLY_INPUTS = 14;
const TURNS_LEFT = 32;
const CATHEDRALS_LEFT = 40;
const CLOISTERS_LEFT = 41;
const WITH_DRAGON = 42;
const WITHOUT_FARMERS = 43;
const RIVAL_WAITS = 44;

function kindsWith(segmentKind: string): number[] {
  return [...TILE_KINDS.keys()].filter((kind) =>
    TILE_KINDS[kind].segments.some((segment) => segment.kind === segmentKind),
  );
}

const CATHEDRAL_KINDS = kindsWith("cathedral");
const CLOISTER_KINDS = kindsWith("monastery");

export class Evaluator {
  /** The answer: by player, their expected final score less the mover's. */
  readonly margins = new Float64Array(MAX_PLAYERS);
  readonly position: Position;
  readonly rows: Rows;
  evaluations = 0;

  private readonly network: Network;
  private readonly outlook: Outlook;
  private readonly survey: Survey;
  private readonly stakes: Stakes;
  /** By rival: the mover's lead if the game ended now, as of the last `evaluate`. */
  private readonly leads = new Float64Array(MAX_PLAYERS);
  private cathedralsLeft = 0;
  private cloistersLeft = 0;

  constructor(position: Position, network: Network) {
    this.position = position;
    this.network = network;
    this.outlook = new Outlook(position);
    this.survey = new Survey(position, this.outlook);
    this.stakes = new Stakes(position);
    this.rows = new Rows(position, network, this.outlook, this.survey, this.stakes);
  }

  /** Call when anything but the last tile's square, or the figures, has changed. */
  prepare(): void {
    const { pile, lastTile } = this.position;
    const left = (kinds: number[]): number => kinds.reduce((sum, kind) => sum + pile.count[kind], 0);
    this.outlook.update();
    this.rows.updateTime();
    this.survey.settle(lastTile);
    this.cathedralsLeft = this.rows.blindToCathedrals ? 0 : left(CATHEDRAL_KINDS);
    this.cloistersLeft = left(CLOISTER_KINDS);
  }

  /** Call when the last tile has moved. */
  surveyBoard(): void {
    this.survey.take();
  }

  /** All three steps. */
  evaluateAfresh(mover: number): void {
    this.prepare();
    this.surveyBoard();
    this.evaluate(mover);
  }

  /** Fills `margins`. */
  evaluate(mover: number): void {
    const { position, stakes, margins } = this;
    stakes.mover = mover;
    stakes.collect();
    this.evaluations++;
    for (let player = 0; player < position.players; player++) {
      if (player === mover || position.phase === GAME_OVER)
        margins[player] = position.scores[player] - position.scores[mover];
      else margins[player] = -(this.describe(player) + this.network.value(player));
    }
  }

  /** Writes the rows for the mover against one rival, and gives the mover's lead if the game ended now. */
  describe(rival: number): number {
    const { position, stakes, survey, rows } = this;
    let lead = position.scores[stakes.mover] - position.scores[rival];
    stakes.rival = rival;
    this.network.clearRows();
    for (let at = 0; at < stakes.count; at++) lead += rows.addHeld(stakes.roots[at]);
    for (let at = 0; at < survey.count; at++)
      if (stakes.votes[survey.roots[at]] === 0) rows.addFree(survey.roots[at], 1);
    this.addHead();
    this.leads[rival] = lead;
    return lead;
  }

  /** Whether a figure on a segment would change no row but that feature's, as of the last `evaluate`. */
  isIsolated(segment: number): boolean {
    const { survey } = this;
    const { board, features, phase } = this.position;
    if (phase === GAME_OVER || isFinished(features, board, segment)) return false;
    const root = features.root[segment];
    survey.meet(root);
    for (let link = survey.firstLink[root]; link !== END_OF_LIST; link = survey.nextLink[link]) {
      if (this.stakes.votes[survey.linkTarget[link]] !== 0) return false;
    }
    return true;
  }

  /** Fills `margins` as if the mover had also put a figure on an isolated segment. Much quicker than `evaluate`. */
  evaluateWithFigure(figure: number, segment: number): void {
    const { position, stakes, rows, network } = this;
    const root = position.features.root[segment];
    position.figures.put(figure, segment);
    stakes.add(figure);
    this.evaluations++;
    for (let rival = 0; rival < position.players; rival++) {
      if (rival === stakes.mover) continue;
      stakes.rival = rival;
      network.clearRows();
      if (position.features.kindOf(root) < MONASTERY) rows.addFree(root, -1);
      const lead = this.leads[rival] + rows.addHeld(root);
      this.addHead();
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

  private addHead(): void {
    const { network, position, stakes } = this;
    this.rows.begin(HEAD, MOVERS, 1);
    this.putSupply(SUPPLY, stakes.mover);
    this.putSupply(SUPPLY + SUPPLY_INPUTS, stakes.rival);
    if (position.pile.size <= 8) network.put(TURNS_LEFT + Math.max(0, position.pile.size - 1), 1);
    if (this.cathedralsLeft > 0) network.put(CATHEDRALS_LEFT, this.cathedralsLeft / 6);
    network.put(CLOISTERS_LEFT, this.cloistersLeft / 6);
    if (position.hasDragon) network.put(WITH_DRAGON, 1);
    if (!position.farmers) network.put(WITHOUT_FARMERS, 1);
    const between = (stakes.rival - stakes.mover + position.players - 1) % position.players;
    if (between > 0) network.put(RIVAL_WAITS, between / (position.players - 2));
    network.endRow();
  }

  private putSupply(first: number, player: number): void {
    const { network, position } = this;
    const free = position.figures.free[player];
    const count = countBits(free & ~(1 << ABBOT));
    const time = position.pile.size / (position.pile.size + 16 * position.players);
    network.put(first + FREE_COUNT + count, 1);
    if (count === 0) network.put(first + NONE_FREE_BY_TIME, 2 * time);
    else network.put(first + FREE_BY_TIME, Math.sqrt(count) * time * 2);
    if (free & (1 << LARGE)) network.put(first + LARGE_FREE, 2 * time);
    if (free & (1 << ABBOT)) network.put(first + ABBOT_FREE, 2 * time);
    if ((this.stakes.mover + position.pile.size) % position.players === player) network.put(first + HAS_LAST_TURN, 0.5);
  }
}
