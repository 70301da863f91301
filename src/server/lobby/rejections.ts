import { rejections } from "../rooms/rejection.ts";

export const reject = rejections({
  "not-your-seek": [403, "This seek is another player's."],
  "not-your-table": [403, "Only the host of a game may offer it."],
  blocked: [403, "This player cannot be challenged."],
  "not-welcome": [403, "The host has closed this table to this player."],
  "no-such-seek": [404, "There is no such seek. One that nobody asks after ends by itself."],
  "no-such-offer": [404, "There is no such open table or challenge."],
  paired: [409, "This seek has been paired already."],
  "in-rated-game": [409, "This player is in a rated game already."],
  "not-waiting": [409, "This game has no open seat."],
  "too-many-offers": [409, "This player has too many open tables and challenges."],
});
