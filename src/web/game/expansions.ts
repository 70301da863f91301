// The game screen's list of expansions. One that adds no move, decision or item needs no line.
import abbeyAndMayor from "../../expansions/abbey-and-mayor/screen.ts";
import abbot from "../../expansions/abbot/screen.ts";
import innsAndCathedrals from "../../expansions/inns-and-cathedrals/screen.ts";
import kingAndRobber from "../../expansions/king-and-robber/screen.ts";
import princessAndDragon from "../../expansions/princess-and-dragon/screen.ts";
import tower from "../../expansions/tower/screen.ts";
import tradersAndBuilders from "../../expansions/traders-and-builders/screen.ts";
import type { ScreenPart } from "./screen-part.ts";

export const SCREEN_PARTS: readonly ScreenPart[] = [
  innsAndCathedrals,
  princessAndDragon,
  abbot,
  tradersAndBuilders,
  abbeyAndMayor,
  tower,
  kingAndRobber,
];
