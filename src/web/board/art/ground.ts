// The parts that a tile's plan is made of.
import type { Disc, Line } from "./geometry.ts";

/** In place of a segment's index, for ground that belongs to none. */
export const NOBODY = -1;
export const ROAD_WIDTH = 7.5;
export const WATER_WIDTH = 16;
export const CAUSEWAY_WIDTH = 11;

/** Walled ground. A city that crosses another is several of these. */
export interface City {
  segment: number;
  outline: Line;
  walls: Line[];
}

/** A road, a stream or a bridge. */
export interface Way {
  segment: number;
  line: Line;
}

/** The ground of a building, or the village in which roads end. */
export interface Yard extends Disc {
  segment: number;
}

/** What lies on a tile besides cities and roads. */
export interface Site {
  yard?: Yard;
  waters?: Way[];
  /** Where the water begins or ends. */
  pool?: Disc;
}

export interface Plan extends Site {
  cities: City[];
  roads: Way[];
  /** The stretches of road that are carried over whatever lies beneath. */
  viaducts: Way[];
  /** Likewise, of cities. */
  causeways: Way[];
}
