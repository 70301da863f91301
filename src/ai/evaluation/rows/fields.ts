// The rows of fields: the cities that they touch, and how open they lie to other farmers.
import { lowestBit } from "../../../rules/figures.ts";
import { openEdgesIn } from "../../../rules/tally.ts";
import { POINTS_A_CITY } from "../../../rules/worth.ts";
import { FREE_FIELD, HELD_FIELD, NEITHERS } from "../network.ts";
import { END_OF_LIST } from "../survey.ts";
import { putHolder, putLinks } from "./contest.ts";
import { EIGHTH, type Sheet } from "./sheet.ts";

const FINISHED_CITIES = 27;
const NEARLY_FINISHED_CITIES = 28;
const LIVE_CITIES = 29;
const OPENNESS = 30;
const OPENNESS_BY_TIME = 31;
const OPENNESS_BY_WORTH = 32;
const ENCLOSED = 33;
const EXTENT = 34;

/** Ends the row, and gives the number of finished cities beside the field. */
function putField(sheet: Sheet, root: number, worth: number): number {
  const { network, survey } = sheet;
  const { features } = sheet.position;
  let finished = 0;
  let nearly = 0;
  let live = 0;
  for (let word = 0; word < 2; word++) {
    for (let rest = survey.cities[root * 2 + word]; rest !== 0; rest &= rest - 1) {
      const bit = word * 32 + lowestBit(rest);
      const gap = survey.firstGap[survey.cityOfBit[bit]];
      if (gap === END_OF_LIST) finished++;
      else if (survey.nextGap[gap] === END_OF_LIST) nearly += survey.cityChance[bit];
      else if (survey.cityChance[bit] > 0) live++;
    }
  }
  const openEdges = openEdgesIn(features.tally[root]);
  const openness = (2 * openEdges) / (8 + openEdges);
  sheet.putWorth(worth);
  network.put(FINISHED_CITIES, finished * 0.375);
  network.put(NEARLY_FINISHED_CITIES, nearly * 0.5);
  network.put(LIVE_CITIES, live * 0.5);
  network.put(EXTENT, features.size[root] * 0.05);
  if (openEdges === 0) network.put(ENCLOSED, 1);
  network.put(OPENNESS, openness);
  network.put(OPENNESS_BY_TIME, openness * sheet.timeLeft);
  network.put(OPENNESS_BY_WORTH, openness * worth);
  network.endRow();
  return finished;
}

/** Only a field that is good for a whole city gets a row. */
export function addFreeField(sheet: Sheet, root: number, sign: number): void {
  const cities = sheet.survey.citiesOnlyBeside(root, END_OF_LIST);
  if (!sheet.position.farmers || cities < 1) return;
  sheet.begin(FREE_FIELD, NEITHERS, sign);
  putField(sheet, root, cities * POINTS_A_CITY * EIGHTH);
}

/** Gives the field's points if the game ended now. */
export function addHeldField(sheet: Sheet, root: number, pool: number): number {
  const worth = sheet.survey.citiesOnlyBeside(root, END_OF_LIST) * POINTS_A_CITY * EIGHTH;
  sheet.begin(HELD_FIELD, pool, 1);
  putHolder(sheet, root, pool, worth);
  putLinks(sheet, root, pool, worth, true);
  return putField(sheet, root, worth) * POINTS_A_CITY;
}
