// What one process accepts. Each default is well above what a club behind one address needs.

export const DEFAULT_LIMITS = {
  "body-bytes": 16_384,
  "name-length": 40,
  /** From one address. */
  "requests-per-minute": 60_000,
  /** From one address. */
  "games-per-hour": 2000,
  "message-bytes": 1024,
  /** On one socket. */
  "messages-per-minute": 120,
  "sockets-per-address": 2500,
  sockets: 10_000,
};

export type Limits = typeof DEFAULT_LIMITS;
