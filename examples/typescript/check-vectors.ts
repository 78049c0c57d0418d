// Checks the hint rule against the published vectors: node check-vectors.js pack.json hints.json

import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";

import { loadPack, Position } from "./levelsmith.js";

const [packJson, hintsJson] = process.argv.slice(2).map((path) => readFileSync(path, "utf8"));
const { levels } = loadPack(packJson);
const { vectors } = JSON.parse(hintsJson);

let right = 0;
for (const [index, vector] of vectors.entries()) {
  const hint = new Position(levels[vector.level], vector.entries, vector.marks).hint(vector.tell_wrong);
  if (isDeepStrictEqual(hint, vector.hint)) right += 1;
  else console.log(`vector ${index}: got ${JSON.stringify(hint)}`);
}
console.log(`${right} of ${vectors.length} hints are right`);
process.exitCode = right === vectors.length ? 0 : 1;
