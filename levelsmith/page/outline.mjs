// The rounded outline of a set of cells, as an SVG path on a board whose cells are one unit wide.
// @ts-nocheck

// Right, down, left, up: each a quarter turn clockwise from the last.
const HEADINGS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

export function outlinePath(cells, columns, inset, radius) {
  const places = cells.map((cell) => [cell % columns, Math.floor(cell / columns)]);
  const inside = new Set(places.map(String));
  const has = (x, y) => inside.has(`${x},${y}`);
  const walked = new Set();
  const reach = 0.5 - inset;
  let path = "";

  // Walk with the wall on the left hand. A shape with a hole has more than one wall.
  for (let [x, y] of places) {
    if (has(x, y - 1)) continue;
    let heading = 0;
    let pen = "M";
    while (!walked.has(`${x},${y},${heading}`)) {
      walked.add(`${x},${y},${heading}`);
      const [aheadX, aheadY] = HEADINGS[heading];
      const [leftX, leftY] = HEADINGS[(heading + 3) % 4];
      const turn = !has(x + aheadX, y + aheadY) ? 1 : has(x + aheadX + leftX, y + aheadY + leftY) ? -1 : 0;
      if (turn) {
        const along = turn > 0 ? reach : 1 - reach;
        const cornerX = x + 0.5 + aheadX * along + leftX * reach;
        const cornerY = y + 0.5 + aheadY * along + leftY * reach;
        const at = (back, left) => [cornerX - aheadX * back + leftX * left, cornerY - aheadY * back + leftY * left];
        path += `${pen}${at(radius, 0)}Q${at(0, 0)} ${at(0, -turn * radius)}`;
        pen = "L";
      }
      if (turn <= 0) [x, y] = [x + aheadX, y + aheadY];
      if (turn < 0) [x, y] = [x + leftX, y + leftY];
      heading = (heading + turn + 4) % 4;
    }
    if (pen === "L") path += "Z";
  }
  return path;
}
