// What one process accepts: as a rule, and with --public. The first is well above what a club behind one address needs.

const LIMITS = {
  "body-bytes": [16_384, 12_288],
  "name-length": [40, 30],
  /** From one address. */
  "requests-per-minute": [60_000, 3000],
  /** From one address. */
  "games-per-hour": [2000, 120],
  "message-bytes": [1024, 1024],
  /** On one socket. */
  "messages-per-minute": [120, 60],
  "topics-per-socket": [500, 150],
  "sockets-per-address": [2500, 200],
  sockets: [10_000, 8000],
  /** After this long, a game that has not started is called off. */
  "lobby-hours": [168, 24],
} satisfies Record<string, [usual: number, open: number]>;

export type Limits = Record<keyof typeof LIMITS, number>;

function column(index: 0 | 1): Limits {
  return Object.fromEntries(Object.entries(LIMITS).map(([name, values]) => [name, values[index]])) as Limits;
}

export const DEFAULT_LIMITS = column(0);
export const PUBLIC_LIMITS = column(1);
