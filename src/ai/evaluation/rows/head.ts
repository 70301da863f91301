// The last row: the players' free figures, and what is left of the game.
import { ABBOT, countBits, LARGE } from "../../../rules/figures.ts";
import { TILE_KINDS } from "../../../rules/tiles.ts";
import { HEAD, MOVERS } from "../network.ts";
import type { Sheet } from "./sheet.ts";

const MOVERS_SUPPLY = 4;
const RIVALS_SUPPLY = 18;
const LAST_TILES = 32;
const CATHEDRALS_LEFT = 40;
const CLOISTERS_LEFT = 41;
const WITH_DRAGON = 42;
const WITHOUT_FARMERS = 43;
const RIVAL_WAITS = 44;
// The inputs that each supply begins.
const FREE_COUNT = 0;
const FREE_BY_TIME = 9;
const NONE_FREE_BY_TIME = 10;
const LARGE_FREE = 11;
const ABBOT_FREE = 12;
const HAS_LAST_TURN = 13;

const [CATHEDRAL_KINDS, CLOISTER_KINDS] = ["cathedral", "monastery"].map((site) =>
  [...TILE_KINDS.keys()].filter((kind) => TILE_KINDS[kind].segments.some((segment) => segment.kind === site)),
);

export class Head {
  private readonly sheet: Sheet;
  private cathedralsLeft = 0;
  private cloistersLeft = 0;

  constructor(sheet: Sheet) {
    this.sheet = sheet;
  }

  countPile(): void {
    const left = (kinds: number[]): number =>
      kinds.reduce((sum, kind) => sum + this.sheet.position.pile.count[kind], 0);
    this.cathedralsLeft = this.sheet.blindToCathedrals ? 0 : left(CATHEDRAL_KINDS);
    this.cloistersLeft = left(CLOISTER_KINDS);
  }

  add(): void {
    const { network, position, stakes } = this.sheet;
    this.sheet.begin(HEAD, MOVERS, 1);
    this.putSupply(MOVERS_SUPPLY, stakes.mover);
    this.putSupply(RIVALS_SUPPLY, stakes.rival);
    if (position.pile.size <= 8) network.put(LAST_TILES + Math.max(0, position.pile.size - 1), 1);
    if (this.cathedralsLeft > 0) network.put(CATHEDRALS_LEFT, this.cathedralsLeft / 6);
    network.put(CLOISTERS_LEFT, this.cloistersLeft / 6);
    if (position.hasDragon) network.put(WITH_DRAGON, 1);
    if (!position.farmers) network.put(WITHOUT_FARMERS, 1);
    const between = (stakes.rival - stakes.mover + position.players - 1) % position.players;
    if (between > 0) network.put(RIVAL_WAITS, between / (position.players - 2));
    network.endRow();
  }

  private putSupply(first: number, player: number): void {
    const { network, position, stakes } = this.sheet;
    const free = position.figures.free[player];
    const count = countBits(free & ~(1 << ABBOT));
    const time = position.pile.size / (position.pile.size + 16 * position.players);
    network.put(first + FREE_COUNT + count, 1);
    if (count === 0) network.put(first + NONE_FREE_BY_TIME, 2 * time);
    else network.put(first + FREE_BY_TIME, Math.sqrt(count) * time * 2);
    if (free & (1 << LARGE)) network.put(first + LARGE_FREE, 2 * time);
    if (free & (1 << ABBOT)) network.put(first + ABBOT_FREE, 2 * time);
    if (stakes.hasLastTurn(player)) network.put(first + HAS_LAST_TURN, 0.5);
  }
}
