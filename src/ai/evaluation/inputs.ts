// The network's inputs, by name. Weights are stored under these names, so a new input starts at zero and changes nothing.
import { assertFits } from "../../engine/ids.ts";

export const INPUTS_A_TYPE = 96;

/** The rows of features share one list of inputs, and the head has its own. */
export const FEATURE_INPUTS: string[] = [];
export const HEAD_INPUTS: string[] = [];

function numberOf(names: string[], name: string): number {
  if (!names.includes(name)) assertFits("inputs of a row", names.push(name), INPUTS_A_TYPE);
  return names.indexOf(name);
}

export function featureInput(name: string): number {
  return numberOf(FEATURE_INPUTS, name);
}

export function headInput(name: string): number {
  return numberOf(HEAD_INPUTS, name);
}

/** An input of the head for the mover, which the same one for the rival follows. */
export function playerInput(name: string): number {
  const first = headInput(`mover: ${name}`);
  headInput(`rival: ${name}`);
  return first;
}

function commonInput(name: string): number {
  headInput(name);
  return featureInput(name);
}

// Every row has these, so they come first in both lists.
export const BIAS = commonInput("bias");
export const TIME_LEFT = commonInput("time left");
export const END_NEAR = commonInput("end near");
export const BYSTANDERS = commonInput("bystanders");
