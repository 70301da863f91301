import { rejections } from "../rooms/rejection.ts";

export const reject = rejections({
  "not-signed-in": [401, "This needs a player's token, or the cookie of this server's own page."],
  "wrong-password": [401, "The name or the password is wrong."],
  "wrong-code": [401, "The name or the recovery code is wrong."],
  "cross-site": [403, "Only this server's own page may ask for a cookie."],
  "no-such-player": [404, "There is no such player."],
  "no-such-sign-in": [404, "This player has no such sign-in."],
  "name-taken": [409, "This name, or one that looks like it, is taken."],
  "already-named": [409, "This player has a name and a password already."],
  "not-named": [409, "A guest has no password."],
  "rated-game-running": [409, "Finish this guest's rated game before signing in."],
  "too-many-avoided": [409, "No more players can be muted or blocked."],
  "too-many-guesses": [429, "Too many wrong passwords. Wait, or use the recovery code."],
});
