// Parsers for the values of the server's flags. What they throw is a wrong call.
import { isIP } from "node:net";
import { InvalidArgumentError } from "commander";
import { DEFAULT_LIMITS, type Limits } from "../server/limits.ts";
import { oneOf, wholeNumber } from "./options.ts";

export const LIMIT_NAMES = Object.keys(DEFAULT_LIMITS) as (keyof Limits)[];

export function addLimit(text: string, earlier: Partial<Limits> = {}): Partial<Limits> {
  const [name, value = ""] = text.split("=");
  return { ...earlier, [oneOf(LIMIT_NAMES)(name)]: wholeNumber(1, 1_000_000_000)(value) };
}

/** Ends in a slash, as the page finds its files relative to it. */
export function pageUrl(text: string): string {
  const url = URL.parse(text);
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new InvalidArgumentError("It should be an address that starts with http:// or https://.");
  }
  return url.origin + url.pathname.replace(/\/?$/, "/");
}

function isAddressOrRange(entry: string): boolean {
  const [, address = "", prefix = "1"] = /^([^/%]+)(?:\/(\d+))?$/.exec(entry.trim()) ?? [];
  const family = isIP(address);
  return family !== 0 && Number(prefix) >= 1 && Number(prefix) <= (family === 4 ? 32 : 128);
}

export function addressList(text: string): string {
  if (text.split(",").every(isAddressOrRange)) return text;
  throw new InvalidArgumentError(
    "It should be IP addresses or ranges such as 10.0.0.0/8 (from /1 to /32, or /128 for IPv6), with commas between.",
  );
}

/** An unset shell variable must not open the server to every network, or send its games astray. */
export function notBlank(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It should not be empty.");
  return text.trim();
}
