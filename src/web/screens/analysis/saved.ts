// The analyses kept in this browser. Each is stored as its file, which has a version of its own.
import * as z from "zod/mini";
import type { GameRecord } from "../../../record/record.ts";
import { newRecord } from "../../../record/record.ts";
import type { GameOptions } from "../../../rules/types.ts";
import { makePosition, type SetUp } from "../../../study/position.ts";
import { makeStudy, type Study } from "../../../study/study.ts";
import { COLOUR_NAMES } from "../../board/palette.ts";
import { namesOf, type SeatView, seatsOf } from "../../game/session.ts";
import { storedTime } from "../../saved/fields.ts";
import { BrowserStore, newId } from "../../storage.ts";
import { common } from "../../strings.ts";
import { download } from "../../ui/download.ts";

/** As much as the list needs, so that it replays nothing. */
const fileSchema = z.looseObject({ title: z.optional(z.string()), players: z.array(z.string()) });

export const savedStudies = new BrowserStore("analysis", 1, z.object({ file: fileSchema, changedAt: storedTime }));

/** The position that is being set up. */
export const setUpDraft = new BrowserStore("analysis-setup", 1, fileSchema);

/** Whether the computer ranks turns. */
export const rankingWanted = new BrowserStore("analysis-ranking", 1, z.boolean());

/** Gives its id. One without an id that is in the list already is not added again. */
export function saveStudy(study: Study, ownId?: string): string {
  const file = fileSchema.parse(makeStudy(study));
  const text = JSON.stringify(file);
  const id = ownId ?? savedStudies.entries().find(({ value }) => JSON.stringify(value.file) === text)?.id ?? newId();
  savedStudies.write({ file, changedAt: Date.now() }, id);
  return id;
}

export function keepSetUp(setUp: SetUp): void {
  setUpDraft.write(fileSchema.parse(makePosition(setUp)));
}

export function exportFile(kind: "analysis" | "position", file: object): void {
  download(`minster-${kind}-${new Date().toISOString().slice(0, 10)}.json`, `${JSON.stringify(file, null, 2)}\n`);
}

/** Every seat is played from this screen, whoever had it. */
export function seatsFor(record: GameRecord): SeatView[] {
  return seatsOf(record).map(({ name, colour }) => ({ name, colour, mine: true }));
}

export function titleOf(record: GameRecord): string {
  return record.title || namesOf(seatsFor(record)).join(" – ");
}

/** Those that are there already, and then as many more as it takes, who go by their colours. */
export function playersFor(count: number, present: readonly SeatView[] = []): Pick<GameRecord, "players" | "seats"> {
  const free = COLOUR_NAMES.filter((colour) => !present.some((seat) => seat.colour === colour));
  const seats = [...present, ...free.map((colour) => ({ colour, name: common.t(`colour.${colour}`) }))].slice(0, count);
  return { players: seats.map(({ name }) => name), seats: seats.map(({ colour }) => ({ colour })) };
}

export function emptyRecord({ players, ...rules }: GameOptions): GameRecord {
  return newRecord({ ...playersFor(players), ...rules });
}
