import { EXPECTATIONS, PROBLEMS } from "../../../record/messages.ts";

export default {
  otherScore: "The scores differ: the log from {{site}} says {{theirs}}, and Minster counts {{ours}}.",
  problem: PROBLEMS,
  expected: EXPECTATIONS,
};
