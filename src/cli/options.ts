// Parsers for the values of flags. What they throw is a wrong call.
import { InvalidArgumentError } from "commander";
import { EXPANSIONS, type Expansion } from "../rules/types.ts";

type Parser<Value> = (text: string) => Value;

export function wholeNumber(min: number, max: number): Parser<number> {
  return (text) => {
    const value = /^\s*[+-]?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It should be a whole number from ${min} to ${max}.`);
  };
}

/** Only its lowest 32 bits count, but a time in milliseconds is a customary seed. */
export const seedNumber: Parser<number> = wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

export function oneOf<Name extends string>(names: readonly Name[]): Parser<Name> {
  return (text) => {
    const name = names.find((candidate) => candidate === text.trim().toLowerCase());
    if (name) return name;
    throw new InvalidArgumentError(`"${text.trim()}" is not one of ${names.join(", ")}.`);
  };
}

export function expansionList(text: string): Expansion[] {
  const names = text.split(",").filter((name) => name.trim() !== "");
  return names.map(oneOf(EXPANSIONS));
}

/** One value for both sides of a match, or two with a comma between. */
export function perSide<Value>(parse: Parser<Value>): Parser<[Value, Value]> {
  return (text) => {
    const [first, second = first, ...more] = text.split(",");
    if (more.length > 0) throw new InvalidArgumentError("It should be one value, or two with a comma between.");
    return [parse(first), parse(second)];
  };
}

export function eloBounds(text: string): [number, number] {
  const [low, high] = perSide(wholeNumber(-2000, 2000))(text);
  if (low >= high) throw new InvalidArgumentError("It should be two Elo differences, the lower first, such as 0,20.");
  return [low, high];
}
