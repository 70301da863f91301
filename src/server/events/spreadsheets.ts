// Standings and results as CSV that a spreadsheet opens as it is.
import { stringify } from "csv-stringify/sync";
import { labelsOf } from "../../events/names.ts";
import { gameWinner, inTurnOrder, outcomeOf, SIDES, termsOf } from "../../events/outcome.ts";
import { placesOf } from "../../events/standings.ts";
import { FIGURES, type Tournament } from "../../protocol/events.ts";
import type { Language } from "../../text/i18n.ts";

type Row = (string | number | undefined)[];

const WORDS = {
  en: {
    standings: ["Rank", "Name", "Wins", "Buchholz cut 1", "Buchholz median", "Difference", "Remark"],
    results: ["Round", "Table", "Game", "Starter", "Other", "Starter's points", "Other's points", "Winner", "Remark"],
    bye: "bye",
    tie: "tie",
    forfeit: "lost on time or resigned",
    adjudicated: "adjudicated",
    absent: "absent",
    withdrawn: "withdrawn",
  },
  de: {
    standings: ["Platz", "Name", "Siege", "Buchholz Cut 1", "Median-Buchholz", "Differenz", "Bemerkung"],
    results: ["Runde", "Tisch", "Partie", "Beginnt", "Gegenüber", "Punkte 1", "Punkte 2", "Sieg", "Bemerkung"],
    bye: "Freilos",
    tie: "Gleichstand",
    forfeit: "Zeit überschritten oder aufgegeben",
    adjudicated: "von der Leitung entschieden",
    absent: "nicht angetreten",
    withdrawn: "ausgestiegen",
  },
};

/** The byte-order mark tells a spreadsheet that this is UTF-8. A German one wants semicolons and decimal commas. */
function csv(rows: Row[], language: Language): string {
  const german = { delimiter: ";", cast: { number: (value: number) => String(value).replace(".", ",") } };
  return stringify(rows, {
    bom: true,
    escape_formulas: true,
    quoted_match: /[;\t]/,
    record_delimiter: "windows",
    ...(language === "de" && german),
  });
}

export function standingsCsv(event: Tournament, language: Language): string {
  const words = WORDS[language];
  const names = labelsOf(event.entrants);
  const rows = placesOf(event).map((place): Row => {
    const withdrawn = event.entrants.some(({ id, withdrawn }) => withdrawn && id === place.entrant);
    const figures = FIGURES.map((figure) => place[figure]);
    return [place.rank, names.get(place.entrant), ...figures, withdrawn ? words.withdrawn : ""];
  });
  return csv([words.standings, ...rows], language);
}

/** A row for each game that has a result, each ruling, each table that is still open, and each bye. */
export function resultsCsv({ settings, entrants, rounds }: Tournament, language: Language): string {
  const words = WORDS[language];
  const labels = labelsOf(entrants);
  const rows: Row[] = [words.results];
  for (const [roundIndex, round] of rounds.entries()) {
    const terms = termsOf(settings, round);
    for (const [tableIndex, table] of round.tables.entries()) {
      const where = [roundIndex + 1, tableIndex + 1];
      const names = table.players.map((id) => labels.get(id));
      for (const [game, { result }] of table.games.entries()) {
        if (!result) continue;
        const winner = names[gameWinner(result, game, terms) ?? -1];
        const tied = result.scores[0] === result.scores[1] ? words.tie : "";
        const remark = result.forfeit === undefined ? tied : words.forfeit;
        rows.push([
          ...where,
          game + 1,
          ...inTurnOrder(names, game),
          ...inTurnOrder(result.scores, game),
          winner,
          remark,
        ]);
      }
      const { ruling } = table;
      const { open } = outcomeOf(table, terms);
      if (open !== undefined) rows.push([...where, open + 1, ...inTurnOrder(names, open), "", "", "", ""]);
      if (!ruling) continue;
      const winner = names[SIDES.find((side) => side === ruling.winner) ?? -1];
      const remark = [words[ruling.reason], ruling.winner === "both" && words.tie, ruling.note]
        .filter(Boolean)
        .join(": ");
      rows.push([...where, "", ...names, "", "", winner, remark]);
    }
    if (round.stage === "round-robin") continue;
    for (const id of round.byes)
      rows.push([roundIndex + 1, "", "", labels.get(id), "", "", "", labels.get(id), words.bye]);
  }
  return csv(rows, language);
}
