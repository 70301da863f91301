export { mixSeed, Random } from "../engine/random.ts";
