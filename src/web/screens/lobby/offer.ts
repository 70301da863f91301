import type { Ticket } from "../../../protocol/games.ts";
import { type ApiError, gamePath, request } from "../../net/api.ts";
import { describeRefusal } from "../account/errors.ts";
import { heldSeats } from "../online/seats.ts";

/** Offers a game that has just been made. If that is refused, nobody would ever come, so the game is cancelled. */
export async function offer(path: string, { id, token }: Ticket): Promise<void> {
  try {
    await request("PUT", path);
  } catch (error) {
    await request("DELETE", gamePath(id), undefined, token);
    heldSeats.remove(id);
    throw new Error(describeRefusal(error as ApiError) ?? (error as Error).message, { cause: error });
  }
}
