// A bot for the match tests. It plays the first or the last legal move, or commits the foul that it is named after.
import { createInterface } from "node:readline";

const ANSWERS = {
  first: (legal) => console.log(JSON.stringify({ move: legal[0] })),
  last: (legal) => console.log(JSON.stringify({ move: legal.at(-1).toUpperCase() })),
  cheat: () => console.log(JSON.stringify({ move: "recall" })),
  quit: () => console.log(JSON.stringify({ move: "end" })),
  complain: (legal) => console.log(JSON.stringify({ move: legal[0], error: { message: "No such expansion." } })),
  babble: () => console.log("Let me think."),
  hang: () => setInterval(() => {}, 1000),
  crash: () => {
    throw new Error("out of meeples");
  },
};

for await (const line of createInterface({ input: process.stdin })) ANSWERS[process.argv[2]](JSON.parse(line).legal);
