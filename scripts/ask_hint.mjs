// Lets Python ask the replay rule: a JSON line in, a JSON line out.
// A line with a `game` is a level, and the lines after it are positions in that level.

import { createInterface } from "node:readline";

import { findHint } from "../examples/javascript/hint.mjs";

let level;
for await (const line of createInterface({ input: process.stdin })) {
  const asked = JSON.parse(line);
  if (asked.game) level = asked;
  else console.log(JSON.stringify(findHint(level, asked.entries, asked.marks, asked.tell_wrong)));
}
