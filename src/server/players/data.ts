// All that the server knows of a player, to download or to erase.
import { chatData } from "../chat/tables.ts";
import { eventData } from "../events/owners.ts";
import { lobbyData } from "../lobby/tables.ts";
import type { Platform } from "../platform/subject.ts";
import { pushData } from "../push/tables.ts";
import { ratingData } from "../ratings/tables.ts";
import type { Database } from "../storage/schema.ts";
import { avoidedBy } from "./avoidances.ts";
import type { PersonalData } from "./personal.ts";
import { asPlayer, existingPlayer } from "./players.ts";
import { everyGameOf } from "./seats.ts";
import { endSignIns, signInsOf } from "./sign-ins.ts";

const accountData: PersonalData = {
  async collect(db, id) {
    const player = await existingPlayer(db, id);
    return {
      player: { ...asPlayer(player), since: player.made_at },
      signIns: await signInsOf(db, id),
      avoids: await avoidedBy(db, id),
    };
  },
  async erase(tx, id) {
    await endSignIns(tx, id);
    await tx.deleteFrom("avoidances").where("player", "=", id).execute();
    await tx.deleteFrom("avoidances").where("other", "=", id).execute();
    await tx.deleteFrom("player_looks").where("player", "=", id).execute();
    await tx.deleteFrom("players").where("id", "=", id).execute();
  },
};

const KEPT: readonly PersonalData[] = [accountData, ratingData, lobbyData, chatData, pushData, eventData];

export async function collectData({ db, games }: Platform, player: string): Promise<object> {
  const parts = await Promise.all(KEPT.map((data) => data.collect(db, player)));
  const played = [];
  for (const id of await everyGameOf(db, player)) {
    const { status, rated, owners, times, scores, record } = await games.view(id);
    const exportable = !(rated && status === "running");
    played.push({ id, status, seat: owners.indexOf(player), times, scores, record: exportable ? record : undefined });
  }
  return Object.assign({ format: "minster-player", version: 1 }, ...parts, { games: played });
}

export async function eraseData(tx: Database, player: string): Promise<void> {
  for (const data of KEPT) await data.erase(tx, player);
}
