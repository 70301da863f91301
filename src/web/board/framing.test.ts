import fc from "fast-check";
import { expect, test } from "vitest";
import { holding } from "./framing.ts";
import { projected } from "./view.ts";

const FRAME = { left: 10, top: 60, right: 350, bottom: 400 };
const coordinate = fc.integer({ min: -15, max: 15 });
const pan = fc.integer({ min: -3000, max: 3000 });

test("from any view, all the squares come into the frame, and a view that has them stays", () => {
  const views = fc.record({ x: pan, y: pan, size: fc.integer({ min: 8, max: 480 }) });
  const squares = fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength: 1 });
  const property = fc.property(views, squares, (view, points) => {
    const discs = (size: number) => points.map((point) => ({ ...point, radius: size / 2 }));
    const held = holding(view, discs, FRAME);
    expect(held.size).toBeLessThanOrEqual(view.size);
    for (const { x, y } of points.map((point) => projected(held, point))) {
      const margin = Math.min(x - FRAME.left, FRAME.right - x, y - FRAME.top, FRAME.bottom - y);
      expect(margin).toBeGreaterThanOrEqual(held.size / 2);
    }
    const again = holding(held, discs, FRAME);
    expect(Math.hypot(again.x - held.x, again.y - held.y, again.size - held.size)).toBeLessThan(0.01);
  });
  fc.assert(property, { seed: 1 });
});
