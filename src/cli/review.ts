// `minster review`: judges each turn of a game.
import { excerpt } from "../record/error.ts";
import { tilesToPlay } from "../record/hands.ts";
import { makeMove } from "../record/notation.ts";
import type { GameRecord } from "../record/record.ts";
import { replay } from "../record/replay.ts";
import { glanceAt, lookCloser } from "../review/judge.ts";
import { isError, MARKS, SYMBOLS } from "../review/marks.ts";
import { compareTurns } from "../review/reasons.ts";
import { summarise } from "../review/summary.ts";
import { gameAfter, type Review, type ReviewedTurn } from "../review/turns.ts";
import type { Move } from "../rules/types.ts";
import type { Language } from "../text/i18n.ts";
import {
  describeCost,
  describeEffects,
  describeMerits,
  formatChance,
  formatLoss,
  formatLuck,
  markName,
} from "../text/review/verdicts.ts";
import { type CliText, cliText } from "./language.ts";
import { Progress } from "./match/progress.ts";
import { readRecordFile, refuseFile } from "./record-file.ts";
import { print, printJson } from "./terminal.ts";

interface ReviewOptions {
  json?: boolean;
  lang?: Language;
}

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

function toJson(record: GameRecord, { turns, chances }: Review): unknown {
  const entries = turns.map(({ move, player, moves, phase, best, loss, mark, luck = 0 }, index) => ({
    isPlace: moves[0].kind === "place",
    phase,
    luck: rounded(luck),
    shared: { move, player, best: best.map(makeMove), loss: rounded(loss), mark },
    chances: chances[index + 1].map(rounded),
  }));
  return {
    turns: entries.filter(({ isPlace }) => isPlace).map(({ shared, luck, chances }) => ({ ...shared, luck, chances })),
    decisions: entries
      .filter(({ isPlace }) => !isPlace)
      .map(({ shared, phase, chances }) => ({ ...shared, kind: phase, chances })),
    players: summarise(record, turns).map((summary) => ({
      ...summary,
      meanLoss: rounded(summary.meanLoss),
      luck: rounded(summary.luck),
    })),
  };
}

function errorReport(t: CliText, record: GameRecord, turn: ReviewedTurn): string[] {
  const { move, player, moves, best, mark } = turn;
  const cast = { names: record.players.map(excerpt), mover: player };
  const game = gameAfter(record, move - 1);
  const { merits, flaws } = compareTurns(game, moves, best, tilesToPlay(game, record.house));
  const labels = [t("review.played"), t("review.better")];
  const width = Math.max(...labels.map((label) => label.length));
  const line = (label: string, text: string): string => `  ${label.padEnd(width)}  ${text}`;
  const spell = (steps: Move[]): string => steps.map(makeMove).join(", ");
  const facts = { move, name: cast.names[player], mark: markName(t, mark), symbol: SYMBOLS[mark] };
  return [
    t("review.turn", { ...facts, cost: describeCost(t, turn) }),
    line(labels[0], spell(moves)),
    ...(flaws.length > 0 ? [line("", describeEffects(t, flaws, cast))] : []),
    line(labels[1], spell(best)),
    line("", describeMerits(t, { merits, flaws }, cast)),
    "",
  ];
}

function summaryTable(t: CliText, record: GameRecord, { turns, chances }: Review): string[] {
  const { scores } = replay(record);
  const titles = ["score", "chance", "loss", "luck"].map((column) => t(`review.columns.${column}`));
  const rows = [
    ["", ...titles, ...MARKS.map((mark) => markName(t, mark))],
    ...summarise(record, turns).map(({ meanLoss, luck, marks }, player) => [
      excerpt(record.players[player]),
      String(scores[player]),
      formatChance(t, chances[chances.length - 1][player]),
      formatLoss(t, meanLoss),
      formatLuck(t, luck),
      ...MARKS.map((mark) => String(marks[mark])),
    ]),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, at: number): string => (at === 0 ? cell.padEnd(widths[at]) : cell.padStart(widths[at]));
  return [...rows.map((row) => row.map(pad).join("  ")), "", t("review.loss"), t("review.luck")];
}

async function open(file: string, t: CliText): Promise<{ record: GameRecord; glance: Review }> {
  const record = await readRecordFile(file, t);
  return { record, glance: glanceAt(record) };
}

export async function review(file: string, { json, lang }: ReviewOptions): Promise<void> {
  const t = await cliText(lang);
  const opened = await open(file, t).catch((error) => refuseFile(t, file, error, json));
  if (!opened) return;
  const { record, glance } = opened;
  const progress = process.stderr.isTTY ? new Progress(glance.turns.length) : undefined;
  const turns = glance.turns.map((glanced, done) => {
    progress?.show(done, "");
    const turn = lookCloser(record, glanced);
    progress?.clear();
    if (!json && isError(turn.mark)) print(...errorReport(t, record, turn));
    return turn;
  });
  if (json) printJson(toJson(record, { ...glance, turns }));
  else if (turns.length === 0) print(t("review.empty"));
  else {
    if (!turns.some(({ mark }) => isError(mark))) print(t("review.flawless"), "");
    print(...summaryTable(t, record, { ...glance, turns }));
  }
}
