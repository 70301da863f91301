// Gives the players their tiles: one for each turn or, by a house rule, a hand that is kept filled.
import { RecordError } from "../record/error.ts";
import { type Holdings, holdingsOf } from "../record/hands.ts";
import type { Deal, GameRecord } from "../record/record.ts";
import type { Game } from "../rules/game.ts";
import { type Dealer, dealable } from "./dealer.ts";
import type { Secrets } from "./secrets.ts";

export class Dealing {
  readonly #game: Game;
  readonly #dealer: Dealer | undefined;
  readonly #handSize: number;
  #dealt: readonly Deal[];
  #draws: string[];
  /** A tile that was drawn for this turn alone, as there are no hands, or none yet. */
  #drawn: string | undefined;

  constructor(game: Game, record: GameRecord, dealer: Dealer | undefined, secrets: Partial<Secrets>) {
    const hand = record.house?.hand;
    this.#game = game;
    this.#dealer = dealer;
    this.#handSize = hand === "ahead" ? 1 : (hand ?? 0);
    this.#dealt = hand ? (secrets.dealt?.length ? secrets.dealt : (record.dealt ?? [])) : [];
    this.#draws = secrets.draws ?? [];
    if (game.phase === "tile" && this.#dealt.length === 0) this.#drawn = record.tile;
    const impossible = this.#impossibleTile();
    if (impossible) throw new RecordError({ code: "impossible-tile", name: impossible });
  }

  get hands(): string[][] {
    return this.#holdings().hands;
  }

  /** The tiles from which the mover lays one now. */
  get choices(): string[] {
    if (this.#game.phase !== "tile") return [];
    return this.#drawn === undefined ? this.hands[this.#game.toMove] : [this.#drawn];
  }

  /** The tile to be placed, unless it is the mover's secret which they have. */
  get openTile(): string | undefined {
    return this.#drawn ?? (this.#handSize === 1 ? this.choices[0] : undefined);
  }

  get hasHands(): boolean {
    return this.#dealt.length > 0;
  }

  get secrets(): Omit<Secrets, "undone"> {
    const comeAgain = this.#draws.length > this.#drawnSoFar().length;
    return { dealt: [...this.#dealt], draws: comeAgain ? [...this.#draws] : [] };
  }

  /** After moves were played. A tile that was drawn when the game was ended comes again if that is undone. */
  played(): void {
    if (this.#game.history.at(-1)?.move.kind === "end") this.#remember();
    this.#drawn = undefined;
  }

  refill(player: number): void {
    while (this.hasHands && this.hands[player].length < this.#handSize && this.#dealTo(player));
  }

  /** Between turns: deals the first hands when it is time, and sees that whoever must lay a tile has one. */
  supply(): void {
    const game = this.#game;
    if (!this.#dealer) return;
    if (this.#handSize > 0 && !this.hasHands && !game.inOpening) this.#dealHands();
    if (game.phase !== "tile" || this.choices.length > 0) return;
    if (!this.hasHands) this.#drawn = this.#next(this.#dealer, []);
    else if (!this.#dealTo(game.toMove)) this.#takeFromFullest(this.#dealer);
  }

  /** Before the game goes back to `length` moves. */
  rewindTo(length: number): void {
    this.#remember();
    this.#dealt = this.#dealt.filter(({ at }) => at <= length);
  }

  /** After it has. Hands from a file, which were never possible, are dealt anew. */
  rewound(): void {
    if (this.#impossibleTile()) this.#dealt = [];
  }

  #holdings(): Holdings {
    return holdingsOf(this.#game, this.#dealt);
  }

  #drawnSoFar(): string[] {
    return [...this.#holdings().drawn, ...(this.#drawn === undefined ? [] : [this.#drawn])];
  }

  /** Puts the open tile back, to come again like all before it. */
  #remember(): void {
    const drawn = this.#drawnSoFar();
    this.#draws = [...drawn, ...this.#draws.slice(drawn.length)];
    this.#drawn = undefined;
  }

  #impossibleTile(): string | undefined {
    if (!this.hasHands || this.#game.phase === "over") return undefined;
    const drawable = new Map(this.#game.drawable);
    return this.hands.flat().find((tile) => {
      const copies = drawable.get(tile) ?? 0;
      drawable.set(tile, copies - 1);
      return copies === 0;
    });
  }

  #next(dealer: Dealer, held: readonly string[]): string {
    const again = this.#draws.length > 0 ? this.#draws[this.#drawnSoFar().length] : undefined;
    return again !== undefined && dealable(this.#game, held).includes(again) ? again : dealer(this.#game, held);
  }

  /** From the mover on. */
  #inTurnOrder(): number[] {
    const { players, toMove } = this.#game;
    return Array.from({ length: players }, (_, offset) => (toMove + offset) % players);
  }

  #dealHands(): void {
    this.#remember();
    for (let round = 0; round < this.#handSize; round++) for (const player of this.#inTurnOrder()) this.#dealTo(player);
  }

  /** Says whether there was a tile to deal. */
  #dealTo(player: number): boolean {
    const held = this.hands.flat();
    if (!this.#dealer || dealable(this.#game, held).length === 0) return false;
    this.#note({ player, tile: this.#next(this.#dealer, held) });
    return true;
  }

  /** The pile has nothing to give, so what the other hands do not hold is just this one's tiles. */
  #takeFromFullest(dealer: Dealer): void {
    const { hands } = this;
    const [from] = this.#inTurnOrder().sort((one, other) => hands[other].length - hands[one].length);
    this.#note({ player: this.#game.toMove, tile: this.#next(dealer, hands.toSpliced(from, 1).flat()), from });
  }

  #note(deal: Omit<Deal, "at">): void {
    this.#dealt = [...this.#dealt, { at: this.#game.history.length, ...deal }];
  }
}
