// A tile's picture has hundreds of shapes, which the browser would draw anew at each size. So each is drawn into a
// bitmap, in the background and one at a time, and the board shows that unless it is seen from very close.
import { useEffect, useSyncExternalStore } from "react";
import type { Rotation } from "../../rules/types.ts";
import type { Look } from "./art/brush.ts";
import { tileUrl } from "./art/tile.ts";

const PIXELS = 256;
/** Scaled down below this, that bitmap looks soft, so one is made at exactly the size shown. */
const SOFT_BELOW = 140;
/** How long after a gesture the work goes on, in milliseconds. */
const PATIENCE = 300;
/** Showing a bitmap costs a frame of the whole table, so they are shown in batches, this many milliseconds apart. */
const BATCH = 600;

export interface Subject {
  tile: string;
  rotation: Rotation;
  town?: string;
  look: Look;
  /** Which of its paintings have been loaded. */
  stamp: string;
}

interface Bitmap {
  look: Look;
  pixels: number;
  url: string;
}

interface Job {
  urgent: boolean;
  run(): Promise<void>;
}

/** For each turned tile and each look: the large bitmap, and the latest of an exact size. */
const made = new Map<string, Bitmap[]>();
const jobs = new Set<Job>();
const listeners = new Set<() => void>();
let batches = 0;
let working = false;
let busyUntil = 0;

const keyOf = ({ tile, rotation, town, look, stamp }: Subject): string =>
  `${tile} ${rotation} ${town} ${stamp} ${look === "plain"}`;

export const hasBitmap = (subject: Subject): boolean => made.has(keyOf(subject));

/** Keeps the work out of the way of a gesture. */
export function postponeBitmaps(): void {
  busyUntil = performance.now() + PATIENCE;
}

export function bitmapIsSharpAt(tileSize: number): boolean {
  return tileSize * Math.min(devicePixelRatio, 2) <= PIXELS * 1.1;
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

async function make(subject: Subject, pixels: number): Promise<void> {
  const { tile, rotation, town, look } = subject;
  const bitmaps = made.get(keyOf(subject)) ?? [];
  if (bitmaps.some((bitmap) => bitmap.look === look && bitmap.pixels === pixels)) return;
  const picture = tileUrl(tile, rotation, town, look);
  // Where no bitmap can be made, the picture goes on serving.
  const url = await rasterise(picture, pixels).catch(() => picture);
  const stale = bitmaps.find((bitmap) => bitmap.look === look && (bitmap.pixels === PIXELS) === (pixels === PIXELS));
  if (stale) URL.revokeObjectURL(stale.url);
  made.set(keyOf(subject), [...bitmaps.filter((bitmap) => bitmap !== stale), { look, pixels, url }]);
}

async function work(): Promise<void> {
  working = true;
  let shownAt = performance.now();
  while (jobs.size > 0) {
    while (performance.now() < busyUntil) await new Promise((resolve) => setTimeout(resolve, PATIENCE));
    const job = [...jobs].find(({ urgent }) => urgent) ?? [...jobs][0];
    jobs.delete(job);
    await job?.run();
    const lastOfItsKind = ![...jobs].some(({ urgent }) => urgent === job?.urgent);
    if (!lastOfItsKind && performance.now() - shownAt < BATCH) continue;
    shownAt = performance.now();
    batches++;
    for (const listener of listeners) listener();
  }
  working = false;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Renders again whenever more bitmaps are ready, and tells how often that has been. */
export function useBatches(): number {
  return useSyncExternalStore(subscribe, () => batches);
}

/** The address of the best bitmap so far. With a size, one that suits it is made; sooner if it is `urgent`. */
export function useBitmap(subject: Subject, tileSize: number | undefined, urgent: boolean): string | undefined {
  const { tile, rotation, town, look, stamp } = subject;
  const shown = Math.round((tileSize ?? 0) * devicePixelRatio);
  const pixels = shown < SOFT_BELOW ? shown : PIXELS;
  const misfit = (bitmap: Bitmap): number =>
    (bitmap.look === look ? 0 : PIXELS) + (bitmap.pixels < pixels ? 4 : 1) * Math.abs(bitmap.pixels - pixels);
  const [best] = made.get(keyOf(subject))?.toSorted((a, b) => misfit(a) - misfit(b)) ?? [];
  const wanted = pixels > 0 && (!best || misfit(best) > 0);
  useEffect(() => {
    if (!wanted) return;
    const job = { urgent, run: () => make({ tile, rotation, town, look, stamp }, pixels) };
    jobs.add(job);
    if (!working) void work();
    return () => void jobs.delete(job);
  }, [wanted, urgent, tile, rotation, town, look, stamp, pixels]);
  return best?.url;
}
