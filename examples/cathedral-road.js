// Builds a road from the Frauenkirche to a monastery, and asks why it scored.
import { Game, makeMove, parseMove } from "minster";

const game = new Game({ players: 2, expansions: ["german-cathedrals"] });
console.log(game.legalMoves("munich").map(makeMove).slice(0, 2));

for (const move of ["place munich 1,0 0", "meeple 1,0 road:W", "place A -1,0 270"]) game.play(parseMove(move));
const [scoring] = game.play({ kind: "pass" }).events;

console.log(game.scores);
console.log(JSON.stringify(scoring.feature.terms));
