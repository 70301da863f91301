import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Vitest starts with the longest files, but a short one can play whole games, and would run on alone at the end. */
class BrowsersFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const usesBrowser = ({ moduleId }: TestSpecification): number => Number(/test\/[\w-]*browser/.test(moduleId));
    return (await super.sort(files)).sort((one, other) => usesBrowser(other) - usesBrowser(one));
  }
}

export default defineConfig({
  test: {
    include: ["src/**/*.test.{ts,tsx}", "test/**/*.test.ts", "train/*.test.ts"],
    // Generous, so that a busy machine fails no test: speed is the benchmarks' business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    sequence: { sequencer: BrowsersFirst },
  },
});
