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
    floats[at] = weight + 0.001;
    const slope = (learner.study(example) - error) / 0.001;
    floats[at] = weight;
    // Both the error and its slope are in points, which are quarters of the network's unit.
    expect(gradients[at]).toBeCloseTo((error * slope) / 16, 1);
  }
});
