// An online game as it is set up. The form opens as it was last left.
import * as z from "zod/mini";
import { LEVELS } from "../../../ai/levels.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../../rules/types.ts";
import { COLOUR_NAMES } from "../../board/palette.ts";
import { unusedName } from "../../names.ts";
import { BrowserStore } from "../../storage.ts";
import { common } from "../../strings.ts";
import { essenceOf } from "../setup/essence.ts";
import { BUILT_IN, type Setup, setupSchema } from "../setup/setups.ts";

const formSchema = z.object({
  setup: setupSchema,
  opponents: z.array(z.enum(["friend", ...LEVELS])).check(z.minLength(MIN_PLAYERS - 1), z.maxLength(MAX_PLAYERS - 1)),
  /** 0 is the host, and the opponents follow. */
  starter: z.union([z.literal("random"), z.int().check(z.gte(0))]),
});

export type OnlineForm = z.infer<typeof formSchema>;

export const lastForm = new BrowserStore("online-setup", 1, formSchema);

export const FIRST_FORM: OnlineForm = { setup: BUILT_IN.cathedrals, opponents: ["friend"], starter: "random" };

export function withPlayers(form: OnlineForm, count: number): OnlineForm {
  const opponents = Array.from({ length: count - 1 }, (_, at) => form.opponents[at] ?? "friend");
  return { ...form, opponents, starter: form.starter !== "random" && form.starter < count ? form.starter : "random" };
}

export function applyOnline(setup: Setup): void {
  const form = lastForm.read() ?? FIRST_FORM;
  lastForm.write(withPlayers({ ...form, setup }, setup.players ?? form.opponents.length + 1));
}

export function setupOf({ setup, opponents }: OnlineForm): Setup {
  return { ...setup, players: opponents.length + 1 };
}

/** The body of `POST /api/games`. */
export function requestOf(form: OnlineForm, name: string): object {
  const { players: _, ...terms } = essenceOf(setupOf(form));
  const names = [name];
  const seats = (["friend", ...form.opponents] as const).map((player, index) => {
    const colour = COLOUR_NAMES[index];
    if (player === "friend") return { colour };
    names.push(unusedName(common.t(`level.${player}`), names));
    return { colour, level: player, name: names.at(-1) };
  });
  return { name, seats, starter: form.starter, ...terms };
}
