// What the players have beside the board, in words.
import type { Game } from "../../rules/game.ts";
import type { Item } from "../../rules/types.ts";
import { itemName } from "../../text/names.ts";
import { capitalised, type Narrator } from "./narrator.ts";
import { partWords } from "./parts.ts";

/** Free meeples are worth telling even when there are none. */
export function holdingsOf(game: Game, player: number): Item[] {
  return game
    .inventory(player)
    .filter(({ kind, count, role }) => count > 0 || (kind === "meeple" && role === "supply"));
}

export function describeItem({ t, names, words }: Narrator, { kind, count, role, owner = 0, size }: Item): string {
  if (kind === "meeple" && role === "supply") return t("seat.meeples", { count });
  const item = partWords(`holder.${kind}`, { size }) ?? itemName(words, kind);
  const named = role === "prisoner" ? t("seat.prisoner", { item, name: names[owner] }) : capitalised(item);
  return count > 1 || role === "token" ? `${named} × ${count}` : named;
}

/** Each player's score and holdings, and the tiles left. */
export function describeStanding(say: Narrator, game: Game, tilesLeft: number): string {
  const players = game.scores.map((score, player) => {
    const items = holdingsOf(game, player).map((item) => describeItem(say, item));
    return `${say.names[player]} ${score}: ${items.join(", ")}.`;
  });
  return [...players, `${say.t("pile.left", { count: tilesLeft })}.`].join(" ");
}
