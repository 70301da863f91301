import { createHash, randomBytes, randomInt } from "node:crypto";

/** Without look-alikes, as a link may be read out or copied by hand. */
const ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";
const ID_LENGTH = 12;
const ID_PATTERN = new RegExp(`^[${ID_LETTERS}]{${ID_LENGTH}}$`);

export function newGameId(): string {
  return Array.from({ length: ID_LENGTH }, () => ID_LETTERS[randomInt(ID_LETTERS.length)]).join("");
}

export function isGameId(text: string): boolean {
  return ID_PATTERN.test(text);
}

export function newToken(): string {
  return randomBytes(24).toString("base64url");
}

/** Tells one write from another. It fits a signed 32-bit column. */
export function newStamp(): number {
  return randomInt(2 ** 31);
}

/** A token is 192 random bits, so a fast hash with no salt is enough. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}
