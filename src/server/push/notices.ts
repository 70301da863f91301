// What players are told by push, and in which words.
import type { PushMessage } from "../../protocol/push.ts";
import type { Language } from "../../text/i18n.ts";
import type { Platform } from "../platform/subject.ts";
import type { Database } from "../storage/schema.ts";
import { addressesOf } from "./tables.ts";

export const SEND = "push.send";

export interface Notice {
  kind: "turn" | "deadline" | "challenge";
  game: string;
  /** The rivals, or the challenger. */
  names: string[];
}

export interface Delivery {
  player: string;
  signIn: string;
  notice: Notice;
  /** After this, the news is too old to send. */
  until: number;
}

const FRESH_MS = 86_400_000;

const WORDS: Record<Language, Record<Notice["kind"], (names: string) => [title: string, body: string]>> = {
  en: {
    turn: (names) => ["Your turn", `In your game with ${names}.`],
    deadline: (names) => ["Your time is running out", `Move soon in your game with ${names}.`],
    challenge: (name) => ["A challenge", `${name} wants to play you.`],
  },
  de: {
    turn: (names) => ["Du bist dran", `In deiner Partie mit ${names}.`],
    deadline: (names) => ["Deine Zeit läuft ab", `Zieh bald in deiner Partie mit ${names}.`],
    challenge: (name) => ["Eine Herausforderung", `${name} möchte gegen dich spielen.`],
  },
};

export function wordNotice({ kind, game, names }: Notice, language: Language): PushMessage {
  const [title, body] = WORDS[language][kind](new Intl.ListFormat(language).format(names));
  return { title, body, route: `/online/${game}` };
}

/** A job for each of the player's devices, so that one which fails is tried again alone. */
export async function tell({ jobs }: Platform, db: Database, player: string, notice: Notice): Promise<void> {
  for (const { sign_in: signIn } of await addressesOf(db, player).select("sign_in").execute()) {
    const delivery: Delivery = { player, signIn, notice, until: Date.now() + FRESH_MS };
    await jobs.schedule(db, SEND, `${signIn} ${notice.game}`, Date.now(), delivery);
  }
}
