// A tile's picture has hundreds of shapes, which the browser draws anew at each size. So each is drawn once into a
// bitmap, in the background and one at a time, and the board shows that unless it is seen from very close.
import { useEffect, useState } from "react";

const PIXELS = 256;

const bitmaps = new Map<string, string>();
let queue = Promise.resolve();

async function loaded(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

async function rasterise(picture: string): Promise<void> {
  if (bitmaps.has(picture)) return;
  const canvas = new OffscreenCanvas(PIXELS, PIXELS);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  // Browsers that resist fingerprinting read a canvas back as noise, and this one is still blank.
  if (!context || context.getImageData(0, 0, 4, 1).data.some((channel) => channel > 8)) return;
  context.drawImage(await loaded(picture), 0, 0, PIXELS, PIXELS);
  const blob = await canvas.convertToBlob({ type: "image/jpeg", quality: 1 });
  bitmaps.set(picture, (await loaded(URL.createObjectURL(blob))).src);
}

export function bitmapIsSharpAt(tileSize: number): boolean {
  return tileSize * Math.min(devicePixelRatio, 2) <= PIXELS * 1.1;
}

/** The address of the picture's bitmap once there is one and it is `wanted`; until then, of the picture itself. */
export function useBitmap(picture: string, wanted: boolean): string {
  const [, setReady] = useState<string>();
  useEffect(() => {
    if (!wanted) return;
    // Where no bitmap can be made, the picture goes on serving.
    queue = queue.then(() => rasterise(picture)).then(() => setReady(picture), console.warn);
  }, [picture, wanted]);
  return (wanted && bitmaps.get(picture)) || picture;
}
