// The players' colours. Each has an emblem too, so that colour is never the only sign of an owner.

export const COLOUR_NAMES = ["red", "blue", "green", "yellow", "black", "purple"] as const;
export type ColourName = (typeof COLOUR_NAMES)[number];

export interface PlayerColour {
  fill: string;
  /** For text and emblems on the fill. */
  ink: string;
  /** An SVG path, 20 units across, around the origin. */
  emblem: string;
}

export const PALETTE: Readonly<Record<ColourName, PlayerColour>> = {
  red: { fill: "#cf2a1b", ink: "#ffffff", emblem: "M0 9C-16-2-6-14 0-5 6-14 16-2 0 9Z" },
  blue: { fill: "#1450c8", ink: "#ffffff", emblem: "M-8 0a8 8 0 1 0 16 0A8 8 0 1 0-8 0Z" },
  green: { fill: "#2fb58a", ink: "#06251b", emblem: "M0-10 10 7H-10Z" },
  yellow: { fill: "#ffd92e", ink: "#3a2a00", emblem: "M0-10 3-3.5 10-3 4.6 2 6.2 9 0 5.2-6.2 9-4.6 2-10-3-3-3.5Z" },
  black: { fill: "#23232b", ink: "#ffffff", emblem: "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z" },
  purple: { fill: "#c58cf5", ink: "#2a0c45", emblem: "M0-10 8 0 0 10-8 0Z" },
};
