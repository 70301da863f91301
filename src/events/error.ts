const REASONS = {
  "no-such-entrant": "There is no such entrant.",
  "no-such-table": "There is no such round, table or game.",
  "bad-pairing": "The pairing is not possible.",
  "bad-settings": "The settings do not fit the event.",
  "bad-sheet": "A score sheet must hold a finished game of two players.",
  "needs-winner": "In a knockout a table cannot be shared.",
  "not-your-table": "This entrant does not play at that table.",
  "entry-closed": "The entry is closed.",
  "event-full": "The event is full.",
  "too-few-entrants": "A round needs two entrants.",
  "result-missing": "A result is missing.",
  "no-more-rounds": "Every round has been paired.",
  "no-legal-pairing":
    "No pairing is left in which nobody meets twice, has a second bye or gets more than two starts ahead or behind.",
  "not-last-round": "Only the last round can be changed or taken back.",
  "has-result": "A table that has a result cannot be paired anew: clear the result first.",
  "already-decided": "This game has another result already. Only the organiser can change it.",
  "table-changed": "This table has changed meanwhile: read it again.",
  "reports-itself": "An online game reports its own result.",
  "bracket-moved-on": "This would change who went through: take the later rounds back first.",
};

export type EventErrorCode = keyof typeof REASONS;

/** Something that an event's rules do not allow. */
export class EventError extends Error {
  readonly code: EventErrorCode;

  constructor(code: EventErrorCode, message = REASONS[code]) {
    super(message);
    this.code = code;
  }
}
