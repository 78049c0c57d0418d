// Times the core's hints: node scripts/time_hints.mjs CORE < POSITIONS
// Each line is a level with its entries and marks, and gets a line with the milliseconds of CPU that it took.

import { readFileSync } from "node:fs";

import { load } from "../levelsmith/sdk/js/levelsmith.mjs";

const WARM_UP = 200; // Node compiles the module twice, the second time for speed, and on other threads.

const core = await load(readFileSync(process.argv[2]));
const levels = readFileSync(0, "utf8").trim().split("\n").map((line) => JSON.parse(line));
for (const level of levels.slice(0, WARM_UP)) core.hint(level);
for (const level of levels) {
  const before = process.cpuUsage();
  const { status } = core.hint(level);
  const { user, system } = process.cpuUsage(before);
  console.log(status, (user + system) / 1000);
}
