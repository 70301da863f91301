/** From the weakest to the strongest. */
export const LEVELS = ["novice", "apprentice", "journeyman", "master", "architect"] as const;
export type Level = (typeof LEVELS)[number];
