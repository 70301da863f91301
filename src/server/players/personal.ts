import type { Database } from "../storage/schema.ts";

/** What one subject stores about a player. */
export interface PersonalData {
  /** For the player's download. It holds no secret. */
  collect(db: Database, player: string): Promise<Record<string, unknown>>;
  erase(tx: Database, player: string): Promise<void>;
}
