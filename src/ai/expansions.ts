// The computer's list of expansions. One that is not here is played by what its rules say alone.
import { abbeyAndMayorSense } from "../expansions/abbey-and-mayor/computer.ts";
import { germanCathedralsSense } from "../expansions/german-cathedrals/computer.ts";
import { germanMonasteriesSense } from "../expansions/german-monasteries/computer.ts";
import { kingAndRobberSense } from "../expansions/king-and-robber/computer.ts";
import { princessAndDragonSense } from "../expansions/princess-and-dragon/computer.ts";
import { towerSense } from "../expansions/tower/computer.ts";
import { tradersAndBuildersSense } from "../expansions/traders-and-builders/computer.ts";
import type { ExpansionSense } from "./senses.ts";

export const EXPANSION_SENSES: readonly ExpansionSense[] = [
  germanCathedralsSense,
  princessAndDragonSense,
  tradersAndBuildersSense,
  abbeyAndMayorSense,
  towerSense,
  kingAndRobberSense,
  germanMonasteriesSense,
];
