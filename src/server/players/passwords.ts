// Passwords and recovery codes.
import { randomBytes, randomInt, type ScryptOptions, scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";
import { hashToken } from "../rooms/secrets.ts";

/** 32 MiB a hash, three times over: slow for a guesser, yet a small server can do four at once. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

const CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const CODE_GROUPS = 5;
const GROUP_LENGTH = 4;

const derive = promisify<string, Buffer, number, ScryptOptions, Buffer>(scrypt);

/** Keyboards differ in how they compose an `ü`. */
function keyOf(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  return derive(password.normalize("NFKC"), salt, KEY_BYTES, { ...cost, maxmem: 256 * cost.N * cost.r });
}

/** The hash names its cost, so that a later version can raise it. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await keyOf(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt.toString("base64url"), key.toString("base64url")].join("$");
}

export async function passwordMatches(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt, key] = hash.split("$");
  const tried = await keyOf(password, Buffer.from(salt, "base64url"), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(tried, Buffer.from(key, "base64url"));
}

/** 99 random bits, in letters that can be copied by hand. */
export function newRecoveryCode(): string {
  const letter = (): string => CODE_LETTERS[randomInt(CODE_LETTERS.length)];
  const group = (): string => Array.from({ length: GROUP_LENGTH }, letter).join("");
  return Array.from({ length: CODE_GROUPS }, group).join("-");
}

/** Letter case, spaces and dashes do not count. */
export function hashRecoveryCode(code: string): string {
  return hashToken(code.toUpperCase().replace(/[\s\p{Pd}]/gu, ""));
}
