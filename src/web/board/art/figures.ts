// Figures are drawn about 90 units across around the origin.

export type Stroke = readonly [path: string, fill: string];

export const MEEPLE =
  "M-14-20C-19-36-10-45 0-45S19-36 14-20C28-16 45-11 45-2 45 6 32 7 24 7 28 18 39 29 39 39Q39 43 35 43H14C8 43 5 27 0 27S-8 43-14 43H-35Q-39 43-39 39C-39 29-28 18-24 7-32 7-45 6-45-2-45-11-28-16-14-20Z";
