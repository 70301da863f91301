import fc from "fast-check";
import { expect, test } from "vitest";
import { fanOut } from "./fan-out.ts";

test("no two buttons overlap, however crowded their points", () => {
  const coordinate = fc.integer({ min: 0, max: 150 });
  fc.assert(
    fc.property(fc.array(fc.record({ x: coordinate, y: coordinate }), { maxLength: 40, size: "max" }), (points) => {
      const centres = fanOut(points, 44);
      expect(centres).toHaveLength(points.length);
      const gaps = centres.flatMap((a, index) =>
        centres.slice(0, index).map((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))),
      );
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(44);
    }),
    { seed: 1 },
  );
});

test("buttons with room stay on their points", () => {
  const points = [
    { x: 0, y: 0 },
    { x: 50, y: 10 },
  ];
  expect(fanOut(points, 44)).toEqual(points);
});
