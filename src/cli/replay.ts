// `minster replay`: checks and scores records.
import { excerpt } from "../record/error.ts";
import { tilesToPlay } from "../record/hands.ts";
import { makeMove } from "../record/notation.ts";
import type { GameRecord } from "../record/record.ts";
import { isOver, replay as replayMoves, replayWithTrace } from "../record/replay.ts";
import type { Game } from "../rules/game.ts";
import type { GameEvent } from "../rules/types.ts";
import { rankRecord } from "../runner/ranking.ts";
import { totalsOf } from "../runner/totals.ts";
import type { Language } from "../text/i18n.ts";
import { expansionName, listOf, totalName } from "../text/names.ts";
import { describeEvent } from "../text/sums.ts";
import { type CliText, cliText } from "./language.ts";
import { readRecordFile, refuseFile } from "./record-file.ts";
import { print, printJson } from "./terminal.ts";

interface ReplayOptions {
  json?: boolean;
  trace?: boolean;
  lang?: Language;
}

interface Replayed {
  record: GameRecord;
  /** The players' names, cut to a length that a line can hold. */
  names: string[];
  game: Game;
  trace?: number[][];
}

function heading(t: CliText, file: string, { record, names }: Replayed): string[] {
  const sets = [t("replay.base"), ...record.expansions.map((expansion) => expansionName(t, expansion))];
  return [record.title ? `${file}: ${record.title}` : file, `${listOf(t, names)}. ${sets.join(", ")}.`];
}

/** In the last move of a game, points that are for no one feature or figure are awards of the final scoring. */
const comesAtEnd = (event: GameEvent): boolean => event.cause === "final" || "places" in event;

function story(t: CliText, { names, game, trace }: Replayed): string[] {
  const lines = game.history.flatMap(({ move, player, events }, index) => {
    const number = t("replay.move", { move: String(index + 1).padEnd(3) });
    const tell = (event: GameEvent): string => describeEvent(t, event, names);
    const finalAt = game.phase === "over" && index === game.history.length - 1 ? events.findIndex(comesAtEnd) : -1;
    const [during, final] = finalAt < 0 ? [events, []] : [events.slice(0, finalAt), events.slice(finalAt)];
    const [choices, ...scores] = trace?.[index] ?? [];
    const facts = { name: names[player], text: makeMove(move), count: choices, scores: scores.join(" : ") };
    return [
      ...[...(trace ? [t("replay.trace", facts)] : []), ...during.map(tell)].map((line) => `${number}  ${line}`),
      ...(final.length > 0 ? ["", t("replay.final"), ...final.map((event) => `  ${tell(event)}`)] : []),
    ];
  });
  return lines.length > 0 ? lines : [t("replay.nothing")];
}

function result(t: CliText, { record, names, game }: Replayed): string[] {
  const standings = rankRecord(record, game.scores);
  const totals = totalsOf(game);
  const width = Math.max(...names.map((name) => name.length));
  const rows = standings.map(({ player, rank, score }) => {
    const kinds = totals.filter(({ points }) => points[player] !== 0);
    const forfeit = record.forfeits?.find((candidate) => candidate.player === player);
    const notes = [
      ...kinds.map(({ category, points }) => `${totalName(t, category)} ${points[player]}`),
      ...(forfeit ? [t(`replay.${forfeit.reason}`)] : []),
    ];
    return `  ${rank}. ${names[player].padEnd(width)}  ${String(score).padStart(3)}  ${notes.join(", ")}`.trimEnd();
  });
  const winners = standings.filter(({ rank }) => rank === 1).map(({ player }) => names[player]);
  const verdict = isOver(game, record.forfeits)
    ? t("replay.won", { count: winners.length, names: listOf(t, winners) })
    : t("replay.unfinished", { name: names[game.toMove], count: tilesToPlay(game, record.house) });
  return [verdict, ...rows];
}

async function replayFile(t: CliText, file: string, withTrace: boolean): Promise<Replayed> {
  const record = await readRecordFile(file, t);
  const outcome = withTrace ? replayWithTrace(record) : { game: replayMoves(record) };
  return { record, names: record.players.map(excerpt), ...outcome };
}

export async function replay(files: string[], { json, trace = false, lang }: ReplayOptions): Promise<void> {
  const t = await cliText(lang);
  for (const [index, file] of files.entries()) {
    const replayed = await replayFile(t, file, trace).catch((error) => refuseFile(t, file, error, json));
    if (!replayed) continue;
    const { game, record } = replayed;
    if (json) printJson({ scores: game.scores, over: isOver(game, record.forfeits), trace: replayed.trace });
    else
      print(
        ...(index > 0 ? [""] : []),
        ...heading(t, file, replayed),
        "",
        ...story(t, replayed),
        "",
        ...result(t, replayed),
      );
  }
}
