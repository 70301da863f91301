import type { ExpansionReview } from "../../review/expansion.ts";

export default {
  words: {
    en: { feature: { garden: { free: "a garden", yours: "your garden", theirs: "{{names}}'s garden" } } },
    de: { feature: { garden: { free: "einen Garten", yours: "deinen Garten", theirs: "den Garten von {{names}}" } } },
  },
} satisfies ExpansionReview;
