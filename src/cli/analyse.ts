// `minster analyse`: ranks the turns for the tile in hand at the end of a record.
import { finaleOf } from "../ai/finale.ts";
import { Ranking } from "../ai/ranking.ts";
import { makeMove } from "../record/notation.ts";
import type { GameRecord } from "../record/record.ts";
import { isOver, replay } from "../record/replay.ts";
import type { Language } from "../text/i18n.ts";
import { REFUSED } from "./exit.ts";
import { type CliText, cliText } from "./language.ts";
import { readRecordFile, refuseFile } from "./record-file.ts";
import { print, printJson, warn } from "./terminal.ts";

interface AnalyseOptions {
  time: number;
  json?: boolean;
  lang?: Language;
}

/** For people. The JSON has them all. */
const TURNS_SHOWN = 10;

const rounded = (value: number): number => Math.round(value * 10_000) / 10_000;

function rank(record: GameRecord, timeMs: number): Ranking | "game-over" | "no-tile" {
  const start = Date.now();
  const game = replay(record);
  if (isOver(game, record.forfeits)) return "game-over";
  if (game.decision?.draws && record.tile === undefined) return "no-tile";
  const ranking = new Ranking(
    game.options,
    game.history.map(({ move }) => move),
    record.tile === undefined ? [] : [record.tile],
    finaleOf(game, record),
  );
  ranking.refine({ timeMs: timeMs - (Date.now() - start) });
  return ranking;
}

function refuse(t: CliText, file: string, code: string, json = false): void {
  const message = t(`analyse.${code}`);
  if (json) printJson({ error: { code, message } });
  else warn(`${file}: ${message}`);
  process.exitCode = REFUSED;
}

export async function analyse(file: string, { time, json, lang }: AnalyseOptions): Promise<void> {
  const t = await cliText(lang);
  let ranking: ReturnType<typeof rank>;
  try {
    ranking = rank(await readRecordFile(file, t), time);
  } catch (error) {
    return refuseFile(t, file, error, json);
  }
  if (typeof ranking === "string") return refuse(t, file, ranking, json);
  const turns = ranking.turns.map(({ moves, margin, chance, exact }) => ({
    moves: moves.map(makeMove),
    margin: rounded(margin),
    chance: rounded(chance),
    exact,
  }));
  if (json) return printJson({ turns });
  const rows = turns.slice(0, TURNS_SHOWN).map(({ moves, margin, chance, exact }) => {
    const figures = `${t("match.number.margin", { number: margin }).padStart(7)}${t("match.number.share", { number: chance }).padStart(9)}`;
    return `${figures}  ${moves.join("; ")}${exact ? `  (${t("analyse.exact")})` : ""}`;
  });
  print(t("analyse.heading", { shown: rows.length, all: turns.length }), ...rows);
}
