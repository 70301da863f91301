// The first edition's farmers: each finished city is scored once, by the farmers of all the fields that touch it.
import type { SegmentId } from "./ids.ts";
import { addVotes, leadersOf, playersIn } from "./majority.ts";
import type { Position } from "./position.ts";
import { fieldRate, finishedCitiesBeside } from "./segments.ts";
import { Sum } from "./sum.ts";

/** The best that any of the fields pays a player for one city. */
function bestSum(position: Position, fields: readonly SegmentId[], player: number): Sum {
  const sums = fields.map((field) => {
    const sum = new Sum(position.reporter && []);
    sum.player = player;
    sum.add("cities", 1, fieldRate(position, field, sum));
    return sum;
  });
  return sums.reduce((best, sum) => (sum.points > best.points ? sum : best));
}

/** `farmedFields` has one segment of each field with a farmer. */
export function scoreFarmedCities(position: Position, farmedFields: readonly SegmentId[]): void {
  const fieldsByCity = new Map<SegmentId, SegmentId[]>();
  for (const field of farmedFields) {
    for (const city of finishedCitiesBeside(position, field))
      fieldsByCity.set(city, [...(fieldsByCity.get(city) ?? []), field]);
  }
  for (const [city, fields] of fieldsByCity) {
    const votes = new Int32Array(position.players);
    for (const field of fields) addVotes(position, field, votes);
    for (const player of playersIn(leadersOf(votes, position.players))) {
      const { points, terms } = bestSum(position, fields, player);
      if (terms) position.reporter?.awarded("farmed-city", "field", 1 << player, terms[0], [city]);
      position.addPoints(player, points);
    }
  }
}
