// Brings a saved game of JCloisterZone 4 into the shape of later ones. Its messages are nearly the same.
import * as z from "zod/mini";
import { type JczFile, parsePart, replaySchema, settingsSchema } from "./file.ts";
import { ELEMENTS_OF_VERSION_4, RULES, SETS } from "./names.ts";

const slotSchema = z.object({
  number: z.number(),
  /** The place in the turn order. An empty slot has none. */
  serial: z.nullish(z.number()),
  nickname: z.nullish(z.string()),
  aiClassName: z.nullish(z.string()),
});
const drawsSchema = z.object({ drawOrder: z.nullish(z.array(z.string())), drawLimit: z.nullish(z.number()) });

const fileSchema = z.object({
  name: z.nullish(z.string()),
  slots: z.array(slotSchema),
  setup: z.object({
    expansions: z.record(z.string(), z.number()),
    rules: z.nullish(settingsSchema),
    capabilities: z.array(z.string()),
  }),
  replay: replaySchema,
  annotations: z.nullish(z.object({ tilePack: z.nullish(z.object({ params: z.nullish(drawsSchema) })) })),
});

function elementsOf(capability: string): string[] {
  if (Object.hasOwn(ELEMENTS_OF_VERSION_4, capability)) return ELEMENTS_OF_VERSION_4[capability];
  return [capability.replace(/([a-z])([A-Z])/g, "$1-$2").toLowerCase()];
}

export function parseVersion4(data: unknown): JczFile {
  const { name, slots, setup, replay, annotations } = parsePart(fileSchema, data, []);
  const switches = setup.rules ?? {};
  const setId = (old: string): string => SETS.find(({ inVersion4 }) => inVersion4 === old)?.id ?? old;
  const elements = setup.capabilities.flatMap(elementsOf).map((element) => [element, true]);
  const rules = RULES.flatMap(({ id, inVersion4: old }) =>
    old && (old.switch === undefined || switches[old.switch] === true) ? [[id, old.value]] : [],
  );
  const draws = annotations?.tilePack?.params;
  return {
    name,
    appVersion: "4",
    setup: {
      sets: Object.fromEntries(Object.entries(setup.expansions).map(([old, copies]) => [setId(old), copies])),
      elements: { ...Object.fromEntries(elements), farmers: switches.FARMERS !== false },
      rules: Object.fromEntries(rules),
    },
    players: slots
      .filter(({ serial, nickname }) => typeof serial === "number" || nickname)
      .sort((one, other) => (one.serial ?? 0) - (other.serial ?? 0))
      .map(({ number, nickname, aiClassName }) => ({ name: nickname, slot: number, ai: aiClassName })),
    replay,
    gameAnnotations: { drawOrder: draws?.drawOrder, endTurn: draws?.drawLimit },
  };
}
