// A set-up says how a game is played, whoever plays it. Three are built in, and a player saves more by name.
import * as z from "zod/mini";
import { expansionsSchema, houseSchema } from "../../../record/schema.ts";
import { DEFAULT_RULES, EXPANSIONS, MAX_PLAYERS, MIN_PLAYERS } from "../../../rules/types.ts";
import { useStrings } from "../../i18n.ts";
import { isAmong, unusedName } from "../../names.ts";
import { aidsSchema } from "../../saved/aids.ts";
import { storedRules } from "../../saved/fields.ts";
import { BrowserStore, newId, useEntries } from "../../storage.ts";
import { strings } from "./strings.ts";

export const MAX_SETUP_NAME = 40;

const upTo = (most: number) => z.number().check(z.positive(), z.lte(most));

export const setupSchema = z.object({
  expansions: expansionsSchema,
  rules: storedRules,
  house: z._default(houseSchema, {}),
  /** Runs in online games only. */
  clock: z.optional(
    z.union([
      z.object({ minutes: upTo(1440), incrementSeconds: z.int().check(z.gte(0), z.lte(3600)) }),
      z.object({ daysPerTurn: upTo(30) }),
    ]),
  ),
  /** Any number may play if this is left out. */
  players: z.optional(z.int().check(z.gte(MIN_PLAYERS), z.lte(MAX_PLAYERS))),
  /** Fixed for every seat. Each player chooses if this is left out. */
  aids: z.optional(aidsSchema.def.innerType),
});

export type Setup = z.infer<typeof setupSchema>;

export interface NamedSetup {
  id: string;
  name: string;
  setup: Setup;
  builtIn: boolean;
}

export const BUILT_IN = {
  cathedrals: { expansions: ["german-cathedrals"], rules: DEFAULT_RULES, house: {} },
  championship: {
    expansions: [],
    rules: DEFAULT_RULES,
    house: { ties: "starter-loses" },
    clock: { minutes: 15, incrementSeconds: 0 },
    players: 2,
  },
  everything: { expansions: [...EXPANSIONS], rules: DEFAULT_RULES, house: {} },
} satisfies Record<string, Setup>;

const BUILT_IN_IDS = Object.keys(BUILT_IN) as (keyof typeof BUILT_IN)[];

export const savedSetups = new BrowserStore("named-setup", 1, z.object({ name: z.string(), setup: setupSchema }));

/** The built-in ones, then the player's own by name. */
export function useSetups(): NamedSetup[] {
  const t = useStrings(strings);
  const own = useEntries(savedSetups).map(({ id, value }) => ({ id, ...value, builtIn: false }));
  return [
    ...BUILT_IN_IDS.map((id) => ({ id, name: t(`builtIn.${id}`), setup: BUILT_IN[id], builtIn: true })),
    ...own.sort((one, other) => one.name.localeCompare(other.name)),
  ];
}

export function setupNamed(name: string, setups: readonly NamedSetup[]): NamedSetup | undefined {
  return setups.find((other) => isAmong(name, [other.name]));
}

/** Replaces the player's own set-up of that name. Gives its id. */
export function saveSetup(name: string, setup: Setup, setups: readonly NamedSetup[]): string {
  const namesake = setupNamed(name, setups);
  const id = namesake && !namesake.builtIn ? namesake.id : newId();
  const others = setups.filter((other) => other.id !== id).map((other) => other.name);
  savedSetups.write({ name: unusedName(name.trim(), others), setup }, id);
  return id;
}
