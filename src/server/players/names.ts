// Which names count as the same, so that nobody can pass for another player.
import unhomoglyph from "unhomoglyph";

/** The server's own word for a player who has left, and those who speak for it. */
const RESERVED = ["Anonymous", "Anonym", "Guest", "Gast", "Minster", "Admin", "Moderator", "Operator", "Computer"];

const UNSEEN = /[\p{M}\p{Default_Ignorable_Code_Point}]/gu;
const SEPARATORS = /[\s._'’-]/gu;

/** Letters and digits, in words that single separators join. */
const HANDLE = /^[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:[ ._'’-][\p{L}\p{N}][\p{L}\p{N}\p{M}]*)*$/u;

const bare = (name: string): string => name.normalize("NFKD").replace(UNSEEN, "").replace(SEPARATORS, "");

/** Unicode's skeleton (UTS 39) reads `I` as `l`, so without case `i` must be read as `l` too. */
const skeleton = (name: string): string => bare(unhomoglyph(name)).replaceAll("i", "l");

/** The same for a name in any letter case. A player signs in by this. */
export function spellingOf(name: string): string {
  return skeleton(bare(name).toUpperCase().toLowerCase());
}

/**
 * Names look alike if they share any of these. There are three, as letters differ in what they resemble by their case:
 * Greek `Η` is `H` but `η` is `n`.
 */
export function looksOf(name: string): string[] {
  const forms = [name, name.toUpperCase()].map((form) => spellingOf(unhomoglyph(bare(form))));
  return [...new Set([spellingOf(name), ...forms])];
}

export function lookAlike(a: string, b: string): boolean {
  const looks = looksOf(a);
  return looksOf(b).some((look) => looks.includes(look));
}

export function isReserved(name: string, others: readonly string[] = []): boolean {
  return [...RESERVED, ...others].some((reserved) => lookAlike(name, reserved));
}

/** Whether a name can be an account's. A guest's may be anything that a seat's may. */
export function isHandle(name: string): boolean {
  return HANDLE.test(name) && spellingOf(name) !== "";
}
