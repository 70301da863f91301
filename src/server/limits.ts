// What one process accepts: as a rule, and with --public. The first is well above what a club behind one address needs.

const LIMITS = {
  "body-bytes": [16_384, 12_288],
  "name-length": [40, 30],
  /** From one address. */
  "requests-per-minute": [60_000, 3000],
  /** From one address. */
  "games-per-hour": [2000, 120],
  /** From one address: events made, entries, scores handed in by players, and exports of all games. */
  "events-per-hour": [2000, 20],
  "entries-per-hour": [20_000, 600],
  "claims-per-hour": [20_000, 1200],
  "exports-per-minute": [60, 6],
  "message-bytes": [1024, 1000],
  /** On one socket. */
  "messages-per-minute": [120, 60],
  "topics-per-socket": [500, 150],
  "sockets-per-address": [2500, 200],
  sockets: [10_000, 8000],
  /** After this long, a game that has not started is called off. */
  "lobby-hours": [168, 24],
  /** These five from one address. */
  "players-per-hour": [5000, 100],
  "sign-ins-per-hour": [1000, 100],
  "seeks-per-minute": [5000, 100],
  "offers-per-hour": [2000, 100],
  "reports-per-hour": [200, 20],
  /** Open tables and challenges at one time. */
  "offers-per-player": [64, 8],
  /** From one player. */
  "chat-per-minute": [20, 10],
  /** After this long, a seek that nobody asks after ends. */
  "seek-seconds": [30, 20],
  /** After this long without a first move, a rated game is called off. */
  "first-move-seconds": [120, 60],
  /** After this long without a visit, a guest who has not played is forgotten. */
  "guest-days": [30, 7],
} satisfies Record<string, [usual: number, open: number]>;

export type Limits = Record<keyof typeof LIMITS, number>;

function column(index: 0 | 1): Limits {
  return Object.fromEntries(Object.entries(LIMITS).map(([name, values]) => [name, values[index]])) as Limits;
}

export const DEFAULT_LIMITS = column(0);
export const PUBLIC_LIMITS = column(1);
