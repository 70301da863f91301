// The last row: the players' free figures, what the expansions expect for them, and what is left of the game.

import { tell } from "../../../engine/hooks.ts";
import type { KindId } from "../../../engine/ids.ts";
import { END } from "../../../engine/moves.ts";
import { MONASTERY } from "../../../engine/shapes.ts";
import { EXTRA_TURN } from "../../../engine/steps.ts";
import { EXPANSION_RULES } from "../../../rules/expansions.ts";
import { FIGURE_KINDS, MAX_PLAYERS } from "../../../rules/types.ts";
import { isBetweenTurns } from "../../turn-order.ts";
import { headInput, playerInput } from "../inputs.ts";
import { HEAD, MOVERS } from "../network.ts";
import { copiesLeft } from "../tile-odds.ts";
import { Offers } from "./offers.ts";
import { EIGHTH, type RowWriter } from "./writer.ts";

const MOST_FREE = 8;
const LAST_TILES = Array.from({ length: 8 }, (_, at) => headInput(`${at + 1} tiles left`));
const WITHOUT_FARMERS = headInput("without farmers");
const FIRST_EDITION = headInput("first edition");
const RIVAL_WAITS = headInput("rival waits");
const MOVES_AGAIN = headInput("moves again");
const AWARDS = headInput("awards");
const FREE_COUNT = Array.from({ length: MOST_FREE + 1 }, (_, count) => playerInput(`${count} free`));
const FREE_BY_TIME = playerInput("free by time");
const NONE_FREE_BY_TIME = playerInput("none free by time");
const HAS_LAST_TURN = playerInput("has last turn");
// These follow from the lists of the rules, so that a new expansion has its inputs at once.
const KIND_FREE = new Map(FIGURE_KINDS.slice(1).map((kind) => [kind, playerInput(`${kind} free`)]));
const WITH = new Map(EXPANSION_RULES.map(({ id }) => [id, headInput(`with ${id}`)]));
const EXPECTED = new Map(EXPANSION_RULES.map(({ id }) => [id, headInput(`expected of ${id}`)]));
const BUILDINGS = [
  "monastery",
  ...EXPANSION_RULES.flatMap(({ segments = [] }) =>
    segments.filter(({ addWorth }) => addWorth).map(({ name }) => name),
  ),
];
const BUILDINGS_LEFT = new Map(BUILDINGS.map((name) => [name, headInput(`${name} left`)]));

/** A first guess at what a turn is worth. */
export const POINTS_A_TURN = 3.5;

export class Head {
  private readonly rows: RowWriter;
  private readonly offers: Offers;
  private readonly settings: number[];
  private readonly buildings: { input: number; kinds: KindId[]; left: number }[];
  private readonly figureKinds: { input: number; bits: number }[];
  private readonly expectedInputs: number[];
  /** By player: what the final scoring would add to their features' points. */
  private readonly awards = new Float64Array(MAX_PLAYERS);

  constructor(rows: RowWriter) {
    const { ruleSet } = rows.position;
    const { rules, segmentTypes } = ruleSet;
    this.rows = rows;
    this.offers = new Offers(rows);
    this.settings = [
      ...EXPANSION_RULES.filter((expansion) => ruleSet.has(expansion)).map(({ id }) => WITH.get(id) as number),
      ...(rules.farmers ? [] : [WITHOUT_FARMERS]),
      ...(rules.farmers && rules.fieldScoring === "first-edition" ? [FIRST_EDITION] : []),
    ];
    this.buildings = segmentTypes.slice(MONASTERY).flatMap(({ name }) => {
      const input = BUILDINGS_LEFT.get(name);
      const kinds = [...ruleSet.tiles.keys()].filter((kind) =>
        ruleSet.tiles[kind].segments.some((segment) => segment.kind === name),
      );
      return input === undefined ? [] : [{ input, kinds, left: 0 }];
    });
    this.figureKinds = ruleSet.figureKinds
      .slice(1)
      .map(({ name, bits }) => ({ input: KIND_FREE.get(name) as number, bits }));
    this.expectedInputs = rows.senses.expected.map(({ id }) => EXPECTED.get(id) as number);
  }

  countPile(): void {
    for (const building of this.buildings) building.left = copiesLeft(this.rows.position, building.kinds);
    this.offers.countPile();
  }

  /** Asks the rules what they would award if the game ended now. */
  countAwards(): void {
    const { position } = this.rows;
    if (position.hooks.finalScoring.length === 0) return;
    position.beginMove(END);
    tell(position.hooks.finalScoring, position);
    for (let player = 0; player < position.players; player++) this.awards[player] = position.scores[player];
    position.undo();
    for (let player = 0; player < position.players; player++) this.awards[player] -= position.scores[player];
  }

  /** Gives what the awards and the expansions' guesses add to the mover's lead. */
  add(): number {
    const { rows, settings, buildings, expectedInputs } = this;
    const { network, position, stakes } = rows;
    const { toCome } = position.pile;
    rows.begin(HEAD, MOVERS);
    this.putSupply(0, stakes.mover);
    this.putSupply(1, stakes.rival);
    this.offers.put();
    if (toCome <= LAST_TILES.length) network.put(LAST_TILES[Math.max(0, toCome - 1)], 1);
    for (let at = 0; at < buildings.length; at++)
      network.put(buildings[at].input, (buildings[at].left * rows.odds.drawn) / 6);
    for (let at = 0; at < settings.length; at++) network.put(settings[at], 1);
    if (stakes.rivalsWait > 0) network.put(RIVAL_WAITS, stakes.rivalsWait / (position.players - 2));

    let lead = this.awards[stakes.mover] - this.awards[stakes.rival];
    if (lead !== 0) network.put(AWARDS, lead * EIGHTH * EIGHTH * rows.usable);
    if (position.turnKind === EXTRA_TURN && isBetweenTurns(position)) {
      network.put(MOVES_AGAIN, 1);
      lead += POINTS_A_TURN;
    }
    for (let at = 0; at < expectedInputs.length; at++) {
      const { of } = rows.senses.expected[at];
      const expected = of(rows, stakes.mover) - of(rows, stakes.rival);
      network.put(expectedInputs[at], expected * EIGHTH);
      lead += expected;
    }
    network.endRow();
    return lead;
  }

  /** `side` is 0 for the mover and 1 for the rival. */
  private putSupply(side: number, player: number): void {
    const { figureKinds } = this;
    const { network, position, stakes } = this.rows;
    const free = position.figures.free[player];
    const count = Math.min(MOST_FREE, this.rows.freeMeeples(player));
    const time = position.pile.toCome / (position.pile.toCome + 16 * position.players);
    network.put(FREE_COUNT[count] + side, 1);
    if (count === 0) network.put(NONE_FREE_BY_TIME + side, 2 * time);
    else network.put(FREE_BY_TIME + side, Math.sqrt(count) * time * 2);
    for (let at = 0; at < figureKinds.length; at++)
      if (free & figureKinds[at].bits) network.put(figureKinds[at].input + side, 2 * time);
    if (stakes.hasLastTurn(player)) network.put(HAS_LAST_TURN + side, 0.5);
  }
}
