import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Evaluator } from "../src/ai/evaluation/evaluator.ts";
import { Network, WEIGHT_COUNT } from "../src/ai/evaluation/network.ts";
import { packWeights, unpackWeights } from "../src/ai/evaluation/weights.ts";
import { TRAINED } from "../src/ai/trained.ts";
import shipped from "../src/ai/weights/kernel.json" with { type: "json" };
import { newPosition } from "../src/rules/options.ts";
import { Random } from "../src/rules/random.ts";
import { scratchFolder } from "../test/minster.ts";
import { loadCheckpoint, saveCheckpoint } from "./checkpoint.ts";
import { compileKernel } from "./kernel.ts";
import { Learner, untrainedWeights } from "./learner.ts";
import { selfPlay } from "./self-play.ts";

function lesson(seed) {
  const random = new Random(seed);
  const network = new Network(untrainedWeights(random));
  return { network, ...selfPlay(new Evaluator(newPosition({ players: 2 }), network), random, 0.5) };
}

test("the kernel that ships is its source, compiled", async () => {
  expect(await compileKernel()).toEqual(shipped);
});

test("weights are stored by name, and come back whole", () => {
  expect(packWeights(unpackWeights(TRAINED), TRAINED.step)).toEqual(TRAINED.lines);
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

test("a run gives the same weights on one thread as on two, and when it is stopped and started again", async () => {
  const folder = scratchFolder();
  const start = (name, threads) => {
    const files = ["--out", join(folder, name), "--checkpoint", join(folder, `${name}.checkpoint`)];
    const flags = ["--games", "40", "--epoch", "20", "--decks", "0", "--seed", "2", "--threads", threads];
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
  expect([JSON.parse(one).lines["output/hunch/0"].length, one === other]).toEqual([64, true]);
});

test("studying choices brings the hunches nearer to the evaluation", () => {
  const network = new Network(unpackWeights(TRAINED));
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

test("the gradients are the slopes of the squared error", () => {
  const { network, examples } = lesson(2);
  const { floats } = network;
  const random = new Random(3);
  for (let at = 0; at < WEIGHT_COUNT; at++) floats[at] = (random.next() - 0.5) / 4;
  const learner = new Learner(network);
  const example = { ...examples[40], target: 1 };
  const error = learner.study(example);
  const gradients = floats.slice(WEIGHT_COUNT, 2 * WEIGHT_COUNT);
  const touched = [...gradients.keys()].filter((at) => gradients[at] !== 0).filter((_, index) => index % 40 === 0);
  expect(touched.length).toBeGreaterThan(30);
  for (const at of touched) {
    const weight = floats[at];
    // A unit may switch on or off just beside the weight, so one of the two sides need not agree.
    const misses = [0.001, -0.001].map((step) => {
      floats[at] = weight + step;
      // Both the error and its slope are in points, which are quarters of the network's unit.
      return Math.abs(gradients[at] - (error * (learner.study(example) - error)) / step / 16);
    });
    floats[at] = weight;
    expect(Math.min(...misses)).toBeLessThan(0.02 + 0.02 * Math.abs(gradients[at]));
  }
});
