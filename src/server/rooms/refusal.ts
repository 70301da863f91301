const REASONS = {
  malformed: "The request is malformed.",
  "unknown-token": "This token belongs to no seat in this game.",
  "not-your-move": "It is not this seat's move.",
  "not-started": "The game starts when its last seat is taken.",
  "game-over": "The game is over.",
  forfeited: "This seat has forfeited the game.",
  "not-host": "Only the player who set the game up may do this.",
  "not-found": "There is no such game.",
  stale: "The game has moved on: read it again.",
  full: "There is no free seat.",
  "not-over": "The game is not over yet.",
  "too-large": "The request is too large.",
  "server-move": "The server discards tiles and ends the game itself.",
  "rate-limited": "Too many requests.",
  "too-many-sockets": "Too many sockets are open.",
  "storage-unavailable": "The server cannot use its database just now. Read the game, then try again.",
  internal: "The server failed.",
};

export type RefusalCode = keyof typeof REASONS;

interface Details {
  message?: string;
  /** The number in the record, from 1, of the move at fault. */
  move?: number;
  /** Seconds. */
  retryAfter?: number;
}

/** A request that the server turns down, having changed nothing. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly move?: number;
  readonly retryAfter?: number;

  constructor(code: RefusalCode, { message = REASONS[code], move, retryAfter }: Details = {}) {
    super(message);
    this.code = code;
    this.move = move;
    this.retryAfter = retryAfter;
  }
}
