import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { USUAL_VARIANCE } from "../src/ai/chances.ts";
import { Evaluator } from "../src/ai/evaluation/evaluator.ts";
import { LINE, Network, SWING_LINE, WEIGHT_COUNT } from "../src/ai/evaluation/network.ts";
import { packChanges, packWeights, unpackSpread, unpackWeights } from "../src/ai/evaluation/weights.ts";
import { newEvaluatorAt, TRAINED } from "../src/ai/trained.ts";
import shipped from "../src/ai/weights/kernel.json" with { type: "json" };
import { newPosition } from "../src/rules/options.ts";
import { Random } from "../src/rules/random.ts";
import { scratchFolder } from "../test/minster.ts";
import { loadCheckpoint, saveCheckpoint } from "./checkpoint.ts";
import { compileKernel } from "./kernel.ts";
import { Learner, SWING_WEIGHT, untrainedWeights } from "./learner.ts";
import { selfPlay } from "./self-play.ts";

function lesson(seed) {
  const random = new Random(seed);
  const network = new Network(untrainedWeights(random));
  return { network, ...selfPlay(new Evaluator(newPosition({ players: 2 }), network), random, 0.5) };
}

test("the kernel that ships is its source, compiled", async () => {
  expect(await compileKernel()).toEqual(shipped);
});

test.each(Object.entries(TRAINED))("the %s weights are stored by name, and come back whole", (_, stored) => {
  const { step, areChanges } = stored;
  const [weights, spread] = [unpackWeights, unpackSpread].map((unpack) => unpack(stored, TRAINED.pair));
  expect(Object.keys(spread)).toEqual(Object.keys(TRAINED.pair.spread));
  const packed = areChanges
    ? packChanges(weights, spread, TRAINED.pair, step)
    : { spread, step, lines: packWeights(weights, step) };
  expect(packed).toEqual(stored);
});

test("all the weights together are at most 500 kB, compressed", () => {
  expect(gzipSync(JSON.stringify(TRAINED)).length).toBeLessThanOrEqual(500_000);
});

test.each([
  [2, [], {}, "duel"],
  [2, ["german-cathedrals"], {}, "duel"],
  [2, ["german-cathedrals"], { dragonMoves: "after-scoring" }, "duel"],
  [2, ["german-cathedrals"], { farmers: false }, "pair"],
  [2, [], { twoTileCity: 2 }, "pair"],
  [3, [], {}, "crowd"],
  [6, ["german-cathedrals"], {}, "crowd"],
  [2, ["german-cathedrals", "tower"], {}, "expanded"],
  [2, ["river", "abbot"], {}, "pair"],
  [4, ["traders-and-builders"], {}, "expanded"],
])("%i players with %j and the rules %j are judged by the %s weights", (players, expansions, rules, kind) => {
  const { floats, readsDetails } = newEvaluatorAt({ players, expansions, rules }, []).rows.network;
  expect(readsDetails).toBe(["duel", "crowd"].includes(kind));
  expect(floats.slice(0, WEIGHT_COUNT)).toEqual(unpackWeights(TRAINED[kind], TRAINED.pair));
});

test("a learner goes on from a checkpoint as if it had never stopped", () => {
  const { network, examples } = lesson(4);
  const practise = (learner) => {
    for (const example of examples) learner.study(example);
    learner.step(0.001);
  };
  const learner = new Learner(network);
  practise(learner);
  const path = join(scratchFolder(), "run.checkpoint");
  saveCheckpoint(path, { run: "a", weights: network.floats.slice(0, WEIGHT_COUNT), learner: learner.state });
  const resumed = loadCheckpoint(path, "a");
  const again = new Network(resumed.weights);
  practise(learner);
  practise(new Learner(again, resumed.learner));
  expect(again.floats.slice(0, WEIGHT_COUNT)).toEqual(network.floats.slice(0, WEIGHT_COUNT));
  expect(() => loadCheckpoint(path, "b")).toThrow("another run");
});

test.each(["any", "duel"])("the %s mix gives the same weights on one thread or two, and after a stop", async (mix) => {
  const folder = scratchFolder();
  const start = (name, threads) => {
    const files = ["--out", join(folder, name), "--checkpoint", join(folder, `${name}.checkpoint`)];
    const flags = ["--mix", mix, "--games", "40", "--epoch", "20", "--decks", "0", "--seed", "2", "--threads", threads];
    return spawn(process.execPath, ["--import", "tsx", "train/train.ts", ...flags, ...files]);
  };
  const stopped = start("stopped", "1");
  await once(stopped.stdout, "data");
  stopped.kill();
  await once(stopped, "exit");
  expect(await Promise.all([once(start("stopped", "1"), "exit"), once(start("whole", "2"), "exit")])).toEqual([
    [0, null],
    [0, null],
  ]);
  const [one, other] = ["stopped", "whole"].map((name) => readFileSync(join(folder, name), "utf8"));
  expect([JSON.parse(one).lines[mix === "any" ? "output/hunch/0" : "output/head/0"].length, one === other]).toEqual([
    64,
    true,
  ]);
});

test("a run that goes on from the shipped weights keeps those of every input, whole or as changes", async () => {
  const [whole, changes] = await Promise.all(
    [[], ["--changes"]].map(async (form) => {
      const out = join(scratchFolder(), "crowd");
      const files = ["--from", "src/ai/weights/network.json", "--out", out, "--checkpoint", `${out}.checkpoint`];
      const flags = ["--mix", "crowd", "--games", "20", "--epoch", "20", "--rate", "0.05", "--decks", "0", ...form];
      const run = spawn(process.execPath, ["--import", "tsx", "train/train.ts", "--threads", "1", ...flags, ...files]);
      expect(await once(run, "exit")).toEqual([0, null]);
      return JSON.parse(readFileSync(out, "utf8"));
    }),
  );
  const [before, after] = [TRAINED.pair, whole].map(({ lines }) => Object.keys(lines));
  expect(after.slice(0, before.length)).toEqual(before);
  expect(after.slice(before.length)).toContain("held city/share gain");
  const wanted = unpackWeights(whole);
  const widestGap = (weights) => weights.reduce((most, weight, at) => Math.max(most, Math.abs(weight - wanted[at])), 0);
  expect(widestGap(unpackWeights(TRAINED.pair))).toBeGreaterThan(2 * changes.step);
  expect(widestGap(unpackWeights(changes, TRAINED.pair))).toBeLessThanOrEqual((changes.step + whole.step) / 2);
  expect(() => unpackWeights(changes)).toThrow("only changes");
});

test("studying choices brings the hunches nearer to the evaluation", () => {
  const network = new Network(unpackWeights(TRAINED.pair));
  const { choices } = selfPlay(new Evaluator(newPosition({ players: 2 }), network), new Random(5), 0.5);
  network.floats.set(untrainedWeights(new Random(5)));
  const learner = new Learner(network);
  // An untrained network picks the first placement, which is the best. So it is taught the reverse.
  const reversed = choices.map(({ words, leads }) => ({ words, leads: leads.toReversed() }));
  const losses = Array.from({ length: 100 }, () => {
    const loss = reversed.reduce((sum, choice) => sum + learner.studyChoice(choice), 0);
    learner.step(0.003);
    return loss;
  });
  expect(losses.at(-1)).toBeLessThan(losses[0] / 4);
});

test("a seed gives the same lesson again", () => {
  expect(lesson(1).examples).toEqual(lesson(1).examples);
});

test("the gradients are the slopes of the errors in points and in swing", () => {
  const { network, examples } = lesson(2);
  const { floats } = network;
  const random = new Random(3);
  for (let at = 0; at < WEIGHT_COUNT; at++) floats[at] = (random.next() - 0.5) / 3;
  const learner = new Learner(network);
  const example = { ...examples[40], target: 1, variance: 20 };
  // The error is in points, which are quarters of the network's unit.
  const lossNow = () => {
    const error = learner.study(example);
    network.value(0);
    const swing = network.swing();
    return error ** 2 / 32 + SWING_WEIGHT * (swing + example.variance / USUAL_VARIANCE / Math.exp(swing));
  };
  lossNow();
  const gradients = floats.slice(WEIGHT_COUNT, 2 * WEIGHT_COUNT);
  const steep = [...gradients.keys()].filter((at) => Math.abs(gradients[at]) > 0.01);
  const tried = steep.filter((_, index) => index % Math.ceil(steep.length / 100) === 0);
  expect(tried.length).toBeGreaterThan(30);
  for (const at of [...tried, SWING_LINE * LINE]) {
    const weight = floats[at];
    const [above, below] = [0.005, -0.005].map((step) => {
      floats[at] = weight + step;
      return lossNow();
    });
    floats[at] = weight;
    expect(Math.abs(gradients[at] - (above - below) / 0.01)).toBeLessThan(0.001 + 0.02 * Math.abs(gradients[at]));
  }
});

test("an example's variance is that of the later changes in the lead", () => {
  const { examples } = lesson(3);
  const variances = examples.map(({ variance }) => variance);
  expect(variances).toEqual(variances.toSorted((one, other) => other - one));
  expect(variances[0]).toBeGreaterThan(variances.at(-1) + 50);
});
