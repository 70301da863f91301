import type { ExpansionReview } from "../../review/expansion.ts";

export default {
  endless: ["priory"],
  words: {
    en: { feature: { priory: { free: "a priory", yours: "your priory", theirs: "{{names}}'s priory" } } },
    de: { feature: { priory: { free: "ein Priorat", yours: "dein Priorat", theirs: "das Priorat von {{names}}" } } },
  },
} satisfies ExpansionReview;
