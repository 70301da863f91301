// A tile's picture has hundreds of shapes, which the browser would draw anew at each size. So each is drawn into a
// bitmap, in the background and one at a time, and the board shows that unless it is seen from very close.
import { useEffect, useReducer } from "react";

const PIXELS = 256;
/** Scaled down below this, the bitmap looks soft, so a second one is made at exactly the size shown. */
const SOFT_BELOW = 112;
/** How long a size must last to be worth a bitmap, in milliseconds. */
const PATIENCE = 500;

interface Bitmaps {
  general: string;
  exact?: { pixels: number; url: string };
}

const made = new Map<string, Bitmaps>();
let queue = Promise.resolve();
let busyUntil = 0;

/** Keeps the work out of the way of a gesture. */
export function postponeBitmaps(): void {
  busyUntil = performance.now() + PATIENCE;
}

async function loaded(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

async function rasterise(picture: string, pixels: number): Promise<string> {
  const canvas = new OffscreenCanvas(pixels, pixels);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  // Browsers that resist fingerprinting read even a blank canvas back as noise.
  if (!context || context.getImageData(0, 0, 4, 1).data.some((channel) => channel > 8)) return picture;
  context.drawImage(await loaded(picture), 0, 0, pixels, pixels);
  const blob = await canvas.convertToBlob({ type: "image/jpeg", quality: 1 });
  return (await loaded(URL.createObjectURL(blob))).src;
}

async function make(picture: string, pixels: number): Promise<void> {
  const bitmaps = made.get(picture) ?? { general: await rasterise(picture, PIXELS) };
  if (pixels < SOFT_BELOW && bitmaps.exact?.pixels !== pixels) {
    const stale = bitmaps.exact?.url;
    bitmaps.exact = { pixels, url: await rasterise(picture, pixels) };
    if (stale) URL.revokeObjectURL(stale);
  }
  made.set(picture, bitmaps);
}

export function bitmapIsSharpAt(tileSize: number): boolean {
  return tileSize * Math.min(devicePixelRatio, 2) <= PIXELS * 1.1;
}

/** The address of the best bitmap for a tile of that size. With no size, or none made yet, that of the picture. */
export function useBitmap(picture: string, tileSize?: number): string {
  const [, renderAgain] = useReducer((renders: number) => renders + 1, 0);
  const pixels = tileSize && Math.round(tileSize * devicePixelRatio);
  useEffect(() => {
    if (!pixels) return;
    let wanted = true;
    const work = async (): Promise<void> => {
      while (performance.now() < busyUntil) await new Promise((resolve) => setTimeout(resolve, PATIENCE));
      if (wanted) await make(picture, pixels).then(renderAgain);
    };
    // Where no bitmap can be made, the picture goes on serving.
    queue = queue.then(work).catch(console.warn);
    return () => {
      wanted = false;
    };
  }, [picture, pixels]);
  const bitmaps = pixels ? made.get(picture) : undefined;
  return (bitmaps?.exact?.pixels === pixels ? bitmaps?.exact?.url : bitmaps?.general) ?? picture;
}
