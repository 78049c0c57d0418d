// Times the core's calls in Node, for benchmark.py: node time_core.mjs SDK_FOLDER SETTINGS COUNT
// It prints, as JSON, the milliseconds of every call, and the bytes that the core came to hold.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, settings, count] = process.argv.slice(2);
/** @type {typeof import("../levelsmith/sdk/js/levelsmith.d.mts")} */
const { load } = await import(pathToFileURL(join(folder, "levelsmith.mjs")).href);
const core = await load();
/** @type {Record<string, number[]>} */
const times = { generate: [], solve: [], check: [], hint: [] };

/**
 * @template T
 * @param {string} name
 * @param {() => T} call
 */
function timed(name, call) {
  const start = performance.now();
  const result = call();
  times[name].push(performance.now() - start);
  return result;
}

for (let n = 0; n < Number(count); n++) {
  const level = timed("generate", () => core.generate(JSON.parse(settings), "1", n));
  timed("solve", () => core.solve(level));
  timed("check", () => core.check(level));
  const share = (n % 10) / 10; // From an empty board to a nearly full one.
  const entries = level.solution.map((digit, cell) => ((cell * 0.618) % 1 < share ? digit : 0));
  timed("hint", () => core.hint(level, { entries }));
}
console.log(JSON.stringify({ times, memory: core.memory }));
