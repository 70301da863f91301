// Exit statuses other than success.

export const REFUSED = 1;
export const WRONG_CALL = 2;

/** Ends a command with a message for its user, and the status `REFUSED`. */
export class Refused extends Error {
  override readonly name = "Refused";
}
