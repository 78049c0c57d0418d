// Makes a level and plays it by hints. Run it with `node example.mjs`, or open example.html from a web server.

import { load } from "./levelsmith.mjs";

const core = await load();
const level = core.generate({ size: 6, max_moves: 40 }, "7", 0);
console.log(`${level.id}: ${level.grade}, ${level.moves} moves, ${core.check(level).verdict}`);

const entries = new Array(level.rows * level.columns).fill(0);
for (let hint = core.hint(level, { entries }); hint.move; hint = core.hint(level, { entries })) {
  console.log([...hint.after, hint.move].map((step) => step.brief).join(" "));
  for (const { cell, digit } of hint.move.answers) entries[cell] = digit;
}
