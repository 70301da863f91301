// The network's inputs, by name. Weights are stored under these names, so a new input starts at zero and changes nothing.
import { assertFits } from "../../engine/ids.ts";

export const INPUTS_A_TYPE = 128;
export const INPUTS_A_HUNCH = 448;

/** The rows of features share one list of inputs, and the head and hunches have their own. */
export const FEATURE_INPUTS: string[] = [];
export const HEAD_INPUTS: string[] = [];
export const HUNCH_INPUTS: string[] = [];
/**
 * Inputs of any row that a later step of training adds. Weights that have none of them are not told them, so a new detail
 * costs the earlier steps neither time nor their bytes. Their lines follow all the others.
 */
export const DETAILS: string[] = [];
export const FIRST_DETAIL = 14 * INPUTS_A_TYPE;

function numberOf(names: string[], name: string, room = INPUTS_A_TYPE): number {
  if (!names.includes(name)) assertFits("inputs of a row", names.push(name), room);
  return names.indexOf(name);
}

export function featureInput(name: string): number {
  return numberOf(FEATURE_INPUTS, name);
}

export function detail(name: string): number {
  return FIRST_DETAIL + numberOf(DETAILS, name);
}

export function headInput(name: string): number {
  return numberOf(HEAD_INPUTS, name);
}

/** The first of a table of inputs, with one for each choice of a name from every list. The last list runs fastest. */
export function hunchInputs(...lists: readonly string[][]): number {
  const names = lists.reduce((all, list) => all.flatMap((start) => list.map((name) => `${start} ${name}`)));
  return names.map((name) => numberOf(HUNCH_INPUTS, name, INPUTS_A_HUNCH))[0];
}

/** An input of the head for the mover, which the same one for the rival follows. */
export function playerInput(name: string): number {
  const first = headInput(`mover: ${name}`);
  headInput(`rival: ${name}`);
  return first;
}

function commonInput(name: string): number {
  headInput(name);
  hunchInputs([name]);
  return featureInput(name);
}

// Every row has these, so they come first in all three lists.
export const BIAS = commonInput("bias");
export const TIME_LEFT = commonInput("time left");
export const END_NEAR = commonInput("end near");
export const BYSTANDERS = commonInput("bystanders");
export const RIVAL_SHORT = commonInput("rival short of meeples");
export const RIVAL_OUT = commonInput("rival out of meeples");
