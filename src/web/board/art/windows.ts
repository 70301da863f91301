// Relative path data for windows, from their lower left corners.

export const lancet = (width: number, height: number): string =>
  `v${width - height}q0 ${-width / 2} ${width / 2} ${-width} ${width / 2} ${width / 2} ${width / 2} ${width}v${height - width}z`;
export const arch = (width: number, height: number): string =>
  `v${width / 2 - height}a1 1 0 0 1 ${width} 0v${height - width / 2}z`;
