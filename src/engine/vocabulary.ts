// The names that the API's types are made of. An expansion adds its own by merging an entry into `Vocabulary`.

export interface Vocabulary {
  base: {
    figure: "meeple";
    feature: "road" | "city" | "field" | "monastery";
    building: "monastery";
    edge: "field" | "road" | "city";
    phase: "tile" | "figure" | "over";
    bareMove: "pass" | "end";
    unit: "tiles" | "pennants" | "cities";
    reason: "unfinished" | "two-tile-city" | "first-edition";
    featureScoring: "finished" | "final";
    award: "farmed-city";
    eviction: "no-majority";
  };
}

/** Every name of one sort, from the base game and all expansions. */
export type Names<Sort extends string> = {
  [Set in keyof Vocabulary]: Vocabulary[Set] extends Record<Sort, infer Name extends string> ? Name : never;
}[keyof Vocabulary];

/** The options that change the rules. An expansion merges in its own. Those that may be left out came later. */
export interface Rules {
  farmers: boolean;
  twoTileCity?: 4 | 2;
  fieldScoring?: "standard" | "first-edition";
}

/** What a segment may show. An expansion merges in its own. */
export interface Marks {
  /** 2 where there are two. */
  pennant?: boolean | 2;
}
