export type Reasons<Code extends string> = Record<Code, readonly [status: number, message: string]>;

const REASONS = {
  malformed: [400, "The request is malformed."],
  "unknown-token": [401, "This token belongs to no seat in this game."],
  "not-your-move": [403, "It is not this seat's move."],
  "not-started": [403, "The game starts when its last seat is taken."],
  "game-over": [403, "The game is over."],
  forfeited: [403, "This seat has forfeited the game."],
  "not-host": [403, "Only the player who set the game up may do this."],
  "fixed-seats": [403, "The seats of this game are fixed by the pool or event that it is part of."],
  "not-found": [404, "There is no such game."],
  stale: [409, "The game has moved on: read it again."],
  full: [409, "There is no free seat."],
  started: [409, "The game has started."],
  "called-off": [409, "The game was called off."],
  "not-over": [409, "The game is not over yet."],
  "too-large": [413, "The request is too large."],
  "server-move": [422, "The server discards tiles and ends the game itself."],
  "key-reused": [422, "This Idempotency-Key was used for a different request."],
  "rate-limited": [429, "Too many requests."],
  "too-many-sockets": [429, "Too many sockets are open."],
  "too-many-topics": [429, "This socket has too many topics."],
  internal: [500, "The server failed."],
  "storage-unavailable": [503, "The server cannot use its database just now. Read the game, then try again."],
} satisfies Reasons<string>;

export interface Details {
  message?: string;
  /** The number in the record, from 1, of the move at fault. */
  move?: number;
  /** Seconds. */
  retryAfter?: number;
}

/** A request that the server turns down, having changed nothing. */
export class Rejection extends Error {
  readonly code: string;
  readonly status: number;
  readonly move?: number;
  readonly retryAfter?: number;

  constructor(code: keyof typeof REASONS, details?: Details);
  constructor(code: string, details: Details, reasons: Reasons<string>);
  constructor(code: string, { message, move, retryAfter }: Details = {}, reasons: Reasons<string> = REASONS) {
    super(message ?? reasons[code][1]);
    this.code = code;
    this.status = reasons[code][0];
    this.move = move;
    this.retryAfter = retryAfter;
  }
}

/** For a subject's own codes. */
export function rejections<Code extends string>(reasons: Reasons<Code>): (code: Code, details?: Details) => Rejection {
  return (code, details = {}) => new Rejection(code, details, reasons);
}
